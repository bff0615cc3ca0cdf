package dev.boxwood.conformance.baking;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.BuildOptions.Distance;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce;
import dev.boxwood.conformance.queries.TestMesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhInfo;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.TestCounts;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every strategy must do. A new one is covered as soon as it is in {@link Strategy#all}. */
class StrategyTest {
  private static final String ALL = "dev.boxwood.builder.Strategy#all";
  private static final TestMesh MESH =
      TestMesh.ball(1, 12, 20).plus(TestMesh.soup(2, 200)).plus(TestMesh.cube().scaled(3, 2, 2));
  private static final BruteForce ORACLE = new BruteForce(MESH, MESH.rays(3, 80));

  private static BuildOptions using(Strategy strategy) {
    return BuildOptions.defaults().withStrategy(strategy);
  }

  private static BvhInfo.Tree check(TestMesh mesh, BruteForce oracle, BuildOptions options)
      throws IOException {
    try (Bvh bvh = mesh.bake(options)) {
      bvh.verify();
      oracle.assertAgrees(bvh.newQuery(), bvh.info().settings().toString());
      return bvh.info().tree();
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void honoursTheLeafSize(Strategy strategy) throws IOException {
    for (int size : new int[] {1, 2, 3, 16, 41, Integer.MAX_VALUE}) {
      for (boolean optimize : new boolean[] {false, true}) {
        BvhInfo.Tree tree =
            check(MESH, ORACLE, using(strategy).withLeafSize(size).withOptimize(optimize));
        assertTrue(strategy.equals(Strategy.FLAT) || tree.leafSizes().lastKey() <= size);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void theDepthLimitWinsOverTheLeafSize(Strategy strategy) throws IOException {
    for (int depth : new int[] {0, 1, 3}) {
      for (boolean optimize : new boolean[] {false, true}) {
        BuildOptions options = using(strategy).withLeafSize(1).withOptimize(optimize);
        int reached = check(MESH, ORACLE, options.withMaxDepth(depth)).depth();
        assertEquals(strategy.equals(Strategy.FLAT) ? 0 : depth, reached);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void smallBoxesAreNotSplit(Strategy strategy) throws IOException {
    TestMesh twoBalls = TestMesh.ball(1, 6, 8).plus(TestMesh.ball(2, 6, 8).moved(50, 50, 50));
    BruteForce oracle = new BruteForce(twoBalls, twoBalls.rays(4, 40));
    BuildOptions options = using(strategy).withLeafSize(1);
    assertEquals(1, check(twoBalls, oracle, options.withMinBoxSize(100)).leaves());
    int leaves = check(twoBalls, oracle, options.withMinBoxSize(3)).leaves();
    if (!List.of(Strategy.FLAT, Strategy.RANDOM_GROUPS).contains(strategy)) {
      assertEquals(2, leaves);
    }
    check(MESH, ORACLE, options.withLeafSize(5).withMinBoxSize(0.8).withMaxDepth(7));
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void endsOnTrianglesThatCannotBeSeparated(Strategy strategy) throws IOException {
    // One triangle many times over, every other time back to front.
    int[] indices = IntStream.range(0, 1500).map(i -> i / 3 % 2 == 0 ? i % 3 : 2 - i % 3).toArray();
    TestMesh copies = new TestMesh(new float[] {0, 0, 0, 1, 0, 1, 0, 1, 1}, indices);
    BruteForce oracle = new BruteForce(copies, copies.rays(5, 30));
    BvhInfo.Tree tree = check(copies, oracle, using(strategy).withLeafSize(3).withOptimize(true));
    assertTrue(strategy.equals(Strategy.FLAT) || tree.leafSizes().lastKey() <= 3);
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void staysWithinTheDepthThatTheRuntimeWalks(Strategy strategy) throws IOException {
    // Each triangle is half as far from zero as the last on its axis, so splits peel off one.
    int triangles = 3 * 170;
    float[] positions = new float[9 * triangles];
    for (int i = 0; i < triangles; i++) {
      float distance = Math.scalb(1f, 55 - i / 3);
      for (int corner = 0; corner < 3; corner++) {
        positions[9 * i + 3 * corner + i % 3] = distance;
        positions[9 * i + 3 * corner + corner] += distance / 16;
      }
    }
    TestMesh peel = new TestMesh(positions, IntStream.range(0, 3 * triangles).toArray());
    BruteForce oracle = new BruteForce(peel, peel.rays(6, 40));
    for (boolean optimize : new boolean[] {false, true}) {
      BvhInfo.Tree tree =
          check(peel, oracle, using(strategy).withLeafSize(1).withOptimize(optimize));
      assertTrue(tree.depth() <= 128 && tree.storedDepth() <= 128);
      assertTrue(strategy.equals(Strategy.FLAT) || tree.leafSizes().lastKey() == 1);
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void bakesOneTriangleAmongDegenerateOnes(Strategy strategy) throws IOException {
    TestMesh one =
        new TestMesh(
            new float[] {0, 0, 0, 1, 0, 1, 0, 1, 1}, new int[] {0, 0, 1, 0, 1, 2, 2, 2, 2});
    BvhInfo.Tree tree = check(one, new BruteForce(one, one.rays(7, 30)), using(strategy));
    assertEquals(1, tree.storedTriangles());
  }

  @ParameterizedTest
  @MethodSource(ALL)
  void givesTheSameBytesAtAnyThreadCount(Strategy strategy) {
    Mesh mesh = TestMesh.ball(8, 90, 100).plus(TestMesh.soup(9, 500)).mesh();
    BuildOptions options = using(strategy).withOptimize(true);
    assertArrayEquals(
        Baker.bake(mesh, options.withThreads(1)), Baker.bake(mesh, options.withThreads(5)));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 8, 9, 50, Integer.MAX_VALUE})
  void bottomUpStrategiesTakeAnyGroupSize(int size) throws IOException {
    BuildOptions options = using(Strategy.NEAREST).withGroupSize(size).withLeafSize(4);
    for (Distance distance : Distance.values()) {
      assertTrue(check(MESH, ORACLE, options.withDistance(distance)).leafSizes().lastKey() <= 4);
    }
    check(MESH, ORACLE, options.withOptimize(true).withMaxDepth(4));
    check(MESH, ORACLE, options.withStrategy(Strategy.RANDOM_GROUPS));
  }

  @Test
  void flatTestsOneBoxAndEveryTriangle() throws IOException {
    try (Bvh bvh = MESH.bake(using(Strategy.FLAT))) {
      TestCounts counts = new TestCounts();
      bvh.newQuery().countTests(new Ray().set(0, 0, 0, 1, 2, 3), counts);
      assertEquals(1, counts.boxes());
      assertEquals(MESH.indices.length / 3, counts.triangles());
      // The root, and blocks of 8 to 16 triangles.
      double blocks = bvh.info().tree().sahCost() - 1;
      assertEquals(Math.rint(blocks), blocks, 1e-6);
      assertEquals(12, (double) counts.triangles() / blocks, 4.1);
    }
  }

  @Test
  void equalCountBalancesTheTree() throws IOException {
    BvhInfo.Tree tree = treeOf(TestMesh.soup(10, 512), using(Strategy.EQUAL_COUNT).withLeafSize(4));
    assertEquals(Map.of(7, 128), tree.leafDepths());
    assertEquals(Map.of(4, 128), tree.leafSizes());
  }

  @Test
  void medianHalvesSpaceWhateverTheCounts() throws IOException {
    TestMesh cube = TestMesh.cube();
    TestMesh row =
        cube.plus(cube.moved(3, 0, 0)).plus(cube.moved(6, 0, 0)).plus(cube.moved(20, 0, 0));
    assertEquals(
        Map.of(12, 1, 36, 1), treeOf(row, using(Strategy.MEDIAN).withMaxDepth(1)).leafSizes());
  }

  @Test
  void wideningKeepsTheNodesOfOctreesAndGroups() throws IOException {
    TestMesh soup = TestMesh.soup(11, 1024);
    BvhInfo.Tree octree = treeOf(soup, using(Strategy.OCTREE).withMaxDepth(1));
    assertEquals(List.of(1, 8), List.of(octree.nodes(), octree.leaves()));
    BvhInfo.Tree groups = treeOf(soup, using(Strategy.RANDOM_GROUPS).withGroupSize(4));
    assertEquals(List.of(1 + 4 + 16, 64), List.of(groups.nodes(), groups.leaves()));
  }

  @Test
  void theSeedChoosesTheRandomTree() throws IOException {
    for (Strategy strategy : List.of(Strategy.RANDOM_AXIS, Strategy.RANDOM_GROUPS)) {
      BvhInfo.Tree first = treeOf(MESH, using(strategy).withSeed(1));
      assertEquals(first, treeOf(MESH, using(strategy).withSeed(1)));
      assertFalse(first.equals(treeOf(MESH, using(strategy).withSeed(2))));
    }
  }

  @Test
  void reinsertionRepairsAPoorTree() throws IOException {
    BuildOptions poor = using(Strategy.RANDOM_GROUPS).withLeafSize(1);
    assertTrue(
        treeOf(MESH, poor.withOptimize(true)).sahCost() < 0.5 * treeOf(MESH, poor).sahCost());
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 0x1p-40f, 0x1p40f})
  void spatialSplitsCutLongTrianglesWithinTheBudgetAndLoseNoHit(float scale) throws IOException {
    TestMesh mesh = TestMesh.soup(12, 2000).scaled(scale, scale, scale);
    BvhInfo.Tree cut = check(mesh, new BruteForce(mesh, mesh.rays(13, 300)), using(Strategy.SBVH));
    assertTrue(cut.storedTriangles() > 2000 && cut.storedTriangles() <= 2 * 2000);
    assertTrue(cut.sahCost() < treeOf(mesh, using(Strategy.SAH)).sahCost());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sah", "sbvh"})
  void nodesThatAreJudgedByASampleLoseNoHit(String name) throws IOException {
    TestMesh mesh = TestMesh.ball(15, 90, 100).plus(TestMesh.soup(16, 300));
    check(mesh, new BruteForce(mesh, mesh.rays(17, 60)), using(Strategy.named(name)));
  }

  @Test
  void theDefaultGivesARoomsWallsLeavesOfTheirOwn() throws IOException {
    TestMesh room = TestMesh.cube().scaled(40, 20, 30).moved(-15, -8, -10);
    TestMesh mesh = room.plus(TestMesh.ball(18, 40, 40));
    check(mesh, new BruteForce(mesh, mesh.rays(19, 100)), BuildOptions.defaults());
    try (Bvh bvh = mesh.bake(BuildOptions.defaults())) {
      TestCounts counts = new TestCounts();
      bvh.newQuery().countTests(new Ray().set(3, 3, 3, 1, 0.1, 0.2), counts);
      assertEquals(2, counts.triangles());
    }
  }

  @Test
  void aClosedSurfaceSharesNearlyAllItsLanes() {
    Mesh ball = TestMesh.ball(14, 130, 130).mesh();
    assertTrue(Baker.bake(ball, using(Strategy.SAH)).length < 36 * ball.triangles());
  }

  @Test
  void strategiesAreFoundByName() {
    assertSame(Strategy.EQUAL_COUNT, Strategy.named("Equal-Count"));
    Exception e = assertThrows(IllegalArgumentException.class, () -> Strategy.named("best"));
    assertTrue(e.getMessage().contains("sbvh, sah"));
  }

  private static BvhInfo.Tree treeOf(TestMesh mesh, BuildOptions options) throws IOException {
    try (Bvh bvh = mesh.bake(options)) {
      return bvh.info().tree();
    }
  }
}
