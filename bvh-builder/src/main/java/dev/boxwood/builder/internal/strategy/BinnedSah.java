package dev.boxwood.builder.internal.strategy;

import static dev.boxwood.runtime.internal.sah.PackedBoxes.STRIDE;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.Splitter;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.runtime.internal.sah.Bins;
import dev.boxwood.runtime.internal.sah.Bins.Split;
import dev.boxwood.runtime.internal.sah.LeafCost;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The binned surface area heuristic (Wald, 2007), with shortcuts that cost little in quality. */
public final class BinnedSah implements Splitter {
  /** An axis is skipped when the centres spread on it less than this share of the most. */
  private static final float SHORTEST_AXIS = 0.75f;

  /** Records whose boxes add up to this share of their leaf's area leave no gap worth a split. */
  private static final double DENSE = 0.7;

  private final LeafCost cost;

  BinnedSah(Job job) {
    cost = new LeafCost(job.blockLanes(), false);
  }

  public static Node build(Job job) {
    Range all = job.lanes();
    Sampling.findGiants(all, job.pairs().mesh.surfaceArea);
    return TopDown.build(job, all, new BinnedSah(job));
  }

  @Override
  public List<Range> split(Range range) {
    boolean sampled = Sampling.pays(range);
    Range judged = sampled ? Sampling.sample(range) : range;
    Split split =
        Bins.search(judged, SHORTEST_AXIS, bins(judged), sampled ? LeafCost.BY_LANE : cost);
    return split != null && sampled
        ? Sampling.partition(range, split.axis(), split.plane())
        : apply(range, split);
  }

  @Override
  public List<Range> splitLeaf(Range range) {
    double area = range.box().area();
    double toBeat = cost.toBeatLeaf(area, range.size());
    if (toBeat < area && sumOfAreas(range) > DENSE * area) {
      return List.of();
    }
    Split split = Bins.search(range, SHORTEST_AXIS, bins(range), cost);
    return split != null && split.cost() < toBeat ? apply(range, split) : List.of();
  }

  private static int bins(Range range) {
    return Math.min(Bins.MAX_COUNT, 4 + range.size() / 8);
  }

  private static double sumOfAreas(Range range) {
    double sum = 0;
    for (int at = range.begin; at < range.end; at += STRIDE) {
      sum += PackedBoxes.area(range.records, at);
    }
    return sum;
  }

  static List<Range> apply(Range range, @Nullable Split split) {
    return split == null ? List.of() : range.partition(split.axis(), split.plane());
  }
}
