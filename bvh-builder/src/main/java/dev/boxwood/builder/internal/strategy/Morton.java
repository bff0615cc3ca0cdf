package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.Arrays;
import java.util.List;

/**
 * Sorts along a Morton curve and splits where the highest bit of the code changes (Lauterbach et
 * al., 2009). Records that share a code get a finer curve of their own, so one stray vertex far
 * away does not put all the rest in one cell.
 */
public final class Morton {
  private static final int AXIS_BITS = 10;
  private static final int SPAN = 1 << 14;
  private static final int LEAST_FOR_RADIX_SORT = 256;

  private Morton() {}

  public static Node build(Job job) {
    return TopDown.build(job, job.lanes(), Morton::split);
  }

  private static List<Range> split(Range range) {
    int low = 0;
    int high = range.size() - 1;
    if (code(range, low) == code(range, high)) {
      sort(range);
    }
    int bit = Integer.highestOneBit(code(range, low) ^ code(range, high));
    if (bit == 0) {
      return List.of();
    }
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if ((code(range, middle) & bit) == 0) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return range.cut(range.at(high));
  }

  /** Sorts records, and again each run of them that shares a code. */
  static void sortFinely(Range range) {
    sort(range);
    for (int first = 0, end = 1; first < range.size(); first = end++) {
      while (end < range.size() && code(range, end) == code(range, first)) {
        end++;
      }
      if (end - first > 2 && end - first < range.size()) {
        sortFinely(new Range(range.records, range.at(first), range.at(end)));
      }
    }
  }

  private static int code(Range range, int index) {
    return range.records[range.at(index) + Range.KEY];
  }

  private static void sort(Range range) {
    Box centers = range.centers();
    long[] keys = new long[range.size()];
    Parallel.forBlocks(
        keys.length, SPAN, (span, begin, end) -> encode(range, centers, keys, begin, end));
    long[] sorted = sortByCode(keys);
    int[] before = Arrays.copyOfRange(range.records, range.begin, range.end);
    Parallel.forBlocks(
        keys.length, SPAN, (span, begin, end) -> gather(before, sorted, range, begin, end));
  }

  /** Makes keys with the code in the high half and the record's index in the low. */
  private static void encode(Range range, Box centers, long[] keys, int begin, int end) {
    // One scale for all axes keeps the cells cubes.
    double side = centers.longestSide();
    double scale = side > 0 ? ((1 << AXIS_BITS) - 0.01) / side : 0;
    for (int i = begin; i < end; i++) {
      long code = 0;
      for (int axis = 0; axis < 3; axis++) {
        code |=
            spread((int) ((range.center(range.at(i), axis) - centers.min(axis)) * scale)) << axis;
      }
      keys[i] = code << 32 | i;
    }
  }

  /** Puts two zeros between each two of ten bits. */
  private static long spread(long bits) {
    bits = (bits | bits << 16) & 0x030000ff;
    bits = (bits | bits << 8) & 0x0300f00f;
    bits = (bits | bits << 4) & 0x030c30c3;
    return (bits | bits << 2) & 0x09249249;
  }

  private static long[] sortByCode(long[] keys) {
    if (keys.length < LEAST_FOR_RADIX_SORT) {
      Arrays.sort(keys);
      return keys;
    }
    long[] other = new long[keys.length];
    sortByDigit(keys, other, 32);
    sortByDigit(other, keys, 32 + AXIS_BITS);
    sortByDigit(keys, other, 32 + 2 * AXIS_BITS);
    return other;
  }

  private static void sortByDigit(long[] keys, long[] sorted, int shift) {
    Pool.checkStopped();
    int mask = (1 << AXIS_BITS) - 1;
    int[] starts = new int[mask + 2];
    for (long key : keys) {
      starts[((int) (key >>> shift) & mask) + 1]++;
    }
    for (int digit = 0; digit < mask; digit++) {
      starts[digit + 1] += starts[digit];
    }
    for (long key : keys) {
      sorted[starts[(int) (key >>> shift) & mask]++] = key;
    }
  }

  private static void gather(int[] before, long[] keys, Range range, int begin, int end) {
    for (int i = begin; i < end; i++) {
      int from = (int) keys[i] * PackedBoxes.STRIDE;
      System.arraycopy(before, from, range.records, range.at(i), PackedBoxes.STRIDE);
      range.records[range.at(i) + Range.KEY] = (int) (keys[i] >>> 32);
    }
  }
}
