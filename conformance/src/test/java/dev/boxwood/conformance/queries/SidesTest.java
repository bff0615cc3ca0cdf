package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.BuildOptions.DoubleSided;
import dev.boxwood.builder.BuildOptions.Handedness;
import dev.boxwood.builder.BuildOptions.Winding;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.conformance.queries.TestRays.Kind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("kernels")
class SidesTest {
  private static final int CLOSED_TRIANGLES = 96;
  private static final TestMesh MESH = TestMesh.ball(1, 6, 8).plus(TestMesh.soup(2, 60));
  private static final double[] CORNERS = MESH.corners();
  private static final List<Rays> RAYS =
      List.of(MESH.rays(3, 300), TestRays.coherent(Kind.CAMERA, CORNERS, 4, 6));

  private static boolean survives(Cull cull, Answer hit) {
    return cull != (hit.front() ? Cull.FRONT : Cull.BACK);
  }

  @ParameterizedTest
  @EnumSource
  void cullingSparesDoubleSidedTriangles(DoubleSided sides) throws IOException {
    int firstSpared =
        switch (sides) {
          case NONE -> Integer.MAX_VALUE;
          case AUTO -> CLOSED_TRIANGLES;
          case ALL -> 0;
        };
    try (Bvh bvh = MESH.bake(BuildOptions.defaults().withDoubleSided(sides))) {
      Query query = bvh.newQuery();
      for (Cull cull : List.of(Cull.BACK, Cull.FRONT, Cull.NONE)) {
        for (Rays rays : RAYS) {
          new BruteForce(MESH, rays, hit -> hit.triangle() >= firstSpared || survives(cull, hit))
              .assertAgrees(query.cull(cull), cull.name());
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void cullingOnASceneWithMirrors(Cull cull) throws IOException {
    try (TestScene placed = TestScene.exact(5, 12)) {
      new BruteForce(
              placed::all, TestMesh.rays(placed.corners(), 6, 300), hit -> survives(cull, hit))
          .assertAgrees(placed.scene.newQuery().cull(cull), cull.name());
    }
  }

  @Test
  void cullingHonoursAFlippedFile() throws IOException {
    try (Bvh bvh = MESH.bake(BuildOptions.defaults().withWinding(Winding.CW))) {
      for (Rays rays : RAYS) {
        new BruteForce(
                ray -> BruteForce.all(CORNERS, ray).stream().map(Answer::flipped).toList(),
                rays,
                Answer::front)
            .assertAgrees(bvh.newQuery().cull(Cull.BACK), "clockwise");
      }
    }
  }

  @Test
  void eachOptionSwapsTheFrontAndAMirrorDoesNot() throws IOException {
    for (int flags = 0; flags < 8; flags++) {
      BuildOptions options =
          BuildOptions.defaults()
              .withWinding((flags & 1) == 0 ? Winding.CCW : Winding.CW)
              .withHandedness((flags & 2) == 0 ? Handedness.RIGHT : Handedness.LEFT)
              .withReverseOrientation((flags & 4) != 0);
      boolean outward = Integer.bitCount(flags) % 2 == 0;
      try (Bvh bvh = TestMesh.cube().bake(options)) {
        Scene mirrored = Scene.builder().add(bvh, Transform.IDENTITY.scale(-1, 1, 1)).build();
        for (Query query : List.of(bvh.newQuery(), mirrored.newQuery())) {
          Ray down = new Ray().set(0.2, 0.1, 5, 0, 0, -1);
          Hit hit = new Hit();
          assertTrue(query.closestHit(down, hit));
          assertEquals(outward, hit.front());
          assertEquals(outward ? 1 : -1, hit.normalZ());
          assertEquals(1, hit.facingNormalZ());
          assertTrue(query.closestPoint(0.2, 0.1, 5, hit));
          assertEquals(outward, hit.front());
          assertTrue(query.cull(Cull.BACK).closestHit(down, hit));
          assertEquals(outward ? 4 : 6, hit.t());
        }
      }
    }
  }
}
