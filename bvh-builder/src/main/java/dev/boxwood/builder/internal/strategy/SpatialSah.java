package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.strategy.Bins.Split;
import dev.boxwood.builder.internal.tree.Box;
import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.Range;
import dev.boxwood.builder.internal.tree.Splitter;
import dev.boxwood.builder.internal.tree.TopDown;
import java.util.List;

/**
 * The surface area heuristic with spatial splits (Stich, Friedrich and Dietrich, 2009): where the
 * best two groups of triangles overlap, a plane that cuts triangles in two may do better.
 */
public final class SpatialSah implements Splitter {
  static double p(String n, double d) {
    return Double.parseDouble(System.getProperty(n, "" + d));
  }

  /** Copies that spatial splits may add, for each lane of the mesh. */
  private static final double BUDGET = p("budget", 1);

  /** Cutting is tried only where the groups overlap by this share of the node's area. */
  private static final double LEAST_OVERLAP = p("overlap", 0.1);

  /** Cutting must lower the cost to this share, since its copies also cost memory. */
  private static final double WORST_COST = p("worst", 0.9);

  private final Pairs pairs;
  private final BinnedSah byObject;
  private final LeafCost cost;

  private SpatialSah(Job job) {
    pairs = job.pairs();
    byObject = new BinnedSah(job);
    cost = new LeafCost(job.blockLanes());
  }

  public static Node build(Job job) {
    Range all = job.lanes();
    all.spare = (int) (BUDGET * all.size());
    return TopDown.build(job, all, new SpatialSah(job));
  }

  @Override
  public List<Range> split(Range range) {
    Split groups = BinnedSah.search(range, 0, cost);
    List<Range> sides = List.of();
    if (range.spare > 0 && (groups == null || overlaps(groups, range.box()))) {
      double toBeat = groups == null ? cost.of(range.box().area(), range.size()) : groups.cost();
      sides = new SpatialSplit(pairs, range).cutIfBelow(WORST_COST * toBeat, cost);
    }
    return shareSpare(range, sides.isEmpty() ? BinnedSah.apply(range, groups) : sides);
  }

  @Override
  public List<Range> splitLeaf(Range range) {
    return shareSpare(range, byObject.splitLeaf(range));
  }

  private static boolean overlaps(Split groups, Box node) {
    Box both = groups.left();
    both.intersect(groups.right());
    return !both.isEmpty() && both.area() > LEAST_OVERLAP * node.area();
  }

  /** Hands the budget down, so that no subtree's result depends on when another was built. */
  private static List<Range> shareSpare(Range range, List<Range> sides) {
    if (sides.size() == 2) {
      Range left = sides.getFirst();
      Range right = sides.getLast();
      int records = left.size() + right.size();
      int spare = range.spare - (records - range.size());
      left.spare = (int) ((long) spare * left.size() / records);
      right.spare = spare - left.spare;
    }
    return sides;
  }
}
