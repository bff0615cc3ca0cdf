package dev.boxwood.builder.internal.strategy;

import static dev.boxwood.builder.internal.tree.PackedBoxes.STRIDE;

import dev.boxwood.builder.internal.tree.Box;
import dev.boxwood.builder.internal.tree.PackedBoxes;
import org.jspecify.annotations.Nullable;

/**
 * Equal slabs along each axis of a box, and the search for the plane between two of them that has
 * the least surface area heuristic. Each bin has a box and counts the records that begin and end in
 * it; a record that is binned by its centre does both in one.
 */
final class Bins {
  private static final int BEGUN = 6;
  private static final int ENDED = 7;

  /** A plane, with what lies on each side. The cost is area times leaf steps, summed. */
  record Split(
      int axis, int bin, double cost, Box left, int leftCount, Box right, int rightCount) {}

  private final Box span;
  private final int count;
  private final int[] words;
  private final double[] scales = new double[3];
  private final double[] lows = new double[3];

  Bins(Box span, int count) {
    this.span = span;
    this.count = count;
    words = new int[3 * count * STRIDE];
    for (int at = 0; at < words.length; at += STRIDE) {
      PackedBoxes.clear(words, at);
    }
    for (int axis = 0; axis < 3; axis++) {
      lows[axis] = span.min(axis);
      double side = span.max(axis) - lows[axis];
      scales[axis] = side > 0 ? count * (1 - 0x1p-40) / side : 0;
    }
  }

  /** Returns the bin of a coordinate inside the span. */
  int binOf(int axis, float coordinate) {
    // Adding 1.5 * 2^52 leaves the rounded number in the low bits, without a cast's range checks.
    double place = (coordinate - lows[axis]) * scales[axis];
    return (int) Double.doubleToRawLongBits(place - 0.5 + 0x1.8p52);
  }

  /** Returns the least coordinate that is in a bin or beyond it. */
  float start(int axis, int bin) {
    float plane = (float) (lows[axis] + bin / scales[axis]);
    // Near zero the floats are so dense that stepping through them could take for ever.
    int low = PackedBoxes.pack(plane) - 1;
    int high = low + 2;
    if (binOf(axis, PackedBoxes.unpack(low)) >= bin
        || binOf(axis, PackedBoxes.unpack(high)) < bin) {
      low = PackedBoxes.pack(span.min(axis));
      high = PackedBoxes.pack(span.max(axis));
    }
    while (high - low != 1) {
      int middle = (int) (((long) low + high) >> 1);
      if (binOf(axis, PackedBoxes.unpack(middle)) < bin) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return PackedBoxes.unpack(high);
  }

  /** Bins records by their centres, on all axes. */
  void addByCenter(int[] records, int begin, int end) {
    for (int axis = 0; axis < 3; axis++) {
      if (scales[axis] > 0) {
        addByCenter(records, begin, end, axis);
      }
    }
  }

  private void addByCenter(int[] records, int begin, int end, int axis) {
    for (int at = begin; at < end; at += STRIDE) {
      int bin = address(axis, binOf(axis, PackedBoxes.center(records, at, axis)));
      PackedBoxes.grow(words, bin, records, at);
      words[bin + BEGUN]++;
      words[bin + ENDED]++;
    }
  }

  void grow(int axis, int bin, int[] boxes, int at) {
    PackedBoxes.grow(words, address(axis, bin), boxes, at);
  }

  void count(int axis, int firstBin, int lastBin) {
    words[address(axis, firstBin) + BEGUN]++;
    words[address(axis, lastBin) + ENDED]++;
  }

  void addAll(Bins other) {
    for (int at = 0; at < words.length; at += STRIDE) {
      accumulate(words, at, other.words, at);
    }
  }

  /** Returns the cheapest plane that has records on both sides, if there is one. */
  @Nullable Split best(LeafCost cost) {
    double least = Double.POSITIVE_INFINITY;
    int bestAxis = -1;
    int bestBin = 0;
    double[] rightCosts = new double[count];
    int[] sum = new int[STRIDE];
    for (int axis = 0; axis < 3; axis++) {
      if (scales[axis] == 0) {
        continue;
      }
      PackedBoxes.clear(sum, 0);
      for (int bin = count - 1; bin > 0; bin--) {
        accumulate(sum, 0, words, address(axis, bin));
        rightCosts[bin] = cost.of(PackedBoxes.area(sum, 0), sum[ENDED]);
      }
      PackedBoxes.clear(sum, 0);
      for (int bin = 1; bin < count; bin++) {
        accumulate(sum, 0, words, address(axis, bin - 1));
        // An empty side has an infinite area and no steps, so its cost is NaN, which never wins.
        double both = cost.of(PackedBoxes.area(sum, 0), sum[BEGUN]) + rightCosts[bin];
        if (both < least) {
          least = both;
          bestAxis = axis;
          bestBin = bin;
        }
      }
    }
    if (bestAxis < 0) {
      return null;
    }
    Box left = new Box();
    Box right = new Box();
    int leftCount = total(bestAxis, 0, bestBin, sum, left)[BEGUN];
    int rightCount = total(bestAxis, bestBin, count, sum, right)[ENDED];
    return new Split(bestAxis, bestBin, least, left, leftCount, right, rightCount);
  }

  private int[] total(int axis, int from, int to, int[] sum, Box box) {
    PackedBoxes.clear(sum, 0);
    for (int bin = from; bin < to; bin++) {
      accumulate(sum, 0, words, address(axis, bin));
    }
    PackedBoxes.read(sum, 0, box);
    return sum;
  }

  private static void accumulate(int[] sums, int at, int[] bins, int binAt) {
    PackedBoxes.grow(sums, at, bins, binAt);
    sums[at + BEGUN] += bins[binAt + BEGUN];
    sums[at + ENDED] += bins[binAt + ENDED];
  }

  private int address(int axis, int bin) {
    return (axis * count + bin) * STRIDE;
  }
}
