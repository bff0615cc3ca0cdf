package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.conformance.queries.TestRays.Kind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("kernels")
class FilterAndMaskTest {
  private static final TestMesh MESH = TestMesh.ball(1, 6, 8).plus(TestMesh.soup(2, 60));
  private static final double[] CORNERS = MESH.corners();
  private static final List<Rays> RAYS =
      List.of(MESH.rays(3, 200), TestRays.coherent(Kind.CAMERA, CORNERS, 4, 4));

  private static boolean isSolid(Answer hit) {
    return (hit.triangle() + hit.instance()) % 3 != 0 && hit.u() < 0.6;
  }

  @Test
  void aRayGoesOnPastWhatTheFilterTurnsDown() throws IOException {
    try (Bvh bvh = MESH.bake()) {
      Query query = bvh.newQuery();
      for (Rays rays : RAYS) {
        query.filter((_, hit) -> isSolid(Answer.of(hit)));
        new BruteForce(MESH, rays, FilterAndMaskTest::isSolid).assertAgrees(query, "filtered");
        new BruteForce(MESH, rays).assertAgrees(query.filter(null), "no longer filtered");
      }
    }
  }

  @Test
  void aFilterOnASceneSeesTheInstance() throws IOException {
    try (TestScene placed = TestScene.exact(5, 12)) {
      Query query = placed.scene.newQuery().filter((_, hit) -> isSolid(Answer.of(hit)));
      new BruteForce(
              placed::all, TestMesh.rays(placed.corners(), 6, 300), FilterAndMaskTest::isSolid)
          .assertAgrees(query, "scene");
    }
  }

  @Test
  void aFilterIsToldWhichRayOfTheSliceItJudges() throws IOException {
    try (Bvh bvh = MESH.bake()) {
      Query query = bvh.newQuery().filter((ray, hit) -> (ray + hit.triangle()) % 2 == 0);
      Hits hits = new Hits();
      for (Rays whole : RAYS) {
        Rays rays = whole.slice(1, whole.size() - 1);
        query.closestHits(rays, hits);
        for (int i = 0; i < rays.size(); i++) {
          int ray = i;
          Answer expected =
              BruteForce.all(CORNERS, rays.get(i, new Ray())).stream()
                  .filter(hit -> (ray + hit.triangle()) % 2 == 0)
                  .findFirst()
                  .orElse(Answer.MISS);
          assertEquals(expected, Answer.of(hits.get(i, new Hit())));
        }
      }
    }
  }

  @Test
  void aQueryOutlivesAFilterThatThrowsOrUsesIt() throws IOException {
    try (Bvh bvh = MESH.bake()) {
      Query query = bvh.newQuery();
      for (Rays rays : RAYS) {
        query.filter((ray, _) -> ray < 100 || query.anyHit(new Ray()));
        assertThrows(IllegalStateException.class, () -> query.closestHits(rays, new Hits()));
        new BruteForce(MESH, rays).assertAgrees(query.filter(null), "afterwards");
      }
    }
  }

  @Test
  void aMaskChoosesByName(@TempDir Path folder) throws IOException {
    try (Bvh bvh = Bvh.open(Baker.bake(named(folder), BuildOptions.defaults()))) {
      Query query = bvh.newQuery();
      assertChooses(query.mask(Mask.objects("o\u03081", "absent")), i -> i / 50 == 1);
      assertChooses(query.mask(Mask.objects("ö2")), i -> i / 50 == 2);
      assertChooses(query.mask(Mask.groups("g0", "g2")), i -> i >= 10 && i / 7 % 3 != 1);
      assertChooses(query.mask(Mask.groups("g1 all")), i -> i >= 10 && i / 7 % 3 == 1);
      assertChooses(query.mask(Mask.groups("all").inverted()), i -> i < 10);
      assertChooses(query.mask(Mask.materials("m1")), i -> i >= 10 && i % 2 == 1);
      assertChooses(query.mask(null), _ -> true);
      assertFalse(query.mask(Mask.materials("ö1")).closestPoint(0, 0, 0, new Hit()));
    }
  }

  private static void assertChooses(Query query, IntPredicate chosen) {
    for (Rays rays : RAYS) {
      new BruteForce(MESH, rays, hit -> chosen.test(hit.triangle())).assertAgrees(query, "mask");
    }
    IntStream.Builder visited = IntStream.builder();
    query.overlap(new Region(), triangle -> visited.add(triangle.triangle()) != null);
    assertEquals(
        IntStream.range(0, CORNERS.length / 9).filter(chosen).boxed().toList(),
        visited.build().sorted().boxed().toList());
    Hit hit = new Hit();
    for (int at = 0; at < CORNERS.length; at += 9) {
      assertTrue(query.closestPoint(CORNERS[at], CORNERS[at + 1], CORNERS[at + 2], hit));
      assertTrue(chosen.test(hit.triangle()) && (hit.t() == 0 || !chosen.test(at / 9)));
    }
  }

  /** The first ten triangles have no group and no material. */
  private static Mesh named(Path folder) throws IOException {
    StringBuilder obj = new StringBuilder();
    for (int i = 0; i < CORNERS.length / 9; i++) {
      obj.append("o o\u0308" + i / 50 + "\n");
      if (i >= 10) {
        obj.append("g g" + i / 7 % 3 + " all\nusemtl m" + i % 2 + "\n");
      }
      for (int at = 9 * i; at < 9 * i + 9; at += 3) {
        obj.append("v " + CORNERS[at] + " " + CORNERS[at + 1] + " " + CORNERS[at + 2] + "\n");
      }
      obj.append("f -3 -2 -1\n");
    }
    return Mesh.read(Files.writeString(folder.resolve("named.obj"), obj));
  }
}
