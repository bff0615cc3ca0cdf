package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Intersections;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Rays that start, end or pass within the rounding of a surface, judged by the source's doubles.
 */
@Tag("kernels")
class RoundingTest {
  private static final Vec3 UP = new Vec3(0, 1, 0);

  private final SplittableRandom random = new SplittableRandom(1);
  private final Hit hit = new Hit();
  private final Hits hits = new Hits();

  /** A square of ground from zero to its side along x and z, in cells, which faces up. */
  private record Ground(double side, int cells, double slopeX, double slopeZ, Vec3 corner) {
    Vec3 at(double x, double z) {
      return corner.plus(new Vec3(x * side, (x * slopeX + z * slopeZ) * side, z * side));
    }

    Bvh bake() throws IOException {
      double[] xyz = new double[3 * (cells + 1) * (cells + 1)];
      List<Integer> indices = new ArrayList<>();
      for (int i = 0, row = cells + 1; i < row * row; i++) {
        Vec3 point = at(i % row / (double) cells, Math.floorDiv(i, row) / (double) cells);
        xyz[3 * i] = point.x();
        xyz[3 * i + 1] = point.y();
        xyz[3 * i + 2] = point.z();
        if (i % row < cells && i / row < cells) {
          indices.addAll(List.of(i, i + row, i + 1, i + 1, i + row, i + row + 1));
        }
      }
      Mesh mesh = Mesh.of(xyz, indices.stream().mapToInt(i -> i).toArray());
      return Bvh.open(Baker.bake(mesh, BuildOptions.defaults()));
    }

    /** Returns a part of the side: often an end, or a line between cells. */
    double along(SplittableRandom random) {
      return random.nextBoolean()
          ? random.nextDouble()
          : random.nextInt(cells + 1) / (double) cells;
    }
  }

  /** Checks each ray alone and in a batch, in every kind of query. */
  private void assertCrossings(int expected, Query query, List<Ray> list) {
    Rays rays = Rays.allocate(list.size());
    for (int i = 0; i < list.size(); i++) {
      rays.set(i, list.get(i));
    }
    boolean[] blocked = new boolean[list.size()];
    Hits closest = new Hits();
    query.anyHits(rays, blocked);
    query.closestHits(rays, closest);
    for (int i = 0; i < list.size(); i++) {
      Ray ray = list.get(i);
      assertEquals(expected, query.allHits(ray, hits), ray::toString);
      assertEquals(expected > 0, query.closestHit(ray, hit), ray::toString);
      assertEquals(expected > 0, query.anyHit(ray), ray::toString);
      assertEquals(expected > 0, blocked[i], ray::toString);
      assertEquals(hit.t(), closest.t(i), ray::toString);
      if (expected > 0) {
        assertEquals(hit.t(), hits.t(0), ray::toString);
        assertEquals(1, hit.t(), 1e-2, ray::toString);
      }
    }
  }

  /** Returns a ray from above that reaches a point at t = 1. Some come straight down. */
  private Ray toward(Vec3 target, double distance) {
    double spread = random.nextInt(4) == 0 ? 0 : 1.5;
    Vec3 back = UP.plus(new Vec3(random.nextDouble() - 0.5, 0, random.nextDouble() - 0.5), spread);
    Vec3 origin = target.plus(back, distance);
    return TestRays.ray(origin, target.minus(origin));
  }

