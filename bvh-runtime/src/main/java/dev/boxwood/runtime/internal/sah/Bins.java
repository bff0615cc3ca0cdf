package dev.boxwood.runtime.internal.sah;

import static dev.boxwood.runtime.internal.sah.PackedBoxes.EMPTY_HIGH;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.EMPTY_LOW;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.STRIDE;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.pack;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.unpack;

import dev.boxwood.runtime.internal.geometry.Box;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Equal slabs along one axis of a box, and the search for the plane between two of them that has
 * the least surface area heuristic. Each bin has a box, and counts the records that begin in it and
 * those that end in it.
 */
public final class Bins {
  public static final int MAX_COUNT = 32;

  private static final int BEGUN = 6;
  private static final int ENDED = 7;
  private static final int[] EMPTY = new int[MAX_COUNT * STRIDE];

  static {
    for (int at = 0; at < EMPTY.length; at += STRIDE) {
      PackedBoxes.clear(EMPTY, at);
    }
  }

  /** The plane at the start of a bin. Its cost is area times leaf steps, summed over both sides. */
  public record Split(Bins bins, int bin, double cost) {
    public static @Nullable Split cheaper(@Nullable Split first, @Nullable Split second) {
      return first == null || (second != null && second.cost < first.cost) ? second : first;
    }

    public int axis() {
      return bins.axis;
    }

    public float plane() {
      return bins.start(bin);
    }

    public Box left() {
      return bins.bound(0, bin);
    }

    public Box right() {
      return bins.bound(bin, bins.count);
    }

    public int leftCount() {
      return bins.total(0, bin, BEGUN);
    }

    public int rightCount() {
      return bins.total(bin, bins.count, ENDED);
    }
  }

  private final int count;
  private final int[] words;
  private final double[] costs;
  private int axis;
  private double low;
  private double high;
  private double scale;

  /** Makes bins that are to be {@linkplain #reset reset} before each use. */
  public Bins(int count) {
    this.count = count;
    words = new int[count * STRIDE];
    costs = new double[count];
  }

  /** The span's side on the axis must not be zero. */
  public Bins(Box span, int axis, int count) {
    this(count);
    reset(axis, span.min(axis), span.max(axis));
  }

  /** Empties the bins, and spreads them between two different coordinates. */
  public void reset(int axis, double low, double high) {
    System.arraycopy(EMPTY, 0, words, 0, words.length);
    this.axis = axis;
    this.low = low;
    this.high = high;
    scale = count * (1 - 0x1p-40) / (high - low);
  }

  /** Returns the best plane between centres, on the axes longer than a share of the longest. */
  public static @Nullable Split search(
      Range range, float shortestAxis, int binCount, LeafCost cost) {
    Box centers = range.centers();
    float longest = centers.longestSide();
    Split best = null;
    for (int axis = 0; axis < 3; axis++) {
      if (centers.side(axis) > 0 && centers.side(axis) >= shortestAxis * longest) {
        Bins bins = new Bins(centers, axis, binCount);
        bins.addByCenter(range);
        best = Split.cheaper(best, bins.best(cost));
      }
    }
    return best;
  }

  public static int[] emptyBoxes(int count) {
    return Arrays.copyOf(EMPTY, count * STRIDE);
  }

  /** Returns the bin of a coordinate inside the span. */
  public int binOf(float coordinate) {
    // Adding 1.5 * 2^52 leaves the rounded number in the low bits, without a cast's range checks.
    return (int) Double.doubleToRawLongBits((coordinate - low) * scale - 0.5 + 0x1.8p52);
  }

  /** Returns the least coordinate that is in a bin, other than the first, or beyond it. */
  public float start(int bin) {
    int before = pack((float) (low + bin / scale)) - 1;
    int within = before + 2;
    // Near zero the floats are so dense that the estimate may be any number of them off.
    if (binOf(unpack(before)) >= bin || binOf(unpack(within)) < bin) {
      before = pack((float) low);
      within = pack((float) high);
    }
    while (within - before != 1) {
      int middle = (int) (((long) before + within) >> 1);
      if (binOf(unpack(middle)) < bin) {
        before = middle;
      } else {
        within = middle;
      }
    }
    return unpack(within);
  }

