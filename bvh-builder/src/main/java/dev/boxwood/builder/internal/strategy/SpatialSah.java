package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.LaneBatch;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.Splitter;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.sah.Bins;
import dev.boxwood.runtime.internal.sah.Bins.Split;
import dev.boxwood.runtime.internal.sah.LeafCost;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.List;

/**
 * The surface area heuristic with spatial splits (Stich, Friedrich and Dietrich, 2009): where the
 * best two groups of triangles overlap, a plane that cuts triangles in two may do better.
 */
public final class SpatialSah implements Splitter {
  /** Copies may double the records, up to as many as a file is sure to have room for. */
  private static final int MAX_RECORDS = 130_000_000;

  /** Cutting is tried only where the groups overlap by this share of the node's area. */
  private static final double LEAST_OVERLAP = 0.01;

  /** Even well-shaped records overlap by this share divided by their number, and gain nothing. */
  private static final double USUAL_OVERLAP = 3;

  /** Cutting must lower the cost to this share, since its copies also cost memory. */
  private static final double WORST_COST = 0.97;

  /** No cut is sought across a side that is shorter than this share of the longest. */
  private static final float SHORTEST_AXIS = 0.5f;

  /** A leaf with the area of this many mean triangles takes enough rays to be worth more work. */
  private static final int LARGE_LEAF = 64;

  /** A leaf with this share of the mesh's area is taken apart even if its lanes are slanted. */
  private static final double HUGE_LEAF = 0.01;

  /** Lanes whose boxes add up to this many times their leaf's overlap too much to be parted. */
  private static final double TANGLED = 3;

  private static final int MAX_CUT_BINS = 16;

  private final Pairs pairs;
  private final double largeArea;
  private final BinnedSah byObject;
  private final LeafCost cost;

  private SpatialSah(Job job) {
    pairs = job.pairs();
    largeArea = LARGE_LEAF * job.meanTriangleArea();
    byObject = new BinnedSah(job);
    cost = new LeafCost(job.blockLanes(), true);
  }

  public static Node build(Job job) {
    Range all = job.lanes();
    all.spare = Math.clamp(MAX_RECORDS - all.size(), 0, all.size());
    return TopDown.build(job, all, new SpatialSah(job));
  }

  @Override
  public List<Range> split(Range range) {
    Range judged = WeightedSample.of(range);
    int bins = Math.min(Bins.MAX_COUNT, 8 + range.size() / 4);
    Split groups = Bins.search(judged, 0, bins, cost);
    Box box = judged.box();
    List<Range> sides = List.of();
    if (groups == null) {
      double whole = cost.of(box.area(), range.size());
      sides = cut(range, judged, box.longestAxis(), WORST_COST * whole);
    } else if (overlap(groups) > (LEAST_OVERLAP + USUAL_OVERLAP / range.size()) * box.area()) {
      sides = cut(range, judged, groups.axis(), WORST_COST * groups.cost());
    }
    return shareSpare(range, sides.isEmpty() ? BinnedSah.apply(range, groups) : sides);
  }

  @Override
  public List<Range> splitLeaf(Range range) {
    List<Range> sides = byObject.splitLeaf(range);
    Box box = range.box();
    if (sides.isEmpty() && box.area() > largeArea) {
      sides = cut(range, range, box.longestAxis(), cost.toBeatLeaf(box.area(), range.size()));
      if (sides.isEmpty() && partsWell(range)) {
        sides = takeApart(range);
      }
    }
    return shareSpare(range, sides);
  }

  /** Whether the lanes of a large leaf leave room between them, as walls do and slivers do not. */
  private boolean partsWell(Range range) {
    Box box = range.box();
    Box lane = new Box();
    double areas = 0;
    double volumes = 0;
    for (int i = 0; i < range.size(); i++) {
      PackedBoxes.read(range.records, range.at(i), lane);
      areas += lane.area();
      volumes += lane.volume();
    }
    boolean huge = box.area() > HUGE_LEAF * pairs.mesh.surfaceArea;
    return areas < TANGLED * box.area() && (huge || volumes <= box.volume() / 2);
  }

  /**
   * Splits a large leaf although one split gains nothing, as a room's box is no smaller for the
   * loss of one wall. Widening joins the lanes again where they were better together.
   */
  private static List<Range> takeApart(Range range) {
    Split split = Bins.search(range, 0, LeafLayout.LANES, LeafCost.BY_LANE);
    return split == null ? range.halve() : BinnedSah.apply(range, split);
  }

  /** Cuts a range at the best plane for its sample, if that costs less than a limit. */
  private List<Range> cut(Range range, Range judged, int likelyAxis, double limit) {
    if (range.spare == 0) {
      return List.of();
    }
    int binCount = Math.min(MAX_CUT_BINS, 4 + range.size() / 8);
    Box box = judged.box();
    LaneBatch batch = Chopper.batchFor(pairs, judged);
    Split best = null;
    for (int axis = 0; axis < 3; axis++) {
      float side = box.side(axis);
      if (side > 0 && (axis == likelyAxis || side >= SHORTEST_AXIS * box.longestSide())) {
        best = Split.cheaper(best, Chopper.chop(batch, judged, axis, binCount).best(cost));
      }
    }
    return best == null || best.cost() >= limit ? List.of() : SpatialSplit.cut(pairs, range, best);
  }

  /** Returns the area of the sides' overlap, without the cross-section that a cut would keep. */
  private static double overlap(Split groups) {
    Box both = groups.left();
    both.intersect(groups.right());
    int axis = groups.axis();
    double around = both.side((axis + 1) % 3) + both.side((axis + 2) % 3);
    return both.isEmpty() ? 0 : both.side(axis) * around;
  }

  /** Hands the budget down, so that no subtree's result depends on when another was built. */
  private static List<Range> shareSpare(Range range, List<Range> sides) {
    if (sides.size() == 2) {
      Range left = sides.getFirst();
      Range right = sides.getLast();
      int spare = range.spare - (left.size() + right.size() - range.size());
      left.spare = (int) (spare * (need(left) / (need(left) + need(right))));
      right.spare = spare - left.spare;
    }
    return sides;
  }

  /** More records need more cuts, and so do longer ones. */
  private static double need(Range range) {
    return range.size() * Math.sqrt(range.box().area());
  }
}
