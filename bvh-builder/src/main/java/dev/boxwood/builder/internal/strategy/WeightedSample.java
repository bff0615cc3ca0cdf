package dev.boxwood.builder.internal.strategy;

import static dev.boxwood.runtime.internal.sah.PackedBoxes.STRIDE;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.side;

import dev.boxwood.runtime.internal.sah.Range;
import java.util.Arrays;

/**
 * Stands some records in for a large node, with counts that stay true: each record's key is how
 * many others it stands for. Unlike {@link Sampling} it reads the whole node, and so can keep every
 * record that is long for this node, which are those that a cut would help.
 */
final class WeightedSample {
  private static final int LEAST_SIZE = 1024;
  private static final int LONGEST_STEP = 16;

  /** A record is long when its three sides add up to this share of the node's longest. */
  private static final float LONG = 0.125f;

  private WeightedSample() {}

  /** Returns a sample of a range, or the range itself if it is small. */
  static Range of(Range range) {
    int step = Math.min(LONGEST_STEP, range.size() / LEAST_SIZE);
    if (step < 2) {
      return range;
    }
    float longSides = LONG * range.box().longestSide();
    int[] records = range.records;
    int[] copy = new int[2 * (range.size() / step) * STRIDE];
    int end = 0;
    int skip = 0;
    int random = 1;
    for (int at = range.begin; at < range.end; at += STRIDE) {
      boolean isLong =
          side(records, at, 0) + side(records, at, 1) + side(records, at, 2) > longSides;
      if (isLong || skip-- == 0) {
        if (end == copy.length) {
          copy = Arrays.copyOf(copy, (int) Math.min(2L * end, range.end - range.begin));
        }
        System.arraycopy(records, at, copy, end, STRIDE);
        if (!isLong) {
          // A varying step, lest it fall in with the rows of a grid.
          random = random * 0x2c9277b5 + 1;
          skip = step / 2 + (random >>> 16) % step;
          copy[end + Range.KEY] = skip;
        }
        end += STRIDE;
      }
    }
    return new Range(copy, 0, end);
  }
}
