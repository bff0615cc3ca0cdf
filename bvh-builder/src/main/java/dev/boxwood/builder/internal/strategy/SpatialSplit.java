package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.strategy.Bins.Split;
import dev.boxwood.builder.internal.tree.Box;
import dev.boxwood.builder.internal.tree.PackedBoxes;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.Range;
import java.util.List;

/** The search for a plane that cuts one node's triangles, and the cut. */
final class SpatialSplit {
  private static final int MAX_BINS = 16;

  private final Range range;
  private final int[] records;
  private final Clipper clipper;
  private final int binCount;
  private final Box box = new Box();

  SpatialSplit(Pairs pairs, Range range) {
    this.range = range;
    records = range.records;
    clipper = new Clipper(pairs);
    binCount = Math.min(MAX_BINS, 4 + range.size() / 8);
  }

  /** Returns the two sides of the best plane, or nothing if it is too dear or over the budget. */
  List<Range> cutIfBelow(double limit, LeafCost cost) {
    Split split = null;
    for (int axis = 0; axis < 3; axis++) {
      if (range.box().side(axis) > 0) {
        split = Split.cheaper(split, bin(axis).best(cost));
      }
    }
    if (split == null
        || split.cost() >= limit
        || split.leftCount() + split.rightCount() - range.size() > range.spare) {
      return List.of();
    }
    return cut(split);
  }

  private Bins bin(int axis) {
    Bins bins = new Bins(range.box(), axis, binCount);
    float[] planes = new float[binCount];
    for (int bin = 1; bin < binCount; bin++) {
      planes[bin] = bins.start(bin);
    }
    int[] piece = new int[PackedBoxes.STRIDE];
    for (int at = range.begin; at < range.end; at += PackedBoxes.STRIDE) {
      float low = PackedBoxes.unpack(records[at + axis]);
      // A box that only touches a plane from below does not cross it.
      float high = Math.nextDown(PackedBoxes.unpack(records[at + PackedBoxes.HIGH + axis]));
      int first = bins.binOf(low);
      int last = bins.binOf(Math.max(low, high));
      bins.count(first, last);
      if (first == last) {
        bins.grow(first, records, at);
        continue;
      }
      PackedBoxes.read(records, at, box);
      clipper.load(records[at + Range.ITEM]);
      for (int bin = first; bin < last; bin++) {
        clipper.cut(box, axis, planes[bin + 1]);
        grow(bins, bin, clipper.below, piece);
        box.set(clipper.above);
      }
      grow(bins, last, box, piece);
    }
    return bins;
  }

  private static void grow(Bins bins, int bin, Box part, int[] piece) {
    if (!part.isEmpty()) {
      PackedBoxes.write(piece, 0, part);
      bins.grow(bin, piece, 0);
    }
  }

  /** Leaves the left side in place, where it fits, and gives the right an array of its own. */
  private List<Range> cut(Split split) {
    int axis = split.axis();
    float plane = split.plane();
    Balance balance =
        new Balance(split.left(), split.leftCount(), split.right(), split.rightCount());
    int[] right = new int[split.rightCount() * PackedBoxes.STRIDE];
    int leftEnd = range.begin;
    int rightEnd = 0;
    for (int at = range.begin; at < range.end; at += PackedBoxes.STRIDE) {
      PackedBoxes.read(records, at, box);
      int item = records[at + Range.ITEM];
      Side side =
          box.min(axis) >= plane
              ? Side.RIGHT
              : box.max(axis) <= plane ? Side.LEFT : place(item, axis, plane, balance);
      if (side != Side.RIGHT) {
        leftEnd = put(side == Side.BOTH ? clipper.below : box, item, records, leftEnd);
      }
      if (side != Side.LEFT) {
        rightEnd = put(side == Side.BOTH ? clipper.above : box, item, right, rightEnd);
      }
    }
    // If one side is empty nothing was cut, and the range is as it was.
    return leftEnd == range.begin || rightEnd == 0
        ? List.of()
        : List.of(new Range(records, range.begin, leftEnd), new Range(right, 0, rightEnd));
  }

  private enum Side {
    LEFT,
    RIGHT,
    BOTH
  }

  /** Cuts a record that crosses the plane, unless it is cheaper whole on one side. */
  private Side place(int item, int axis, float plane, Balance balance) {
    clipper.load(item);
    clipper.cut(box, axis, plane);
    if (clipper.below.isEmpty() || clipper.above.isEmpty()) {
      return clipper.above.isEmpty() ? Side.LEFT : Side.RIGHT;
    }
    return balance.cheapestFor(box);
  }

  /** The two sides as they grow by the records that are kept whole. */
  private record Balance(Box left, int leftCount, Box right, int rightCount) {
    Side cheapestFor(Box box) {
      double leftWhole = (left.areaWith(box) - left.area()) * leftCount - right.area();
      double rightWhole = (right.areaWith(box) - right.area()) * rightCount - left.area();
      if (Math.min(leftWhole, rightWhole) >= 0) {
        return Side.BOTH;
      }
      (leftWhole < rightWhole ? left : right).grow(box);
      return leftWhole < rightWhole ? Side.LEFT : Side.RIGHT;
    }
  }

  private static int put(Box box, int item, int[] records, int at) {
    PackedBoxes.write(records, at, box);
    records[at + Range.ITEM] = item;
    return at + PackedBoxes.STRIDE;
  }
}
