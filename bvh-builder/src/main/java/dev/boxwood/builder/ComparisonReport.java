package dev.boxwood.builder;

import dev.boxwood.builder.internal.compare.TextTable;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a {@link Comparison} measured.
 *
 * @param triangles the triangles of the mesh
 * @param kernel the runtime's kernel that traced the rays
 * @param runs one for each tree, fastest first; trees with mismatches come last
 */
public record ComparisonReport(int triangles, String kernel, List<Run> runs) {
  /** Where a tree lies in memory can move all of its timings by this much. */
  private static final double MIN_LEAD = 1.02;

  /**
   * Repeated measurements of one quantity. The range leaves out the lowest and the highest of five
   * or more. For the usual nine it is a 96% confidence interval of the median.
   */
  public record Spread(double median, double low, double high) {}

  /**
   * One tree.
   *
   * @param options what it was built with; {@link Baker} makes the same file from them
   * @param depth the levels of the strategy's own tree
   * @param boxTestsPerRay the mean for the closest hits of the diffuse rays, or of the custom ones
   * @param triangleTestsPerRay likewise
   * @param mraysPerSecond millions of rays a second on one thread, for each ray set in order
   * @param score the geometric mean of those speeds, by which trees are ranked
   * @param frameMillis the time for a picture of 512 by 512 pixels, if there was a {@link
   *     Comparison.Painter}
   * @param sampled whether the budget cut the rays or the frame down; the figures are scaled up
   * @param mismatches the rays for which this tree's answer is not that of most trees
   */
  public record Run(
      BuildOptions options,
      Spread buildMillis,
      long fileBytes,
      int depth,
      double sahCost,
      double boxTestsPerRay,
      double triangleTestsPerRay,
      Map<String, Spread> mraysPerSecond,
      Spread score,
      Optional<Spread> frameMillis,
      boolean sampled,
      int mismatches) {

    /** Keeps a copy of the speeds. */
    public Run {
      mraysPerSecond = Collections.unmodifiableMap(new LinkedHashMap<>(mraysPerSecond));
    }
  }

  /**
   * Ranks the runs.
   *
   * @throws IllegalArgumentException if there are none
   */
  public ComparisonReport {
    if (runs.isEmpty()) {
      throw new IllegalArgumentException("a report needs at least one run");
    }
    Comparator<Run> ranking =
        Comparator.comparing((Run run) -> run.mismatches > 0)
            .thenComparingDouble(run -> -run.score.median);
    runs = runs.stream().sorted(ranking).toList();
  }

  /**
   * Returns the first run, and those that noise could put ahead of it: their score's range reaches
   * the first's, or their median is within 2% of it.
   */
  public List<Run> leaders() {
    Spread best = runs.getFirst().score;
    Stream<Run> close =
        runs.stream()
            .skip(1)
            .filter(run -> run.mismatches == 0)
            .filter(
                run -> run.score.high >= best.low || run.score.median * MIN_LEAD >= best.median);
    return Stream.concat(Stream.of(runs.getFirst()), close).toList();
  }

  /** Returns the fastest run, unless its lead is within the noise or its hits are in doubt. */
  public Optional<Run> winner() {
    return leaders().size() == 1 && runs.getFirst().mismatches == 0
        ? Optional.of(runs.getFirst())
        : Optional.empty();
  }

  /** Returns whether all trees gave the same answer for every ray that was checked. */
  public boolean hitsAgree() {
    return runs.stream().allMatch(run -> run.mismatches == 0);
  }

  /** Returns a table in plain text, with the verdict below it. */
  public String toTable() {
    return TextTable.of(this);
  }
}
