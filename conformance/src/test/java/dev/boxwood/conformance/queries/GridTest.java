package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Grid.Value;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A grid's values against those of its points, asked one by one. */
class GridTest {
  private static float[] sample(Query query, Grid grid, Value value) {
    float[] values = new float[(int) grid.size()];
    Arrays.fill(values, Float.NaN);
    query.sample(grid, value, values);
    return values;
  }

  private static void assertAgrees(Query query, Grid grid) {
    float[] distances = sample(query, grid, Value.DISTANCE);
    float[] signed = sample(query, grid, Value.SIGNED_DISTANCE);
    float[] inside = sample(query, grid, Value.INSIDE);
    float[] numbers = sample(query, grid, Value.WINDING_NUMBER);
    int held = 0;
    for (int at = 0; at < signed.length; at++) {
      double x = grid.originX() + Math.floorDiv(at, grid.countZ() * grid.countY()) * grid.spacing();
      double y = grid.originY() + (at / grid.countZ() % grid.countY()) * grid.spacing();
      double z = grid.originZ() + (at % grid.countZ()) * grid.spacing();
      String place = x + " " + y + " " + z;
      double distance = query.signedDistance(x, y, z);
      assertEquals(
          Math.abs(distance), distances[at], 1e-7 * (Math.abs(distance) + grid.spacing()), place);
      double number = query.windingNumber(x, y, z);
      if (Math.abs(distance) > 1e-6 * grid.spacing() && Math.abs(Math.abs(number) - 0.5) > 1e-5) {
        assertEquals(number, numbers[at], 1e-5, place);
        assertEquals(distance < 0 ? 1 : 0, inside[at], place);
        assertEquals(Math.copySign(distances[at], distance), signed[at], place);
        held += distance < 0 ? 1 : 0;
      }
    }
    assertTrue(held > 0 && held < signed.length);
  }

  @Test
  void everyTreeGivesThePointsOwnAnswers() throws IOException {
    for (Strategy strategy : List.of(Strategy.SBVH, Strategy.OCTREE, Strategy.FLAT)) {
      try (Bvh bvh = InsideTest.RAGGED.bake(BuildOptions.defaults().withStrategy(strategy))) {
        assertAgrees(bvh.newQuery(), Grid.around(bvh.bounds(), 11));
      }
    }
  }

  @Test
  void longRowsKeepEachSignNearAHole() throws IOException {
    TestMesh bowl = InsideTest.only(TestMesh.ball(2, 6, 8), t -> t > 24 && t != 70);
    try (Bvh bvh = bowl.plus(TestMesh.soup(3, 6)).bake()) {
      assertAgrees(bvh.newQuery(), new Grid(-0.3, 0.1, -3, 0.02, 2, 30, 300));
    }
  }

  @Test
  void noScaleMatters() throws IOException {
    for (float scale : new float[] {1e-25f, 1e15f}) {
      try (Bvh bvh = TestMesh.mixed().scaled(scale, scale, scale).bake()) {
        assertAgrees(bvh.newQuery(), Grid.around(bvh.bounds(), 9));
      }
    }
  }

  @Test
  void rowsMayRunAlongFacesEdgesAndHoles() throws IOException {
    for (int side = 0; side <= 6; side++) {
      int missing = side;
      try (Bvh bvh = InsideTest.only(TestMesh.cube(), t -> t / 2 != missing).bake()) {
        assertAgrees(bvh.newQuery(), new Grid(-1.5, -1.5, -1.5, 0.5, 7, 7, 7));
        assertAgrees(bvh.newQuery(), new Grid(0, -1, 0.5, 0.25, 1, 12, 9));
      }
    }
  }

  @Test
  void aSceneIsSampledAsItIsSeenNow() throws IOException {
    try (Bvh ragged = InsideTest.RAGGED.bake();
        Bvh cube = TestMesh.cube().bake()) {
      Transform far = Transform.IDENTITY.translate(4e6, 0, -5e5);
      Scene scene = new Scene();
      scene.add(
          ragged,
          Transform.IDENTITY.rotate(new double[] {1, 2, 3}, 1).scale(2, 1, -1).then(far),
          1);
      for (int i = 0; i < 12; i++) {
        scene.add(
            cube,
            Transform.IDENTITY.scale(0.4, 0.3, 0.5).translate(i / 2.0 - 3, 1, 0).then(far),
            2);
      }
      scene.commit();
      Query query = scene.newQuery().threads(3);
      Grid grid = Grid.around(scene.bounds(), 14);
      assertAgrees(query, grid);
      assertAgrees(query.layers(2), grid);
      assertAgrees(query.ignore(4), grid);
      scene.move(7, far);
      scene.remove(1);
      scene.commit();
      assertAgrees(query, grid);
      assertEquals(
          Float.POSITIVE_INFINITY, sample(query.layers(4), grid, Value.SIGNED_DISTANCE)[5]);
    }
  }

  @Test
  void threadsChangeNoBitAndSlicesMakeUpTheWhole() throws IOException {
    try (Bvh bvh = InsideTest.RAGGED.bake()) {
      Grid grid = new Grid(-1.25, -1.25, -1, 0.125, 21, 19, 17);
      float[] whole = sample(bvh.newQuery(), grid, Value.SIGNED_DISTANCE);
      Query shared = bvh.newQuery();
      // So many threads leave each too little of the heap to fit all its boxes, or any.
      for (int threads : new int[] {5, 5_000, 50_000, Integer.MAX_VALUE}) {
        assertArrayEquals(whole, sample(shared.threads(threads), grid, Value.SIGNED_DISTANCE));
      }
      assertArrayEquals(
          Arrays.copyOfRange(whole, 3 * 19 * 17, 13 * 19 * 17),
          sample(shared, grid.slices(3, 10), Value.SIGNED_DISTANCE),
          1e-7f);
    }
  }

  @Test
  void aGridIsCentredOnItsPaddedBounds() {
    assertEquals(new Grid(9, -1, 2, 1, 23, 7, 3), Grid.around(new Bounds(10, 0, 3, 30, 4, 3), 23));
    for (int count = 2; count < 300; count++) {
      assertEquals(count, Grid.around(new Bounds(0, 0.1, 0, 0.3, 0.8, 0.2), count).countY());
    }
  }

  @Test
  void impossibleGridsAndShortArraysAreRefused() throws IOException {
    Bounds unit = new Bounds(0, 0, 0, 1, 1, 1);
    assertThrows(IllegalArgumentException.class, () -> Grid.around(unit, 1));
    assertThrows(IllegalArgumentException.class, () -> Grid.around(unit, Integer.MAX_VALUE));
    assertThrows(
        IllegalArgumentException.class, () -> Grid.around(new Bounds(1, 1, 1, 1, 1, 1), 9));
    assertThrows(IllegalArgumentException.class, () -> new Grid(0, Double.NaN, 0, 1, 1, 1, 1));
    assertThrows(IndexOutOfBoundsException.class, () -> Grid.around(unit, 4).slices(3, 2));
    try (Bvh bvh = TestMesh.cube().bake()) {
      for (int count : new int[] {3, Grid.MAX_COUNT}) {
        Grid grid = Grid.around(unit, count);
        assertThrows(
            IndexOutOfBoundsException.class,
            () -> bvh.newQuery().sample(grid, Value.INSIDE, new float[26]));
      }
    }
  }
}
