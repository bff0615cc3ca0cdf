package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("kernels")
class AllHitsTest {
  private final Hits hits = new Hits();

  private List<Answer> all(Query query, Ray ray) {
    return IntStream.range(0, query.allHits(ray, hits))
        .mapToObj(i -> Answer.of(hits.get(i, new Hit())))
        .toList();
  }

  private List<Double> distances(Query query, Ray ray) {
    return all(query, ray).stream().map(Answer::t).toList();
  }

  /** Of the triangles at one edge some may be left out, but never the first. */
  private void assertAgrees(Function<Ray, List<Answer>> bruteForce, Query query, Rays rays) {
    int several = 0;
    for (int i = 0; i < rays.size(); i++) {
      Ray ray = rays.get(i, new Ray());
      List<Answer> touched = bruteForce.apply(ray);
      List<Answer> found = all(query, ray);
      List<Answer> expected =
          IntStream.range(0, touched.size())
              .filter(
                  k ->
                      k == 0
                          || found.contains(touched.get(k))
                          || !hasTwin(touched.get(k), found, touched))
              .mapToObj(touched::get)
              .toList();
      assertEquals(expected, found, ray::toString);
      several += found.size() > 2 ? 1 : 0;
    }
    assertTrue(several > rays.size() / 4);
  }

  /** Returns whether a hit is at an edge, and another in the same place is listed. */
  private static boolean hasTwin(Answer hit, List<Answer> found, List<Answer> touched) {
    double window = touched.stream().mapToDouble(other -> other.rank() - other.t()).max().orElse(0);
    return Math.min(Math.min(hit.u(), hit.v()), 1 - hit.u() - hit.v()) < 1e-4
        && found.stream()
            .anyMatch(other -> Math.abs(other.t() - hit.t()) <= 4 * window + 1e-12 * hit.t());
  }

  @Test
  void agreeWithBruteForceAlsoWhereTrianglesWereCopied() throws IOException {
    TestMesh mesh = TestMesh.mixed();
    double[] corners = mesh.corners();
    for (Strategy strategy : List.of(Strategy.SBVH, Strategy.MEDIAN)) {
      try (Bvh bvh = mesh.bake(BuildOptions.defaults().withStrategy(strategy))) {
        assertEquals(
            strategy == Strategy.SBVH, bvh.info().tree().storedTriangles() > corners.length / 9);
        assertAgrees(ray -> BruteForce.all(corners, ray), bvh.newQuery(), mesh.rays(1, 500));
      }
    }
  }

  @Test
  void agreeOnAScene() throws IOException {
    try (TestScene placed = TestScene.exact(2, 30)) {
      assertAgrees(placed::all, placed.scene.newQuery(), TestMesh.rays(placed.corners(), 3, 300));
    }
  }

  @Test
  void aRayFromTheCentreLeavesOnceThroughAnyCornerOrEdge() throws IOException {
    for (TestMesh mesh : List.of(TestMesh.cube(), TestMesh.ball(4, 7, 8))) {
      double[] corners = mesh.corners();
      try (Bvh bvh = mesh.bake()) {
        Query query = bvh.newQuery();
        for (int corner = 0; corner < corners.length / 3; corner++) {
          Vec3 start = TestRays.point(corners, corner);
          Vec3 end = TestRays.point(corners, corner % 3 == 2 ? corner - 2 : corner + 1);
          for (Vec3 target : List.of(start, start.plus(end), start.times(3).plus(end))) {
            Ray ray = new Ray().set(0, 0, 0, target.x(), target.y(), target.z());
            assertEquals(1, query.allHits(ray, hits), ray::toString);
          }
        }
      }
    }
  }

  @Test
  void surfacesThatLieOnEachOtherAreEachListed() throws IOException {
    try (Bvh touching = TestMesh.cube().plus(TestMesh.cube().moved(0, 0, 2)).bake();
        Bvh cube = TestMesh.cube().bake()) {
      Transform up = Transform.IDENTITY.translate(0, 0, 2);
      Scene scene = Scene.builder().add(cube, Transform.IDENTITY).add(cube, up).build();
      for (Query query : List.of(touching.newQuery(), scene.newQuery())) {
        for (double y : new double[] {0.5, 0.25}) {
          Ray ray = new Ray().set(0.5, y, 5, 0, 0, -1);
          assertEquals(List.of(2.0, 4.0, 4.0, 6.0), distances(query.cull(Cull.NONE), ray));
          assertEquals(List.of(2.0, 4.0), distances(query.cull(Cull.BACK), ray));
        }
      }
    }
  }

  @Test
  void theOuterEdgeOfAnOpenSurfaceCounts() throws IOException {
    float[] square = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
    try (Bvh bvh = new TestMesh(square, new int[] {0, 1, 2, 0, 2, 3}).bake()) {
      for (int i = 0; i < 9; i++) {
        Ray ray = new Ray().set(i % 3 / 2.0, Math.floorDiv(i, 3) / 2.0, 1, 0, 0, -1);
        assertEquals(List.of(1.0), distances(bvh.newQuery(), ray), ray::toString);
      }
    }
  }

  @Test
  void theListGrowsAndEmpties() throws IOException {
    TestMesh stack = TestMesh.cube();
    for (int doubling = 0; doubling < 8; doubling++) {
      stack = stack.plus(stack.moved(0, 0, 4 << doubling));
    }
    try (Bvh bvh = stack.bake()) {
      Query query = bvh.newQuery();
      assertEquals(
          IntStream.rangeClosed(1, 512).mapToObj(i -> 2.0 * i).toList(),
          distances(query, new Ray().set(0, 0, -3, 0, 0, 1)));
      assertEquals(List.of(), all(query, new Ray()));
    }
  }
}
