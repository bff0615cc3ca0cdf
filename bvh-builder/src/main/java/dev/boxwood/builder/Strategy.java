package dev.boxwood.builder;

import dev.boxwood.builder.internal.strategy.BinnedSah;
import dev.boxwood.builder.internal.strategy.EqualCount;
import dev.boxwood.builder.internal.strategy.Flat;
import dev.boxwood.builder.internal.strategy.Median;
import dev.boxwood.builder.internal.strategy.Morton;
import dev.boxwood.builder.internal.strategy.Nearest;
import dev.boxwood.builder.internal.strategy.Octree;
import dev.boxwood.builder.internal.strategy.RandomAxis;
import dev.boxwood.builder.internal.strategy.RandomGroups;
import dev.boxwood.builder.internal.strategy.SpatialSah;
import dev.boxwood.builder.internal.strategy.UserRule;
import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;

/** A way to build a tree. All give the same hits; they differ in time to build and to trace. */
public final class Strategy {
  private static final List<Strategy> BUILT_IN = new ArrayList<>();

  /** The surface area heuristic with spatial splits, then reinsertion. The default. */
  public static final Strategy SBVH =
      builtIn("sbvh", "sah that also cuts long triangles", (job, _) -> SpatialSah.build(job));

  /** The binned surface area heuristic. */
  public static final Strategy SAH =
      builtIn("sah", "binned surface area heuristic", (job, _) -> BinnedSah.build(job));

  /** Splits in Morton order, with no search for a plane. */
  public static final Strategy LBVH =
      builtIn("lbvh", "Morton order, the quickest build", (job, _) -> Morton.build(job));

  /** Halves the longest side of each box. */
  public static final Strategy MEDIAN =
      builtIn("median", "halve the longest axis in space", (job, _) -> Median.build(job));

  /** Puts the same number of triangles on each side. */
  public static final Strategy EQUAL_COUNT =
      builtIn("equal-count", "as many triangles on each side", (job, _) -> EqualCount.build(job));

  /** Halves each box on all three axes. */
  public static final Strategy OCTREE =
      builtIn("octree", "eight sub-boxes", (job, _) -> Octree.build(job));

  /** Halves each box on an axis drawn from {@link BuildOptions#withSeed}. */
  public static final Strategy RANDOM_AXIS =
      builtIn(
          "random-axis",
          "halve a random axis",
          (job, options) -> RandomAxis.build(job, options.seed()));

  /** Joins the nearest clusters, from the bottom up. */
  public static final Strategy NEAREST =
      builtIn(
          "nearest",
          "join the closest clusters, bottom-up",
          (job, options) -> Nearest.build(job, options.groupSize(), options.distance()));

  /** Joins random clusters, from the bottom up. A baseline that shows why nearness matters. */
  public static final Strategy RANDOM_GROUPS =
      builtIn(
          "random-groups",
          "join random clusters, a baseline",
          (job, options) -> RandomGroups.build(job, options.groupSize(), options.seed()));

  /** One box around everything, whatever the stop rules say. A baseline. */
  public static final Strategy FLAT =
      builtIn("flat", "one box around everything, a baseline", (job, _) -> Flat.build(job));

  private final String name;
  private final String description;
  private final BiFunction<Job, BuildOptions, Node> builder;

  private Strategy(String name, String description, BiFunction<Job, BuildOptions, Node> builder) {
    this.name = name;
    this.description = description;
    this.builder = builder;
  }

  /** Returns the built-in strategies. */
  public static List<Strategy> all() {
    return List.copyOf(BUILT_IN);
  }

  /**
   * Returns the built-in strategy with a name, in any case.
   *
   * @throws IllegalArgumentException if there is none; the message lists the names
   */
  public static Strategy named(String name) {
    for (Strategy strategy : BUILT_IN) {
      if (strategy.name.equalsIgnoreCase(name.replace('_', '-'))) {
        return strategy;
      }
    }
    List<String> names = BUILT_IN.stream().map(Strategy::name).toList();
    throw new IllegalArgumentException(
        "no strategy is named \"" + name + "\"; choose from " + String.join(", ", names));
  }

  /**
   * Returns a top-down strategy that splits by your rule.
   *
   * @param name what files and comparisons call it
   * @throws IllegalArgumentException if the name is blank or that of a built-in strategy
   */
  public static Strategy of(String name, SplitRule rule) {
    Objects.requireNonNull(rule);
    if (name.isBlank() || BUILT_IN.stream().anyMatch(s -> s.name.equalsIgnoreCase(name))) {
      throw new IllegalArgumentException("a rule needs a name of its own, not \"" + name + "\"");
    }
    return new Strategy(name, "a split rule of your own", (job, _) -> UserRule.build(job, rule));
  }

  private static Strategy builtIn(
      String name, String description, BiFunction<Job, BuildOptions, Node> builder) {
    Strategy strategy = new Strategy(name, description, builder);
    BUILT_IN.add(strategy);
    return strategy;
  }

  /** Returns the name, as the command line and a file's header spell it. */
  public String name() {
    return name;
  }

  /** Returns a few words on how the strategy works. */
  public String description() {
    return description;
  }

  @Override
  public String toString() {
    return name;
  }

  boolean isBuiltIn() {
    return BUILT_IN.contains(this);
  }

  boolean optimizesByDefault() {
    return equals(SBVH);
  }

  Node build(Job job, BuildOptions options) {
    return builder.apply(job, options);
  }
}
