package dev.boxwood.builder;

import dev.boxwood.builder.internal.compare.Tournament;
import dev.boxwood.builder.internal.compare.Work;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Builds one mesh in several ways, and times the trees against each other. Immutable: each {@code
 * with} method returns a changed copy.
 *
 * {@snippet :
 * Strategy mine = Strategy.of("along-x", node -> i -> node.center(i, 0) < node.center(0));
 * ComparisonReport report =
 *     Comparison.defaults().withStrategies(List.of(Strategy.SAH, mine)).run(mesh);
 * System.out.println(report.toTable());
 * }
 *
 * <p>Rays and frames are timed on one thread, after a warm-up, in rounds that visit every tree. All
 * the trees are in memory at once.
 */
public final class Comparison {
  /** Draws square pictures, whose time a comparison reports beside that of the rays. */
  public interface Painter {
    /** Chooses one camera for all the trees, by looking at a good one. Called first, and once. */
    void aim(Bvh reference);

    /** Draws a picture on this thread. A slow tree gets a side of fewer than 512 pixels. */
    void paint(Bvh tree, int side);

    /** Sees a tree once more, untimed, with its run and the side of its pictures. */
    default void finish(ComparisonReport.Run run, Bvh tree, int side) {}
  }

  private static final Duration MAX_BUDGET = Duration.ofHours(1);

  private List<Strategy> strategies = Strategy.all();
  private List<Integer> leafSizes = List.of();
  private BuildOptions options = BuildOptions.defaults();
  private Duration budget = Duration.ofSeconds(3);
  private Work work = new Work();

  private Comparison() {}

  /** Returns a comparison of all the built-in strategies. */
  public static Comparison defaults() {
    return new Comparison();
  }

  /**
   * Sets the strategies to compare. One that is listed twice runs once.
   *
   * @throws IllegalArgumentException if there are none, or two have the same name
   */
  public Comparison withStrategies(List<Strategy> strategies) {
    Comparison copy = copy();
    copy.strategies = strategies.stream().distinct().toList();
    long names = strategies.stream().map(Strategy::name).distinct().count();
    if (names == 0 || names < copy.strategies.size()) {
      throw new IllegalArgumentException("give at least one strategy, and each its own name");
    }
    return copy;
  }

  /**
   * Runs each strategy with each of these leaf sizes. With none, it uses that of the options.
   *
   * @throws IllegalArgumentException if a size is below 1
   */
  public Comparison withLeafSizes(List<Integer> leafSizes) {
    Comparison copy = copy();
    copy.leafSizes =
        leafSizes.stream().map(k -> options.withLeafSize(k).leafSize()).distinct().toList();
    return copy;
  }

  /**
   * Sets all of the builds' options but the strategy. Their progress listener hears of the whole
   * comparison.
   */
  public Comparison withOptions(BuildOptions options) {
    Comparison copy = copy();
    copy.options = Objects.requireNonNull(options);
    return copy;
  }

  /**
   * Sets about how long each tree is measured, by default 3 seconds. A slow tree gets an even
   * sample of the rays, and a smaller frame. Each tree's first build is finished whatever it takes.
   *
   * @throws IllegalArgumentException unless the budget is above zero and at most an hour
   */
  public Comparison withBudget(Duration budget) {
    if (!budget.isPositive() || budget.compareTo(MAX_BUDGET) > 0) {
      throw new IllegalArgumentException("the budget must be above 0 and at most 3600 seconds");
    }
    Comparison copy = copy();
    copy.budget = budget;
    return copy;
  }

  /**
   * Times the closest hits of these rays, as the set "custom", in place of the primary, diffuse and
   * shadow rays. They must not change while the comparison runs.
   *
   * @throws IllegalArgumentException if there are no rays
   */
  public Comparison withRays(Rays rays) {
    if (rays.size() == 0) {
      throw new IllegalArgumentException("there are no rays to compare with");
    }
    Comparison copy = copy();
    copy.work.rays = rays;
    copy.work.anyHit = false;
    return copy;
  }

  /** Takes rays as {@link #withRays} does, but times whether they hit anything. */
  public Comparison withAnyHitRays(Rays rays) {
    Comparison copy = withRays(rays);
    copy.work.anyHit = true;
    return copy;
  }

  /**
   * Makes the primary rays one view from this place, in place of four all round.
   *
   * @throws IllegalArgumentException if the point is not finite
   */
  public Comparison withEye(double x, double y, double z) {
    Comparison copy = copy();
    copy.work.eye = finite(x, y, z);
    return copy;
  }

  /**
   * Makes the primary rays one view of this point. With an eye, the default is the mesh's middle.
   *
   * @throws IllegalArgumentException if the point is not finite
   */
  public Comparison withLookAt(double x, double y, double z) {
    Comparison copy = copy();
    copy.work.lookAt = finite(x, y, z);
    return copy;
  }

  /** Also times a picture of each tree. It plays no part in the ranking. */
  public Comparison withPainter(Painter painter) {
    Comparison copy = copy();
    copy.work.painter = Objects.requireNonNull(painter);
    return copy;
  }

  /**
   * Builds, checks and times every tree.
   *
   * @throws IllegalArgumentException if {@link Baker#bake(Mesh, BuildOptions)} refuses the mesh, or
   *     a camera that was given has no direction or sees nothing
   */
  public ComparisonReport run(Mesh mesh) {
    List<BuildOptions> builds = new ArrayList<>();
    for (Strategy strategy : strategies) {
      for (int leafSize : leafSizes.isEmpty() ? List.of(options.leafSize()) : leafSizes) {
        builds.add(options.withStrategy(strategy).withLeafSize(leafSize));
      }
    }
    try (Tournament tournament = new Tournament(mesh, budget, options)) {
      return tournament.run(builds, work);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double[] finite(double... point) {
    if (!Arrays.stream(point).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("the camera's points must be finite");
    }
    return point;
  }

  private Comparison copy() {
    Comparison copy = new Comparison();
    copy.strategies = strategies;
    copy.leafSizes = leafSizes;
    copy.options = options;
    copy.budget = budget;
    copy.work = work.copy();
    return copy;
  }
}
