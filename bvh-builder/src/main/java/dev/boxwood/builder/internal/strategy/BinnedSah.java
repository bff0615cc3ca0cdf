package dev.boxwood.builder.internal.strategy;

import static dev.boxwood.builder.internal.tree.PackedBoxes.STRIDE;

import dev.boxwood.builder.internal.strategy.Bins.Split;
import dev.boxwood.builder.internal.tree.Box;
import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.PackedBoxes;
import dev.boxwood.builder.internal.tree.Range;
import dev.boxwood.builder.internal.tree.Splitter;
import dev.boxwood.builder.internal.tree.TopDown;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The binned surface area heuristic (Wald, 2007). */
public final class BinnedSah implements Splitter {
  /** A node with more records is judged by this many, and one in {@link #SAMPLE_STEP} more. */
  private static final int LEAST_SAMPLE = Integer.getInteger("ls", 48);

  private static final int SAMPLE_STEP = Integer.getInteger("ss", 32);

  /** A quick search skips an axis on which the centres spread less than this share of the most. */
  private static final float SHORTEST_AXIS = Float.parseFloat(System.getProperty("axis", "0.6"));

  private final LeafCost cost;

  BinnedSah(Job job) {
    cost = new LeafCost(job.blockLanes());
  }

  public static Node build(Job job) {
    return TopDown.build(job, job.lanes(), new BinnedSah(job));
  }

  @Override
  public List<Range> split(Range range) {
    int size = range.size();
    Split split =
        size < 2 * LEAST_SAMPLE
            ? search(range, SHORTEST_AXIS, cost)
            : search(
                range.sample(LEAST_SAMPLE + size / SAMPLE_STEP), SHORTEST_AXIS, LeafCost.LINEAR);
    return apply(range, split);
  }

  @Override
  public List<Range> splitLeaf(Range range) {
    double area = range.box().area();
    if (cost.of(area, range.size()) <= area && isDense(range)) {
      return List.of();
    }
    Split split = search(range, 0, cost);
    return split != null && cost.beatsLeaf(split.cost(), area, range.size())
        ? apply(range, split)
        : List.of();
  }

  /** Most leaves are one patch of surface, which no plane improves; this spares them the search. */
  private static boolean isDense(Range range) {
    double sum = 0;
    for (int at = range.begin; at < range.end; at += STRIDE) {
      sum += PackedBoxes.area(range.records, at);
    }
    return sum > 0.7 * range.box().area();
  }

  /** Returns the best plane between centres, on the axes longer than a share of the longest. */
  static @Nullable Split search(Range range, float shortestAxis, LeafCost cost) {
    Box centers = range.centers();
    float shortest = shortestAxis * centers.longestSide();
    Split best = null;
    for (int axis = 0; axis < 3; axis++) {
      if (centers.side(axis) > shortest) {
        Bins bins = new Bins(centers, axis, Math.min(Bins.MAX_COUNT, 4 + range.size() / 8));
        bins.addByCenter(range);
        best = Split.cheaper(best, bins.best(cost));
      }
    }
    return best;
  }

  static List<Range> apply(Range range, @Nullable Split split) {
    return split == null ? List.of() : range.partition(split.axis(), split.plane());
  }
}