  /** Adds each record to the bin of its centre. */
  public void addByCenter(Range range) {
    int[] records = range.records;
    for (int at = range.begin; at < range.end; at += STRIDE) {
      addByCenter(records, at, records[at + Range.KEY]);
    }
  }

  /** Adds a box, and the others that it stands for in a sample, to the bin of its centre. */
  public void addByCenter(int[] boxes, int at, int others) {
    int bin = binOf(PackedBoxes.center(boxes, at, axis));
    grow(bin, boxes, at);
    count(bin, bin, others);
  }

  public void grow(int bin, int[] boxes, int at) {
    PackedBoxes.grow(words, bin * STRIDE, boxes, at);
  }

  /** Makes a bin's box reach a packed point. */
  public void grow(int bin, int x, int y, int z) {
    PackedBoxes.grow(words, bin * STRIDE, 0, x);
    PackedBoxes.grow(words, bin * STRIDE, 1, y);
    PackedBoxes.grow(words, bin * STRIDE, 2, z);
  }

  /** Counts a record and the others that it stands for in a sample. */
  public void count(int firstBin, int lastBin, int others) {
    words[firstBin * STRIDE + BEGUN] += 1 + others;
    words[lastBin * STRIDE + ENDED] += 1 + others;
  }

  /** Returns the cheapest plane that has records on both sides, if there is one. */
  public @Nullable Split best(LeafCost cost) {
    int bin = cheapest(cost);
    // An empty side has an infinite area and no steps, so its cost is NaN.
    return Double.isFinite(costs[bin]) ? new Split(this, bin, costs[bin]) : null;
  }

  /** Returns the bin that starts at the {@link #best} plane, where there is one. */
  public int cheapest(LeafCost cost) {
    Arrays.fill(costs, 0);
    sweep(0, 1, BEGUN, cost);
    sweep(count - 1, -1, ENDED, cost);
    // Costs order as their bits do, and the low ones can carry the bin.
    long least = Long.MAX_VALUE;
    for (int bin = 1; bin < count; bin++) {
      long bits = Double.doubleToRawLongBits(costs[bin]) & Long.MAX_VALUE;
      least = Math.min(least, (bits & -MAX_COUNT) | bin);
    }
    return (int) least & (MAX_COUNT - 1);
  }

  /** Adds to the cost of each plane that of the side from which the sweep comes. */
  private void sweep(int first, int step, int counter, LeafCost cost) {
    int minX = EMPTY_LOW;
    int minY = EMPTY_LOW;
    int minZ = EMPTY_LOW;
    int maxX = EMPTY_HIGH;
    int maxY = EMPTY_HIGH;
    int maxZ = EMPTY_HIGH;
    int records = 0;
    for (int bin = first; bin != count - 1 - first; bin += step) {
      int at = bin * STRIDE;
      minX = Math.min(minX, words[at]);
      minY = Math.min(minY, words[at + 1]);
      minZ = Math.min(minZ, words[at + 2]);
      maxX = Math.max(maxX, words[at + 3]);
      maxY = Math.max(maxY, words[at + 4]);
      maxZ = Math.max(maxZ, words[at + 5]);
      records += words[at + counter];
      double area =
          Box.area(
              unpack(maxX) - unpack(minX),
              unpack(maxY) - unpack(minY),
              unpack(maxZ) - unpack(minZ));
      costs[bin + Math.max(step, 0)] += cost.of(area, records);
    }
  }

  private Box bound(int from, int to) {
    return PackedBoxes.bound(words, from * STRIDE, to * STRIDE);
  }

  private int total(int from, int to, int counter) {
    int total = 0;
    for (int bin = from; bin < to; bin++) {
      total += words[bin * STRIDE + counter];
    }
    return total;
  }
}
