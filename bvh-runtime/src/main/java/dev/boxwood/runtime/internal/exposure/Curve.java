package dev.boxwood.runtime.internal.exposure;

import java.util.Arrays;

/** Puts points in order along a Morton curve, so that runs of them lie close together. */
final class Curve {
  private static final long EVERY_THIRD_BIT = 0x1249_2492_4924_9249L;

  private Curve() {}

  /** Returns the numbers of some rows that start with x, y, z, but for those whose x is NaN. */
  static int[] order(double[] rows, int columns, int count) {
    double[] low = new double[3];
    double side = 0;
    for (int axis = 0; axis < 3; axis++) {
      double least = Double.POSITIVE_INFINITY;
      double most = Double.NEGATIVE_INFINITY;
      for (int at = 0; at < count * columns; at += columns) {
        double value = Double.isNaN(rows[at]) ? Double.NaN : rows[at + axis];
        least = value < least ? value : least;
        most = value > most ? value : most;
      }
      low[axis] = least;
      side = Math.max(side, most - least);
    }
    // The row's number takes the low bits of its key, and the curve all that are left.
    int rowBits = Integer.SIZE - Integer.numberOfLeadingZeros(count);
    double scale = side > 0 ? ((1 << ((Long.SIZE - 1 - rowBits) / 3)) - 1) / side : 0;
    long[] keys = new long[count];
    int size = 0;
    for (int row = 0; row < count; row++) {
      if (!Double.isNaN(rows[row * columns])) {
        long code = 0;
        for (int axis = 0; axis < 3; axis++) {
          long cell = (long) ((rows[row * columns + axis] - low[axis]) * scale);
          code |= Long.expand(cell, EVERY_THIRD_BIT) << axis;
        }
        keys[size++] = code << rowBits | row;
      }
    }
    Arrays.sort(keys, 0, size);
    int[] order = new int[size];
    for (int i = 0; i < size; i++) {
      order[i] = (int) (keys[i] & ((1L << rowBits) - 1));
    }
    return order;
  }
}
