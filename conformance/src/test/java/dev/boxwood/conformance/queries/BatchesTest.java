package dev.boxwood.conformance.queries;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Hits.Column;
import dev.boxwood.runtime.Points;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a batch comes from, which threads answer it, and where its answers go. */
class BatchesTest {
  private static final TestMesh MESH = TestMesh.ball(1, 6, 8);
  private static final int COUNT = 5003;
  private static final Rays RAYS = TestRays.inFloats(MESH.rays(1, COUNT), 8);

  /** The same rays in each kind of memory. */
  private static List<Rays> everywhere(Arena arena) {
    ByteBuffer bigEndian = ByteBuffer.allocateDirect(64 * COUNT + 8);
    List<Rays> all =
        List.of(
            Rays.allocate(COUNT),
            Rays.of(arena.allocate(32 * COUNT + 1).asSlice(1), JAVA_FLOAT, 8),
            Rays.of(arena.allocate(JAVA_DOUBLE, 8 * COUNT + 16), JAVA_DOUBLE, 8).slice(2, COUNT),
            Rays.of(bigEndian.asDoubleBuffer().position(1), 8),
            Rays.of(FloatBuffer.allocate(8 * COUNT), 8));
    Ray ray = new Ray();
    for (int i = 0; i < COUNT; i++) {
      for (Rays rays : all) {
        rays.set(i, RAYS.get(i, ray));
      }
    }
    assertEquals(RAYS.get(0, ray).originX(), bigEndian.getDouble(8));
    return all;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void raysFromAnywhereAgreeWithBruteForce(int threads) throws IOException {
    try (Bvh bvh = MESH.bake();
        Arena confined = Arena.ofConfined()) {
      Query query = bvh.newQuery().threads(threads).cull(Cull.BACK);
      for (Rays rays : everywhere(confined)) {
        new BruteForce(MESH, rays, Answer::front).assertAgrees(query, "");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aFilterGetsTheRaysPlaceInTheWholeBatch(int threads) throws IOException {
    try (Bvh bvh = MESH.bake();
        Arena arena = Arena.ofShared()) {
      Hits plain = new Hits();
      Query query = bvh.newQuery().threads(threads);
      query.closestHits(RAYS, plain);
      query.filter((ray, _) -> ray % 3 == 0);
      Hits hits = new Hits();
      for (Rays rays : everywhere(arena)) {
        query.closestHits(rays, hits);
        for (int i = 0; i < COUNT; i++) {
          assertEquals(i % 3 == 0 ? plain.triangle(i) : -1, hits.triangle(i));
        }
        assertTrue(query.anyHit(new Ray().set(0, 0, 0, 1, 2, 3)), "a single ray is ray 0");
      }
    }
  }

  @Test
  @Timeout(60)
  void anotherThreadHelpsAndItsFailureReachesTheCaller() throws IOException {
    Thread caller = Thread.currentThread();
    CompletableFuture<Void> helped = new CompletableFuture<>();
    RuntimeException failure = new ArithmeticException();
    try (Bvh bvh = MESH.bake()) {
      Query query = bvh.newQuery().threads(2);
      query.filter(
          (_, _) -> {
            if (Thread.currentThread().equals(caller)) {
              return helped.join() == null;
            }
            helped.complete(null);
            assertThrows(IllegalStateException.class, bvh::close);
            throw failure;
          });
      assertSame(
          failure, assertThrows(RuntimeException.class, () -> query.closestHits(RAYS, new Hits())));
      new BruteForce(MESH, RAYS).assertAgrees(query.filter(null), "afterwards");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void pointsFromAnywhereGetTheAnswersOfSinglePoints(int threads) throws IOException {
    double[] xyz = new SplittableRandom(1).doubles(3 * COUNT, -1, 1).map(x -> (float) x).toArray();
    FloatBuffer floats = ByteBuffer.allocate(4 * xyz.length).asFloatBuffer();
    Arrays.stream(xyz).forEach(x -> floats.put((float) x));
    try (Bvh bvh = MESH.bake();
        Arena confined = Arena.ofConfined()) {
      Query query = bvh.newQuery().threads(threads);
      Points inSegment = Points.of(confined.allocateFrom(JAVA_DOUBLE, xyz), JAVA_DOUBLE);
      for (Points points :
          List.of(Points.of(floats.flip()), Points.of(DoubleBuffer.wrap(xyz)), inSegment)) {
        Hits hits = new Hits();
        boolean[] inside = new boolean[COUNT];
        double[] distances = new double[COUNT];
        query.closestPoints(points, hits);
        query.containsEach(points, inside);
        query.signedDistances(points, distances);
        for (int i = 0; i < COUNT; i++) {
          double expected = query.signedDistance(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
          assertEquals(expected, distances[i]);
          assertEquals(expected < 0, inside[i]);
          assertEquals(Math.abs(expected), hits.t(i));
        }
      }
    }
  }

  @Test
  void answersAreCopiedOutByColumn() throws IOException {
    try (TestScene placed = TestScene.exact(1, 5)) {
      Hits hits = new Hits();
      placed.scene.newQuery().closestHits(TestMesh.rays(placed.corners(), 1, COUNT), hits);
      Map<Column, IntToDoubleFunction> columns =
          Map.of(
              Column.T,
              hits::t,
              Column.U,
              hits::u,
              Column.V,
              hits::v,
              Column.FACE,
              hits::face,
              Column.TRIANGLE,
              hits::triangle,
              Column.INSTANCE,
              hits::instance,
              Column.FRONT,
              i -> hits.front(i) ? 1 : 0);
      double[] doubles = new double[COUNT];
      for (Column column : columns.keySet()) {
        hits.copy(column, doubles);
        assertArrayEquals(
            IntStream.range(0, COUNT).mapToDouble(columns.get(column)).toArray(), doubles);
      }
      float[] floats = new float[COUNT];
      int[] ints = new int[COUNT];
      ByteBuffer buffer = ByteBuffer.allocate(4 * COUNT);
      hits.copy(Column.T, floats);
      hits.copy(Column.FACE, ints);
      hits.copy(Column.FACE, MemorySegment.ofBuffer(buffer), JAVA_INT.withOrder(buffer.order()));
      for (int i = 0; i < COUNT; i++) {
        assertEquals((float) hits.t(i), floats[i]);
        assertEquals(hits.face(i), ints[i]);
        assertEquals(hits.face(i), buffer.getInt(4 * i));
      }
      assertThrows(IllegalArgumentException.class, () -> hits.copy(Column.T, ints));
      assertThrows(IllegalArgumentException.class, () -> hits.copy(Column.FACE, floats));
      assertThrows(IndexOutOfBoundsException.class, () -> hits.copy(Column.T, new double[9]));
    }
  }

  @Test
  void whatIsNotWholeRowsOfRealNumbersIsRefused() {
    MemorySegment seven = MemorySegment.ofArray(new float[7]);
    assertThrows(IllegalArgumentException.class, () -> Rays.of(seven, JAVA_FLOAT, 6));
    assertThrows(IllegalArgumentException.class, () -> Rays.of(seven, JAVA_FLOAT, 7));
    assertThrows(IllegalArgumentException.class, () -> Points.of(seven.asSlice(4), JAVA_INT));
  }
}
