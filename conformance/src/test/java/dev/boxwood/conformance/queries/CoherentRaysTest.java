package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.TestRays.Kind;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Batches whose rays may be traced together must answer as each ray does alone. */
@Tag("kernels")
class CoherentRaysTest {
  private static final TestMesh MESH = TestMesh.mixed();

  @ParameterizedTest
  @EnumSource
  void agreeOnAMesh(Kind kind) throws IOException {
    Rays doubles = TestRays.coherent(kind, MESH.corners(), kind.name().hashCode(), 24);
    // The second tree has long chains of blocks.
    try (Bvh split = MESH.bake();
        Bvh coarse =
            MESH.bake(BuildOptions.defaults().withStrategy(Strategy.OCTREE).withLeafSize(50))) {
      for (Rays rays : List.of(doubles, TestRays.inFloats(doubles, 8))) {
        BruteForce expected = new BruteForce(MESH, rays);
        assertTrue(expected.hitCount() > rays.size() / 4);
        expected.assertAgrees(split.newQuery(), "sbvh");
        expected.assertAgrees(coarse.newQuery(), "octree");
      }
    }
  }

  /** A query that has seen packets lose passes some up, so here each run gets a new one. */
  @ParameterizedTest
  @EnumSource
  void agreeInEachRunByItself(Kind kind) throws IOException {
    Rays rays = TestRays.coherent(kind, MESH.corners(), kind.name().length(), 40);
    try (Bvh bvh = MESH.bake()) {
      for (int first = 0; first < rays.size(); first += TestRays.RUN) {
        new BruteForce(MESH, rays.slice(first, TestRays.RUN))
            .assertAgrees(bvh.newQuery(), "from " + first);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void agreeOnAScene(Kind kind) throws IOException {
    try (TestScene placed = TestScene.exact(1, 20)) {
      Rays doubles = TestRays.coherent(kind, placed.corners(), kind.name().hashCode(), 9);
      for (Rays rays : List.of(doubles, TestRays.inFloats(doubles.slice(0, 191), 6))) {
        BruteForce expected = new BruteForce(placed::all, rays, hit -> true);
        assertTrue(expected.hitCount() > rays.size() / 8);
        expected.assertAgrees(placed.scene.newQuery(), "scene");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {1e-25f, 1e-6f, 1e6f, 1e17f})
  void agreeAtAnyScale(float scale) throws IOException {
    TestMesh mesh = MESH.scaled(scale, scale, scale);
    try (Bvh bvh = mesh.bake()) {
      for (Kind kind : Kind.values()) {
        new BruteForce(mesh, TestRays.coherent(kind, mesh.corners(), 1, 3))
            .assertAgrees(bvh.newQuery(), kind.name());
      }
    }
  }

  @Test
  void aBatchMayStartAndEndAnywhereAndOneQueryServesThemAll() throws IOException {
    Rays camera = TestRays.coherent(Kind.CAMERA, MESH.corners(), 2, 4);
    Rays shadow = TestRays.coherent(Kind.POINT_LIGHT, MESH.corners(), 3, 4);
    Rays scattered = MESH.rays(4, 256);
    try (Bvh bvh = MESH.bake()) {
      Query query = bvh.newQuery();
      for (int size : new int[] {191, 0, 1, 7, 8, 9, 63, 64, 65, 129}) {
        for (Rays rays : List.of(camera, scattered, shadow)) {
          Rays slice = rays.slice(size % 2 == 0 ? 0 : size % 7, size);
          new BruteForce(MESH, slice).assertAgrees(query, size + " rays");
        }
      }
    }
  }

  @Test
  void coherentAndScatteredRunsMayTakeTurns() throws IOException {
    Rays rays = TestRays.coherent(Kind.CAMERA, MESH.corners(), 5, 12);
    Rays scattered = MESH.rays(6, rays.size());
    for (int i = 0; i < rays.size(); i++) {
      if (i / TestRays.RUN % 4 == 1 || i / 100 == 7) {
        rays.set(i, scattered.get(i, new Ray()));
      }
    }
    try (Bvh bvh = MESH.bake()) {
      new BruteForce(MESH, rays).assertAgrees(bvh.newQuery(), "in turns");
    }
  }
}
