package dev.boxwood.builder.internal.strategy;

import static dev.boxwood.runtime.internal.sah.PackedBoxes.STRIDE;

import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.Arrays;
import java.util.List;

/**
 * Stands a few records in for a large node. A sample would miss the rare giants, such as a room's
 * walls, that decide where its best plane is, so those are followed down the tree and always added.
 */
final class Sampling {
  private static final int LEAST_SIZE = 24;
  private static final int STEP = 32;

  /** A giant's box has this many times the mean area of a record's triangles. */
  private static final double GIANT = 16;

  private Sampling() {}

  static boolean pays(Range range) {
    return range.size() >= 2 * LEAST_SIZE;
  }

  /** Finds the giants of the root, at most one record in eight. */
  static void findGiants(Range all, double surfaceArea) {
    double area = Math.max(GIANT * surfaceArea / all.size(), Double.MIN_NORMAL);
    Range giants = all;
    for (; giants.size() > all.size() / 8; area *= 4) {
      giants = largerThan(area, giants);
    }
    all.giants = giants.size() == 0 ? null : giants;
  }

  private static Range largerThan(double area, Range range) {
    int[] copy = new int[STRIDE];
    int end = 0;
    for (int at = range.begin; at < range.end; at += STRIDE) {
      if (PackedBoxes.area(range.records, at) > area) {
        if (end == copy.length) {
          copy = Arrays.copyOf(copy, (int) Math.min(2L * end, range.end - range.begin));
        }
        System.arraycopy(range.records, at, copy, end, STRIDE);
        end += STRIDE;
      }
    }
    return new Range(copy, 0, end);
  }

  /** Returns copies of a range's giants and of records scattered evenly over it. */
  static Range sample(Range range) {
    int count = LEAST_SIZE + range.size() / STEP;
    Range giants = range.giants;
    int[] copy = new int[(count + (giants == null ? 0 : giants.size())) * STRIDE];
    long step = ((long) range.size() << 32) / count;
    for (int i = 0; i < count; i++) {
      // A varying offset, lest the step fall in with the rows of a grid.
      long place = i * step + (step >>> 16) * ((i * 0x9e3779b9) >>> 16);
      System.arraycopy(range.records, range.at((int) (place >>> 32)), copy, i * STRIDE, STRIDE);
    }
    if (giants != null) {
      System.arraycopy(giants.records, giants.begin, copy, count * STRIDE, giants.size() * STRIDE);
    }
    return new Range(copy, 0, copy.length);
  }

  /** Partitions a range, and hands each side its giants. */
  static List<Range> partition(Range range, int axis, float plane) {
    List<Range> sides = range.partition(axis, plane);
    if (range.giants != null) {
      for (Range giants : range.giants.partition(axis, plane)) {
        boolean below = giants.center(giants.begin, axis) < plane;
        (below ? sides.getFirst() : sides.getLast()).giants = giants;
      }
    }
    return sides;
  }
}
