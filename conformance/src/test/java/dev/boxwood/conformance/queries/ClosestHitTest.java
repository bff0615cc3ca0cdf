package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.TestCounts;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("kernels")
class ClosestHitTest {
  private static final TestMesh MIXED = TestMesh.mixed();

  @Test
  void everyStrategyAgreesWithBruteForce() throws IOException {
    BruteForce expected = new BruteForce(MIXED, MIXED.rays(3, 400));
    assertTrue(expected.hitCount() > 200);
    for (Strategy strategy : Strategy.all()) {
      try (Bvh bvh = MIXED.bake(BuildOptions.defaults().withStrategy(strategy))) {
        bvh.verify();
        expected.assertAgrees(bvh.newQuery(), strategy.name());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {1e-25f, 1e-6f, 1e6f, 1e17f})
  void agreesAtAnyScale(float scale) throws IOException {
    TestMesh mesh = MIXED.scaled(scale, scale, scale);
    try (Bvh bvh = mesh.bake()) {
      new BruteForce(mesh, mesh.rays(4, 300)).assertAgrees(bvh.newQuery(), "scale " + scale);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {3, 1e9, 1e30})
  void parallelRaysOnEdgesAndBoxFacesAgreeFromAnyDistance(double distance) throws IOException {
    Rays rays = Rays.allocate(3 * 128);
    for (int i = 0; i < rays.size(); i++) {
      double a = (i % 8 - 3) / 3.0;
      double b = (i / 8 % 16 - 6) / 4.0;
      Ray ray = new Ray();
      rays.set(
          i,
          switch (i / 128) {
            case 0 -> ray.set(distance, a, b, -1, 0, -0.0);
            case 1 -> ray.set(a, -distance, b, -0.0, 2, 0);
            default -> ray.set(a, b, distance, 0, 0, -1e-3);
          });
    }
    try (Bvh bvh = MIXED.bake()) {
      BruteForce expected = new BruteForce(MIXED, rays);
      assertTrue(expected.hitCount() > 150);
      expected.assertAgrees(bvh.newQuery(), "parallel");
    }
  }

  @Test
  void floatRowsOfSixGiveWhatTheirDoublesDo() throws IOException {
    Rays floats = TestRays.inFloats(MIXED.rays(5, 200), 6);
    try (Bvh bvh = MIXED.bake()) {
      new BruteForce(MIXED, floats).assertAgrees(bvh.newQuery(), "floats");
    }
  }

  @Test
  void aSegmentIsNotMadeEndlessToFitARowOfSix() {
    Rays rays = Rays.of(new double[12], 6).slice(1, 1);
    Ray segment = new Ray().between(0, 0, 0, 1, 1, 1);
    assertThrows(IllegalArgumentException.class, () -> rays.set(0, segment));
    assertThrows(IllegalArgumentException.class, () -> Rays.of(new float[12], 8));
  }

  @Test
  void theIntervalLeavesOutItsStartAndIncludesItsEnd() throws IOException {
    try (Bvh bvh = TestMesh.cube().bake()) {
      Query query = bvh.newQuery();
      Hit hit = new Hit();
      Ray ray = new Ray().set(0.3, 0.1, 7, 0, 0, -3);
      assertTrue(query.closestHit(ray.interval(0, 2), hit));
      assertEquals(2, hit.t());
      assertTrue(hit.front());
      assertEquals(1, hit.normalZ());
      assertFalse(query.closestHit(ray.interval(0, Math.nextDown(2.0)), hit));
      assertTrue(query.closestHit(ray.interval(2, 9), hit));
      assertEquals(8 / 3.0, hit.t());
      assertFalse(hit.front());
      assertFalse(query.anyHit(ray.set(0.3, 0.1, 1, 1, 0.7, 0.01)), "a ray that leaves a face");
    }
  }

  @Test
  void theLowestTriangleWinsATie() throws IOException {
    TestMesh twice = TestMesh.cube().plus(TestMesh.cube());
    try (Bvh bvh = twice.bake(BuildOptions.defaults().withLeafSize(1))) {
      Hit hit = new Hit();
      assertTrue(bvh.newQuery().closestHit(new Ray().set(0.5, 0.5, 3, 0, 0, -1), hit));
      assertEquals(2, hit.triangle());
    }
  }

  @Test
  void raysThatAreNotFiniteMissAndLeaveTheirNeighboursAlone() throws IOException {
    double[] good = {0.1, 0.2, 5, 0.001, 0.001, -1, 0, 100};
    double[] bad = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    try (Bvh bvh = TestMesh.cube().bake()) {
      Query query = bvh.newQuery();
      Hits hits = new Hits();
      for (int change = 0; change <= 20; change++) {
        double[] values = new double[8 * 64];
        for (int i = 0; i < values.length; i++) {
          values[i] = good[i % 8];
        }
        if (change < 20) {
          values[80 + (change < 18 ? change / 3 : change - 12)] = bad[change < 18 ? change % 3 : 0];
        } else {
          values[83] = values[84] = values[85] = 0;
        }
        Rays rays = Rays.of(values, 8);
        query.closestHits(rays, hits);
        for (int i = 0; i < 64; i++) {
          assertEquals(i != 10, hits.isHit(i), "change " + change + ", ray " + i);
        }
        assertFalse(query.anyHit(rays.get(10, new Ray())));
      }
    }
  }

  @Test
  void aFlatTreeTakesOneBoxTestAndOneForEachTriangle() throws IOException {
    try (Bvh bvh = MIXED.bake(BuildOptions.defaults().withStrategy(Strategy.FLAT))) {
      TestCounts counts = new TestCounts();
      bvh.newQuery().countTests(new Ray().set(0, 0, 0, 1, 2, 3), counts);
      assertEquals(1, counts.boxes());
      assertEquals(MIXED.indices.length / 3, counts.triangles());
    }
  }
}
