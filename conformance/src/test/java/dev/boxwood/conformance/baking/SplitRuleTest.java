package dev.boxwood.conformance.baking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.SplitRule;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce;
import dev.boxwood.conformance.queries.TestMesh;
import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SplitRuleTest {
  private static final TestMesh MESH = TestMesh.soup(1, 600);

  private static BuildOptions using(SplitRule rule) {
    return BuildOptions.defaults().withStrategy(Strategy.of("mine", rule)).withLeafSize(2);
  }

  static Stream<SplitRule> rules() {
    return Stream.of(
        node -> i -> node.center(i, node.depth() % 3) < node.center(node.depth() % 3),
        node -> i -> i == 0,
        node -> i -> true,
        node -> i -> false);
  }

  @ParameterizedTest
  @MethodSource("rules")
  void anyRuleGivesASoundTree(SplitRule rule) throws IOException {
    try (Bvh bvh = MESH.bake(using(rule))) {
      bvh.verify();
      new BruteForce(MESH, MESH.rays(2, 100)).assertAgrees(bvh.newQuery(), "rule");
      assertEquals("mine", bvh.info().settings().strategy());
      assertTrue(bvh.info().tree().leafSizes().lastKey() <= 2);
      assertTrue(bvh.info().tree().depth() <= 128);
    }
  }

  @Test
  void theRuleDecidesTheSides() throws IOException {
    try (Bvh bvh = MESH.bake(using(node -> i -> node.triangle(i) % 6 == 0).withMaxDepth(1))) {
      assertEquals(Map.of(100, 1, 500, 1), bvh.info().tree().leafSizes());
    }
  }

  @Test
  void theRuleSeesTheMeshsOwnCoordinates() {
    double far = 5e6;
    double[] xyz = {far, 0, 0, far + 1, 0, 0, far, 1, 0, far + 4, 1, 0};
    List<Double> seen = new ArrayList<>();
    SplitRule spy =
        node -> {
          seen.addAll(List.of(node.min(0), node.max(0), node.max(0, 0), node.min(1, 0)));
          return i -> i == 0;
        };
    Baker.bake(Mesh.of(xyz, new int[] {0, 1, 2, 1, 3, 2}), using(spy).withLeafSize(1));
    assertEquals(List.of(far, far + 4, far + 1, far), seen);
  }

  @Test
  void theRulesExceptionReachesTheCaller() {
    RuntimeException thrown = new IllegalStateException("mine");
    SplitRule failing =
        node -> {
          if (node.depth() == 2) {
            throw thrown;
          }
          return i -> i % 2 == 0;
        };
    Mesh mesh = TestMesh.soup(3, 10_000).mesh();
    BuildOptions options = using(failing).withThreads(4);
    assertSame(thrown, assertThrows(IllegalStateException.class, () -> Baker.bake(mesh, options)));
  }

  @Test
  void aRuleCannotPassForABuiltInStrategy() {
    assertThrows(IllegalArgumentException.class, () -> Strategy.of("sah", node -> i -> true));
  }
}