  @ParameterizedTest
  @CsvSource({"0.7, 0, 0, 0.1", "4.1, 0.3, -0.2, -1.3", "1e-3, 0.1, 0.1, 0", "900.1, 0.2, 0, 5e6"})
  void aRayAimedAtTheBorderHitsAndOneBesideItMisses(
      double side, double slopeX, double slopeZ, double away) throws IOException {
    Ground ground = new Ground(side, 7, slopeX, slopeZ, new Vec3(away, away, -away));
    List<Ray> on = new ArrayList<>();
    List<Ray> beside = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      double along = ground.along(random);
      double edge = i % 2;
      double beyond = edge + (2 * edge - 1) * 1e-5;
      on.add(toward(i % 4 < 2 ? ground.at(edge, along) : ground.at(along, edge), side));
      on.add(toward(ground.at(along, ground.along(random)), side));
      beside.add(toward(i % 4 < 2 ? ground.at(beyond, along) : ground.at(along, beyond), side));
    }
    try (Bvh bvh = ground.bake()) {
      assertCrossings(1, bvh.newQuery(), on);
      assertCrossings(0, bvh.newQuery(), beside);
    }
  }

  @ParameterizedTest
  @CsvSource({"4, 1, 0, 0", "4.1, 3, 0, 0", "0.3, 1, 0.4, 7.7", "4, 2, 1.1, 5e6"})
  void tilesMeetAsTightlyAsOneMesh(double side, int cells, double tilt, double away)
      throws IOException {
    Transform world =
        Transform.IDENTITY.rotate(new double[] {0.2, 1, 0.1}, tilt).translate(away, 0, -away);
    try (Bvh tile = new Ground(side, cells, 0, 0, Vec3.ZERO).bake()) {
      for (int turned = 0; turned < 4; turned++) {
        Scene.Builder scene = Scene.builder();
        for (int i = 0; i < 4; i++) {
          scene.add(
              tile,
              Transform.IDENTITY
                  .translate(-side / 2, 0, -side / 2)
                  .rotate(new double[] {0, 1, 0}, i * turned * Math.PI / 2)
                  .translate((i % 2 + 0.5) * side, 0, (Math.floorDiv(i, 2) + 0.5) * side)
                  .rotate(new double[] {0.2, 1, 0.1}, tilt)
                  .translate(away, 0, -away));
        }
        List<Ray> rays = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
          double along = i % 5 == 0 ? side : random.nextDouble(2 * side);
          double[] seam =
              i % 2 == 0 ? new double[] {side, 0, along} : new double[] {along, 0, side};
          rays.add(toward(TestRays.point(TestMesh.apply(world, seam), 0), side));
        }
        assertCrossings(1, scene.build().newQuery(), rays);
      }
    }
  }

  @Test
  void instancesThatLieOnEachOtherAreEachListedAtTheirEdgesToo() throws IOException {
    Ground ground = new Ground(4.1, 3, 0.3, 0.1, Vec3.ZERO);
    try (Bvh tile = ground.bake()) {
      Scene twice =
          Scene.builder().add(tile, Transform.IDENTITY).add(tile, Transform.IDENTITY).build();
      List<Ray> rays = new ArrayList<>();
      for (int i = 0; i < 200; i++) {
        rays.add(toward(ground.at(1 / 3.0, i % 2 == 0 ? 2 / 3.0 : random.nextDouble(0.1, 0.9)), 2));
      }
      assertCrossings(2, twice.newQuery(), rays);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.7, 0, 0, 0.1", "4.1, 0.3, -0.2, -1.3", "1e-3, 0.1, 0.1, 0", "900.1, 0.2, 0, 5e6"})
  void aRayThatStartsOnTheSurfaceLeavesItAndOneOffItHitsIt(
      double side, double slopeX, double slopeZ, double away) throws IOException {
    Ground ground = new Ground(side, 7, slopeX, slopeZ, new Vec3(away, away, -away));
    try (Bvh bvh = ground.bake()) {
      Query query = bvh.newQuery();
      List<Ray> on = new ArrayList<>();
      List<Ray> off = new ArrayList<>();
      for (int i = 0; i < 600; i++) {
        Vec3 start = ground.at(ground.along(random), ground.along(random));
        on.add(TestRays.ray(start, TestRays.direction(random)));
        assertTrue(query.closestHit(toward(start, side), hit));
        on.add(TestRays.ray(new Vec3(hit.x(), hit.y(), hit.z()), TestRays.direction(random)));
        off.add(
            toward(
                ground.at(random.nextDouble(0.1, 0.9), random.nextDouble(0.1, 0.9)), 2e-5 * side));
      }
      assertCrossings(0, query, on);
      assertCrossings(1, query, off);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4, 1, 0, 0, 0",
    "4.1, 20, 0, 0, 0.1",
    "4.1, 20, 0.3, -0.2, -1.3",
    "90.1, 3, 0.7, 0, 5e6"
  })
  void twoPointsOfOneSurfaceSeeEachOther(
      double side, int cells, double slopeX, double slopeZ, double away) throws IOException {
    Ground ground = new Ground(side, cells, slopeX, slopeZ, new Vec3(away, away, -away));
    try (Bvh bvh = ground.bake()) {
      Query query = bvh.newQuery();
      Hit other = new Hit();
      List<Ray> rays = new ArrayList<>();
      for (int i = 0; i < 600; i++) {
        Vec3 target = ground.at(ground.along(random), ground.along(random));
        assertTrue(
            query.closestHit(
                toward(ground.at(ground.along(random), ground.along(random)), side), hit));
        assertTrue(query.closestHit(toward(target, side), other));
        rays.add(hit.spawnTo(other, new Ray()));
        rays.add(hit.spawnTo(target.x(), target.y(), target.z(), new Ray()));
      }
      assertCrossings(0, query, rays);
    }
  }

  @Test
  void aSheetJustBeforeADistantTargetBlocksItAndTheWallThatItIsOnDoesNot() throws IOException {
    TestMesh sheet = TestMesh.cube().scaled(0.001f, 1, 1).moved(999.98f, 0, 0);
    try (Bvh bvh = TestMesh.cube().scaled(1000, 5, 5).plus(sheet).bake()) {
      Query query = bvh.newQuery();
      assertTrue(query.closestHit(new Ray().set(0, 0, 0, -1, 0, 0), hit));
      assertTrue(query.anyHit(hit.spawnTo(1000, 0.3, 0.1, new Ray())));
      List<Ray> rays = new ArrayList<>();
      for (int i = 0; i < 200; i++) {
        // The side wall is met at a slant, and the target lies a rounding behind it.
        rays.add(hit.spawnTo(random.nextDouble(900), 5 + 1e-7, random.nextDouble(4), new Ray()));
      }
      assertCrossings(0, query, rays);
    }
  }

  @Test
  void aSpawnedRayIsStoppedByAWallThatItStartsWithinRoundingOf() throws IOException {
    // The wall stands in the middle of a triangle of the floor.
    TestMesh wall = TestMesh.cube().scaled(1, 2, 9).moved(5, 0, 0);
    try (Bvh bvh = TestMesh.cube().scaled(20, 1, 20).moved(0, -1, 0).plus(wall).bake()) {
      Query query = bvh.newQuery();
      Rays rays = Rays.allocate(64);
      for (int i = 0; i < rays.size(); i++) {
        assertTrue(query.closestHit(new Ray().set(3 - 1e-7, 1, i / 64.0, 1, -1, 0), hit));
        assertEquals(0, hit.y());
        rays.set(i, hit.spawn(1, 1, 0, new Ray()).interval(0, 1));
        assertTrue(query.anyHit(rays.get(i, new Ray())));
      }
      query.closestHits(rays, hits);
      for (int i = 0; i < rays.size(); i++) {
        assertEquals(1e-7, hits.t(i), 1e-9);
      }
    }
  }

  @Test
  void aSpawnedRayForgetsItsTriangleWhenItIsChangedOrTracedElsewhere() throws IOException {
    try (Bvh cube = TestMesh.cube().bake();
        Bvh larger = TestMesh.cube().scaled(2, 2, 2).bake()) {
      Query query = cube.newQuery();
      assertTrue(query.closestHit(new Ray().set(0.5, 0.1, 5, 0, 0, -1), hit));
      int left = hit.triangle();
      double[] row = new double[8];
      Rays rays = Rays.of(row, 8);
      rays.set(0, hit.spawn(0, 0, 1, new Ray()));
      assertFalse(query.anyHit(rays.get(0, new Ray())));
      larger.newQuery().closestHits(rays, hits);
      assertEquals(left, hits.triangle(0));
      row[5] = -1;
      query.closestHits(rays, hits);
      assertEquals(left, hits.triangle(0));
    }
  }

  /** The public test is exact, so each difference from it must be within a few roundings. */
  @Test
  void nothingElseDiffersFromTheExactTest() throws IOException {
    TestMesh mesh = TestMesh.mixed();
    double[] corners = mesh.corners();
    Rays rays = mesh.rays(5, 1500);
    Intersections exact = new Intersections();
    try (Bvh bvh = mesh.bake()) {
      Query query = bvh.newQuery();
      double rounding = 0x1p-21 * bvh.bounds().diagonal();
      for (int i = 0; i < rays.size(); i++) {
        Ray ray = rays.get(i, new Ray());
        Vec3 origin = TestRays.origin(ray);
        Vec3 direction = new Vec3(ray.directionX(), ray.directionY(), ray.directionZ());
        if (query.closestHit(ray, hit)) {
          Vec3 onTriangle = new Vec3(hit.x(), hit.y(), hit.z());
          assertEquals(
              0,
              origin.plus(direction, hit.t()).minus(onTriangle).length(),
              rounding,
              ray::toString);
        }
        for (int at = 0; at < corners.length; at += 9) {
          if (exact.triangle(ray, corners, at) < hit.t()) {
            Vec3 a = TestRays.point(corners, at / 3);
            Vec3 normal =
                TestRays.point(corners, at / 3 + 1)
                    .minus(a)
                    .cross(TestRays.point(corners, at / 3 + 2).minus(a));
            assertEquals(0, origin.minus(a).dot(normal.unit()), rounding, ray::toString);
          }
        }
      }
    }
  }
}
