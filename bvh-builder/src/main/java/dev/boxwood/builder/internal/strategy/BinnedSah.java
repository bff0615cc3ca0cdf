package dev.boxwood.builder.internal.strategy;

import static dev.boxwood.builder.internal.tree.PackedBoxes.STRIDE;

import dev.boxwood.builder.internal.Parallel;
import dev.boxwood.builder.internal.strategy.Bins.Split;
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
  private static final int MAX_BINS = 32;
  private static final int TASK_RECORDS = 1 << 15;

  private final LeafCost cost;

  BinnedSah(Job job) {
    cost = new LeafCost(job.blockLanes());
  }

  public static Node build(Job job) {
    return TopDown.build(job, job.lanes(), new BinnedSah(job));
  }

  @Override
  public List<Range> split(Range range) {
    Bins bins = bin(range);
    return apply(range, bins, bins.best(cost));
  }

  @Override
  public List<Range> splitLeaf(Range range) {
    double area = range.box().area();
    if (cost.of(area, range.size()) <= area && isDense(range)) {
      return List.of();
    }
    Bins bins = bin(range);
    Split split = bins.best(cost);
    return split != null && cost.beatsLeaf(split.cost(), area, range.size())
        ? apply(range, bins, split)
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

  Bins bin(Range range) {
    int count = Math.min(MAX_BINS, 4 + range.size() / 8);
    Bins bins = new Bins(range.centers(), count);
    if (range.size() < 2 * TASK_RECORDS) {
      bins.addByCenter(range.records, range.begin, range.end);
      return bins;
    }
    Parallel.forBlocks(
        range.size(),
        TASK_RECORDS,
        (span, begin, end) -> {
          Bins part = new Bins(range.centers(), count);
          part.addByCenter(range.records, range.at(begin), range.at(end));
          synchronized (bins) {
            bins.addAll(part);
          }
        });
    return bins;
  }

  static List<Range> apply(Range range, Bins bins, @Nullable Split split) {
    if (split == null) {
      return List.of();
    }
    List<Range> sides = range.partition(split.axis(), bins.start(split.axis(), split.bin()));
    sides.getFirst().knowBox(split.left());
    sides.getLast().knowBox(split.right());
    return sides;
  }
}
