package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rays that start at hits in a room, which is a cube that faces outward. */
class SpawnTest {
  private static final TestMesh ROOM = TestMesh.cube();
  private static final Transform TURN = Transform.IDENTITY.rotate(new double[] {1, 2, 3}, 0.7);

  private final SplittableRandom random = new SplittableRandom(1);
  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Hit next = new Hit();

  private static Bvh bake(TestMesh mesh, Transform transform) throws IOException {
    Mesh placed = Mesh.of(TestMesh.apply(transform, mesh.doubles()), mesh.indices);
    return Bvh.open(Baker.bake(placed, BuildOptions.defaults()));
  }

  @ParameterizedTest
  @CsvSource({"1e-6, 0", "1e-3, 0", "1, 0", "1, 3", "1e4, 0", "0.01, 5e6", "1000, 5e6"})
  void raysNeitherMeetTheirSurfaceNorLeaveTheRoom(double size, double away) throws IOException {
    for (Transform turn : List.of(Transform.IDENTITY, TURN)) {
      Transform transform = turn.scale(size, -2 * size, size).translate(away, -away, away / 50);
      try (Bvh baked = bake(ROOM, transform);
          Bvh unit = ROOM.bake()) {
        // Baked in, the mirror turns the room inside out.
        bounce(baked.newQuery(), transform, size, true);
        bounce(Scene.builder().add(unit, transform).build().newQuery(), transform, size, false);
      }
    }
  }

  private void bounce(Query query, Transform transform, double size, boolean frontInside) {
    Vec3 centre = TestRays.point(TestMesh.apply(transform, 0, 0, 0), 0);
    Hit previous = new Hit();
    for (int i = 0; i < 1500; i++) {
      // Many targets are on an edge or in a corner.
      double[] target = random.doubles(3, -2, 2).map(value -> Math.clamp(value, -1, 1)).toArray();
      Vec3 way = TestRays.point(TestMesh.apply(transform, target), 0).minus(centre);
      assertTrue(query.closestHit(TestRays.ray(centre, way), hit));
      Vec3 inward = new Vec3(hit.facingNormalX(), hit.facingNormalY(), hit.facingNormalZ());
      Vec3 along = inward.cross(TestRays.direction(random)).unit();
      Vec3 in = along.plus(inward, Math.pow(1e-3, random.nextDouble(-0.3, 1)));

      assertFalse(query.anyHit(hit.spawn(-in.x(), -in.y(), -in.z(), ray)), () -> "outward " + ray);
      assertTrue(query.closestHit(hit.spawn(in.x(), in.y(), in.z(), ray), next), () -> "in " + ray);
      assertEquals(frontInside, next.front(), ray::toString);
      assertTrue(next.triangle() / 2 != hit.triangle() / 2, ray::toString);
      Vec3 start = new Vec3(hit.x(), hit.y(), hit.z());
      assertEquals(
          0, TestRays.origin(ray).minus(start).length(), 1e-4 * size + 1e-12 * centre.length());

      assertFalse(query.anyHit(hit.spawnTo(centre.x(), centre.y(), centre.z(), ray)));
      if (i > 0 && previous.triangle() / 2 != hit.triangle() / 2 && !onAnEdge(target)) {
        assertFalse(query.anyHit(hit.spawnTo(previous, ray)), ray::toString);
      }
      if (!onAnEdge(target)) {
        hit.at(hit.u(), hit.v(), previous);
      } else if (i == 0) {
        hit.at(0.3, 0.3, previous);
      }
    }
  }

  private static boolean onAnEdge(double[] target) {
    return Arrays.stream(target).filter(value -> Math.abs(value) == 1).count() > 1;
  }

  @Test
  void aFaceThatIsThereTwiceIsOneSurface() throws IOException {
    // The second square is cut along the other diagonal, so rounding parts it from the first.
    float[] square = {0, 0, 0, 7, 0, 0, 7, 5, 0, 0, 5, 0};
    try (Bvh bvh =
        bake(new TestMesh(square, new int[] {0, 1, 2, 0, 2, 3, 1, 0, 3, 1, 3, 2}), TURN)) {
      Query query = bvh.newQuery();
      for (int i = 0; i < 2000; i++) {
        double[] p = TestMesh.apply(TURN, random.nextDouble(7), random.nextDouble(5), 0);
        assertTrue(query.closestPoint(p[0], p[1], p[2], hit));
        Vec3 way = TestRays.direction(random);
        assertFalse(query.anyHit(hit.spawn(way.x(), way.y(), way.z(), ray)), ray::toString);
      }
    }
  }

  @Test
  void aSheetCloseToEitherEndStillBlocks() throws IOException {
    // Walls a kilometre apart, and a sheet a centimetre before the far one.
    TestMesh hall = ROOM.scaled(500, 5, 5).plus(ROOM.scaled(0.001f, 1, 1).moved(499.99f, 0, 0));
    try (Bvh bvh = hall.bake()) {
      Query query = bvh.newQuery();
      assertTrue(query.closestPoint(-501, 0, 0, hit) && query.closestPoint(501, 0, 0, next));
      assertTrue(query.anyHit(hit.spawnTo(next, ray)));
      assertTrue(query.anyHit(next.spawnTo(hit, ray)));
      assertTrue(query.closestPoint(501, 3, 0, next));
      assertFalse(query.anyHit(hit.spawnTo(next, ray)));
      assertFalse(query.anyHit(hit.spawnTo(500, 3, 0, ray)), "a lamp on the wall");
    }
  }
}
