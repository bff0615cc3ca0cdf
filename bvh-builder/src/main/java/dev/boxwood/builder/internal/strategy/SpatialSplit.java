package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.runtime.internal.sah.Bins.Split;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.List;

/** Divides one node at a plane, and cuts the triangles that cross it. */
final class SpatialSplit {
  private final Range range;
  private final int[] records;
  private final Clipper clipper;
  private final Box box = new Box();

  private SpatialSplit(Pairs pairs, Range range) {
    this.range = range;
    records = range.records;
    clipper = new Clipper(pairs);
  }

  /** Returns the two sides, or nothing if one is empty or the copies may be over the budget. */
  static List<Range> cut(Pairs pairs, Range range, Split split) {
    int axis = split.axis();
    int plane = PackedBoxes.pack(split.plane());
    int above = 0;
    int crossing = 0;
    for (int at = range.begin + axis; at < range.end; at += PackedBoxes.STRIDE) {
      int beginsAbove = range.records[at] >= plane ? 1 : 0;
      above += beginsAbove;
      crossing += range.records[at + PackedBoxes.HIGH] > plane ? 1 - beginsAbove : 0;
    }
    return crossing > range.spare
        ? List.of()
        : new SpatialSplit(pairs, range).distribute(split, above + crossing);
  }

  /** Leaves the left side in place, where it fits, and gives the right an array of its own. */
  private List<Range> distribute(Split split, int mostOnRight) {
    int axis = split.axis();
    float plane = split.plane();
    int packed = PackedBoxes.pack(plane);
    Balance balance =
        new Balance(split.left(), split.leftCount(), split.right(), split.rightCount());
    int[] right = new int[mostOnRight * PackedBoxes.STRIDE];
    int leftEnd = range.begin;
    int rightEnd = 0;
    for (int at = range.begin; at < range.end; at += PackedBoxes.STRIDE) {
      PackedBoxes.read(records, at, box);
      int item = records[at + Range.ITEM];
      Side side =
          records[at + axis] >= packed
              ? Side.RIGHT
              : records[at + PackedBoxes.HIGH + axis] <= packed
                  ? Side.LEFT
                  : place(item, axis, plane, balance);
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
    Pool.checkStopped();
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
