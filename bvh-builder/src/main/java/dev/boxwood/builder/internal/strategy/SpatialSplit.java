package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.strategy.Bins.Split;
import dev.boxwood.builder.internal.tree.Box;
import dev.boxwood.builder.internal.tree.PackedBoxes;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.Range;
import java.util.List;

/** The search for a plane that cuts one node's triangles, and the cut. */
final class SpatialSplit {
  private static final int MAX_BINS = Integer.getInteger("sbins", 16);

  private final Range range;
  private final int[] records;
  private final Clipper clipper;
  private final Bins bins;
  private final int binCount;
  private final Box box = new Box();

  SpatialSplit(Pairs pairs, Range range) {
    this.range = range;
    records = range.records;
    clipper = new Clipper(pairs);
    binCount = Math.min(MAX_BINS, 4 + range.size() / 8);
    bins = new Bins(range.box(), binCount);
  }

  /** Returns the two sides of the best plane, or nothing if it is too dear or over the budget. */
  List<Range> cutIfBelow(double limit, LeafCost cost) {
    for (int axis = 0; axis < 3; axis++) {
      if (range.box().side(axis) > 0) {
        bin(axis);
      }
    }
    Split split = bins.best(cost);
    if (split == null
        || split.cost() >= limit
        || split.leftCount() + split.rightCount() - range.size() > range.spare) {
      return List.of();
    }
    return cut(split);
  }

  private void bin(int axis) {
    float[] planes = new float[binCount];
    for (int bin = 1; bin < binCount; bin++) {
      planes[bin] = bins.start(axis, bin);
    }
    int[] piece = new int[PackedBoxes.STRIDE];
    for (int at = range.begin; at < range.end; at += PackedBoxes.STRIDE) {
      float low = PackedBoxes.unpack(records[at + axis]);
      // A box that only touches a plane from below does not cross it.
      float high = Math.nextDown(PackedBoxes.unpack(records[at + PackedBoxes.HIGH + axis]));
      int first = bins.binOf(axis, low);
      int last = bins.binOf(axis, Math.max(low, high));
      bins.count(axis, first, last);
      if (first == last) {
        bins.grow(axis, first, records, at);
        continue;
      }
      PackedBoxes.read(records, at, box);
      clipper.load(records[at + Range.ITEM]);
      for (int bin = first; bin < last; bin++) {
        clipper.cut(box, axis, planes[bin + 1]);
        grow(axis, bin, clipper.below, piece);
        box.set(clipper.above);
      }
      grow(axis, last, box, piece);
    }
  }

  private void grow(int axis, int bin, Box part, int[] piece) {
    if (!part.isEmpty()) {
      PackedBoxes.write(piece, 0, part);
      bins.grow(axis, bin, piece, 0);
    }
  }

  /** Leaves the left side in place, where it fits, and gives the right an array of its own. */
  private List<Range> cut(Split split) {
    int axis = split.axis();
    float plane = bins.start(axis, split.bin());
    int[] right = new int[split.rightCount() * PackedBoxes.STRIDE];
    int leftEnd = range.begin;
    int rightEnd = 0;
    for (int at = range.begin; at < range.end; at += PackedBoxes.STRIDE) {
      PackedBoxes.read(records, at, box);
      int item = records[at + Range.ITEM];
      Side side =
          box.min(axis) >= plane
              ? Side.RIGHT
              : box.max(axis) <= plane ? Side.LEFT : place(item, split, plane);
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
  private Side place(int item, Split split, float plane) {
    clipper.load(item);
    clipper.cut(box, split.axis(), plane);
    if (clipper.below.isEmpty() || clipper.above.isEmpty()) {
      return clipper.above.isEmpty() ? Side.LEFT : Side.RIGHT;
    }
    Box left = split.left();
    Box right = split.right();
    double leftWhole = (left.areaWith(box) - left.area()) * split.leftCount() - right.area();
    double rightWhole = (right.areaWith(box) - right.area()) * split.rightCount() - left.area();
    if (Math.min(leftWhole, rightWhole) >= 0) {
      return Side.BOTH;
    }
    (leftWhole < rightWhole ? left : right).grow(box);
    return leftWhole < rightWhole ? Side.LEFT : Side.RIGHT;
  }

  private static int put(Box box, int item, int[] records, int at) {
    PackedBoxes.write(records, at, box);
    records[at + Range.ITEM] = item;
    return at + PackedBoxes.STRIDE;
  }
}
