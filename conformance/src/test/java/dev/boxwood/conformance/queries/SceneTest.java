package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.TestCounts;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneTest {
  private static final Transform IDENTITY = Transform.IDENTITY;

  private final Hit hit = new Hit();

  @Tag("kernels")
  @ParameterizedTest
  @ValueSource(ints = {1, 8, 9, 70})
  void agreesWithBruteForceToTheLastBit(int instances) throws IOException {
    try (TestScene placed = TestScene.exact(instances, instances)) {
      new BruteForce(placed::all, TestMesh.rays(placed.corners(), 1, 300), _ -> true)
          .assertAgrees(placed.scene.newQuery(), "exact");
    }
  }

  @Tag("kernels")
  @ParameterizedTest
  @CsvSource({"1, 0", "1e-9, 0", "1e9, 0", "1, 6e6"})
  void anyTransformKeepsDistancesNormalsAndSides(double scale, double away) throws IOException {
    Transform then = IDENTITY.scale(scale, scale, scale).translate(away, away, 0);
    try (TestScene placed = TestScene.general(2, 20, then)) {
      double[] corners = placed.corners();
      SplittableRandom random = new SplittableRandom(3);
      Rays rays = Rays.allocate(300);
      for (int i = 0; i < rays.size(); i++) {
        Vec3 way = TestRays.direction(random).times(scale);
        Vec3 near = TestRays.point(corners, random.nextInt(corners.length / 3));
        rays.set(
            i, TestRays.ray(near.plus(way, -3).plus(TestRays.direction(random), scale / 9), way));
      }
      Hits hits = new Hits();
      placed.scene.newQuery().closestHits(rays, hits);
      for (int i = 0; i < rays.size(); i++) {
        Ray ray = rays.get(i, new Ray());
        List<Answer> all = BruteForce.all(corners, 0, ray);
        assertEquals(!all.isEmpty(), hits.get(i, hit).isHit());
        if (hit.isHit()) {
          Answer expected = all.getFirst();
          assertEquals(expected.triangle(), hit.instance() * TestScene.TRIANGLES + hit.triangle());
          assertEquals(expected.t(), hit.t(), 1e-6);
          double[] own = placed.corners(hit.instance());
          Vec3 centre =
              TestRays.point(TestMesh.apply(placed.transforms.get(hit.instance()), 0, 0, 0), 0);
          Vec3 outward =
              Solids.normal(own, hit.triangle()).times((double) Solids.winding(own, centre));
          assertEquals(1, outward.dot(new Vec3(hit.normalX(), hit.normalY(), hit.normalZ())), 1e-9);
          assertEquals(outward.dot(TestRays.direction(ray)) < 0, hit.front());
        }
      }
      Bounds bounds = placed.scene.bounds();
      for (int at = 0; at < corners.length; at += 3) {
        assertTrue(corners[at] >= bounds.minX() && corners[at + 2] <= bounds.maxZ());
      }
      assertTrue(bounds.diagonal() < 30 * scale);
    }
  }

  @Test
  void millimetresSurviveOnOppositeSidesOfTheEarth() throws IOException {
    double[] surveyed = TestMesh.apply(IDENTITY.translate(5e5, 4e6, 0), TestMesh.cube().doubles());
    Mesh mesh = Mesh.of(surveyed, TestMesh.cube().indices);
    try (Bvh bvh = Bvh.open(Baker.bake(mesh, BuildOptions.defaults()))) {
      Transform small = IDENTITY.translate(-5e5, -4e6, 0).scale(0.001, 0.001, 0.001);
      Scene scene =
          Scene.builder()
              .add(bvh, small.translate(6.4e6, 0, 0))
              .add(bvh, small.translate(-6.4e6, 0, 0))
              .build();
      Query query = scene.newQuery();
      assertTrue(query.closestHit(new Ray().set(-6.4e6 + 0.000_999, 0, 1, 0, 0, -1), hit));
      assertEquals(0.999, hit.t(), 1e-9);
      assertEquals(1, hit.instance());
      assertSame(bvh, scene.bvh(hit.instance()));
      assertFalse(query.anyHit(new Ray().set(-6.4e6 + 0.001_001, 0, 1, 0, 0, -1)));
    }
  }

  @Test
  void eachOfManyInstancesIsFoundInFewStepsEvenWithAMoonAbove() throws IOException {
    try (Bvh cube = TestMesh.cube().bake()) {
      Scene.Builder builder = Scene.builder();
      for (int i = 0; i < 128 * 128; i++) {
        builder.add(cube, IDENTITY.translate(3 * (i & 127), 3 * (i >> 7), 0));
      }
      Query query = builder.add(cube, IDENTITY.translate(4e8, 4e8, 4e8)).build().newQuery();
      TestCounts counts = new TestCounts();
      for (int i = 0; i < 128 * 128; i++) {
        Ray ray = new Ray().set(3 * (i & 127) + 0.5, 3 * (i >> 7), 5, 0, 0, -1);
        assertTrue(query.closestHit(ray, hit));
        assertEquals(i, hit.instance());
        query.countTests(ray, counts);
        assertTrue(counts.boxes() < 100, counts.boxes() + " boxes");
      }
    }
  }

  @Test
  void instancesThatNoPlaneSeparatesStayWithinTheStack() throws IOException {
    try (Bvh cube = TestMesh.cube().bake()) {
      Scene.Builder builder = Scene.builder();
      for (int i = 0; i < 3000; i++) {
        double size = i < 1500 ? 1 : Math.pow(1.02, i - 1500);
        builder.add(cube, IDENTITY.translate(2, 0, 0).scale(size, size, size));
      }
      Query query = builder.build().newQuery();
      Ray ray = new Ray().set(0, 0.1, 0.2, 1, 0, 0);
      assertEquals(6000, query.allHits(ray, new Hits()));
      assertTrue(query.closestHit(ray, hit));
      assertEquals(0, hit.instance());
    }
  }

  @Test
  void anEmptySceneHasNothingInIt() {
    Scene scene = Scene.builder().build();
    Query query = scene.newQuery();
    assertFalse(query.anyHit(new Ray().set(0, 0, 0, 1, 0, 0)));
    assertFalse(query.anyHit(new Ray().set(1e30, 0, 0, -1, 0, 0)));
    assertFalse(query.closestPoint(0, 0, 0, hit));
    assertFalse(query.contains(0, 0, 0));
    assertEquals(0, scene.bounds().diagonal());
  }

  @Test
  void transformsApplyInTheOrderWritten() {
    Transform transform =
        IDENTITY.scale(2, 3, 4).rotate(new double[] {0, 0, 5}, Math.PI / 2).translate(10, 0, 0);
    assertArrayEquals(new double[] {7, 2, 4}, TestMesh.apply(transform, 1, 1, 1), 1e-15);
  }

  @Test
  void transformsThatCannotPlaceAMeshAreRefused() throws IOException {
    try (Bvh cube = TestMesh.cube().bake()) {
      Scene.Builder builder = Scene.builder();
      for (Transform bad :
          List.of(
              IDENTITY.scale(1, 0, 1),
              IDENTITY
                  .rotate(new double[] {1, 2, 3}, 1)
                  .scale(1, 0, 1)
                  .rotate(new double[] {3, 1, 2}, 1),
              IDENTITY.translate(Double.NaN, 0, 0))) {
        assertThrows(IllegalArgumentException.class, () -> builder.add(cube, bad));
      }
      assertEquals(0, builder.build().size());
      builder.add(cube, IDENTITY.scale(1e19, 1, 1));
      assertThrows(IllegalArgumentException.class, builder::build);
    }
    // Column by column, as OpenGL stores it.
    double[] transposed = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 5, 6, 7, 1};
    assertThrows(IllegalArgumentException.class, () -> Transform.of(transposed));
  }
}
