package dev.boxwood.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.ComparisonReport.Run;
import dev.boxwood.builder.ComparisonReport.Spread;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private static final Comparison QUICK = Comparison.defaults().withBudget(Duration.ofMillis(20));
  private static final int TRIANGLES = 500;

  private static Mesh mesh;
  private static ComparisonReport report;

  @BeforeAll
  static void compare() {
    SplittableRandom random = new SplittableRandom(1);
    double[] xyz = new double[9 * TRIANGLES];
    for (int i = 0; i < xyz.length; i++) {
      xyz[i] = i % 9 < 3 ? random.nextDouble(8) : xyz[i - 3] + random.nextDouble(-1, 1);
    }
    mesh = Mesh.of(xyz, IntStream.range(0, 3 * TRIANGLES).toArray());
    Strategy own = Strategy.of("along-x", node -> i -> node.center(i, 0) < node.center(0));
    report =
        QUICK
            .withStrategies(List.of(Strategy.SAH, Strategy.FLAT, own))
            .withLeafSizes(List.of(2, 8, 2))
            .run(mesh);
  }

  @Test
  void eachRunDescribesTheFileThatItsOptionsBake() throws IOException {
    assertEquals(
        6,
        report.runs().stream()
            .map(run -> run.options().strategy() + "/" + run.options().leafSize())
            .distinct()
            .count());
    assertEquals(6, report.runs().size());
    assertTrue(report.hitsAgree());
    for (Run run : report.runs()) {
      try (Bvh bvh = Bvh.open(Baker.bake(mesh, run.options()))) {
        assertEquals(bvh.info().fileBytes(), run.fileBytes());
        assertEquals(bvh.info().tree().sahCost(), run.sahCost());
        assertEquals(bvh.info().tree().depth(), run.depth());
      }
      assertEquals(
          List.of("primary", "diffuse", "shadow"), List.copyOf(run.mraysPerSecond().keySet()));
      for (Spread timing : List.of(run.buildMillis(), run.score())) {
        assertTrue(
            0 < timing.low()
                && timing.low() <= timing.median()
                && timing.median() <= timing.high());
      }
    }
  }

  @Test
  void ownRaysAreCountedAsTheyAre() {
    Rays through = Rays.of(new double[] {4, 4, -9, 0, 0, 1, 4, 4, 20, 0, 0, 1}, 6);
    Run flat =
        QUICK.withStrategies(List.of(Strategy.FLAT)).withRays(through).run(mesh).runs().getFirst();
    assertEquals(Set.of("custom"), flat.mraysPerSecond().keySet());
    // One ray enters the only box and the other points away from it.
    assertEquals(1, flat.boxTestsPerRay());
    assertEquals(TRIANGLES / 2.0, flat.triangleTestsPerRay());
  }

  @Test
  void aWinnerIsNamedOnlyOutsideTheNoise() {
    Run best = run(Strategy.SAH, new Spread(10, 9.99, 11), 0);
    Run overlapping = run(Strategy.LBVH, new Spread(9, 8, 10), 0);
    Run close = run(Strategy.LBVH, new Spread(9.9, 9.9, 9.9), 0);
    Run slower = run(Strategy.MEDIAN, new Spread(9.5, 9, 9.9), 0);
    assertEquals(Optional.of(best), reportOf(slower, best).winner());
    assertTrue(reportOf(slower, best).toTable().contains("Fastest: sah, at 1.05 times"));
    for (Run tied : List.of(overlapping, close)) {
      ComparisonReport tie = reportOf(tied, slower, best);
      assertEquals(Optional.empty(), tie.winner());
      assertEquals(List.of(best, tied), tie.leaders());
      assertFalse(tie.toTable().contains("Fastest"));
    }
  }

  @Test
  void aTreeWithWrongHitsIsLastHoweverFast() {
    Run wrong = run(Strategy.LBVH, new Spread(99, 99, 99), 3);
    ComparisonReport faulty = reportOf(wrong, run(Strategy.SAH, new Spread(1, 1, 1), 0));
    assertEquals(wrong, faulty.runs().getLast());
    assertFalse(faulty.hitsAgree());
    assertTrue(
        faulty.toTable().contains("WRONG HITS: lbvh differs from the other trees on 3 rays"));
  }

  @Test
  void refusesSettingsThatCannotRun() {
    assertThrows(IllegalArgumentException.class, () -> QUICK.withStrategies(List.of()));
    assertThrows(IllegalArgumentException.class, () -> QUICK.withLeafSizes(List.of(0)));
    assertThrows(IllegalArgumentException.class, () -> QUICK.withBudget(Duration.ZERO));
    assertThrows(IllegalArgumentException.class, () -> QUICK.withRays(Rays.allocate(0)));
  }

  private static ComparisonReport reportOf(Run... runs) {
    return new ComparisonReport(1, "scalar", List.of(runs));
  }

  private static Run run(Strategy strategy, Spread score, int mismatches) {
    return new Run(
        BuildOptions.defaults().withStrategy(strategy),
        score,
        1,
        1,
        1,
        1,
        1,
        Map.of("custom", score),
        score,
        Optional.empty(),
        false,
        mismatches);
  }
}
