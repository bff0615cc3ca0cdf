package dev.boxwood.cli;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.BuildOptions.Distance;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that shape a tree, but for the strategy and leaf size. Unset ones change nothing. */
final class TreeOptions {
  @Option(
      names = "--max-depth",
      paramLabel = "D",
      description = "Top-down strategies: stop after D levels of splits.")
  private @Nullable Integer maxDepth;

  @Option(
      names = "--min-box-size",
      paramLabel = "S",
      description = "Top-down strategies: split no box whose longest side is below S.")
  private @Nullable Double minBoxSize;

  @Option(
      names = "--optimize",
      negatable = true,
      description = "Improve the tree by reinsertion (default: only for sbvh).")
  private @Nullable Boolean optimize;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For random-axis and random-groups (default: 0).")
  private @Nullable Long seed;

  @Option(
      names = "--distance",
      paramLabel = "area|center|first-vertex",
      description = "For nearest: what makes two clusters close (default: area).")
  private @Nullable Distance distance;

  @Option(
      names = "--group-size",
      paramLabel = "N",
      description = "For nearest and random-groups: clusters joined at once (default: 2).")
  private @Nullable Integer groupSize;

  BuildOptions applyTo(BuildOptions options) {
    if (maxDepth != null) {
      options = options.withMaxDepth(maxDepth);
    }
    if (minBoxSize != null) {
      options = options.withMinBoxSize(minBoxSize);
    }
    if (optimize != null) {
      options = options.withOptimize(optimize);
    }
    if (seed != null) {
      options = options.withSeed(seed);
    }
    if (distance != null) {
      options = options.withDistance(distance);
    }
    return groupSize == null ? options : options.withGroupSize(groupSize);
  }
}
