package dev.boxwood.tracer.internal.light;

/** Picks items in proportion to their weights. */
public final class Shares {
  private final double[] ends;

  /** Takes over the array. */
  public Shares(double[] weights) {
    ends = weights;
    for (int i = 1; i < ends.length; i++) {
      ends[i] += ends[i - 1];
    }
  }

  public double total() {
    return ends.length == 0 ? 0 : ends[ends.length - 1];
  }

  /** Returns the item for one of {@code count} evenly spaced picks. Its weight is never zero. */
  public int pick(int index, int count) {
    double position = (index + 0.5) / count * total();
    int low = 0;
    int high = ends.length - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (ends[middle] > position) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
