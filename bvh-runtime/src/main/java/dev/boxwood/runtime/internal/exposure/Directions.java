package dev.boxwood.runtime.internal.exposure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Weighted directions, put in an order in which they fall into narrow {@link Fan}s. */
public final class Directions {
  private static final int MIN_DENSE = 12;

  public final int count;

  /** Each as it was given: scaling would tip one that runs along a surface. */
  public final double[] xyz;

  public final double[] weights;

  /** Each of unit length. */
  final double[] units;

  /** Where each fan ends. */
  final List<Integer> ends = new ArrayList<>();

  public Directions(double[] rows, int columns) {
    if ((columns != 3 && columns != 4) || rows.length % columns != 0) {
      throw new IllegalArgumentException(
          "directions are rows of 3 or 4 values, not " + rows.length + " in rows of " + columns);
    }
    count = rows.length / columns;
    xyz = new double[3 * count];
    weights = new double[count];
    units = new double[3 * count];
    double[] given = new double[3 * count];
    long[] keys = new long[count];
    for (int row = 0; row < count; row++) {
      int at = row * columns;
      double length = Math.hypot(rows[at], Math.hypot(rows[at + 1], rows[at + 2]));
      if (length == 0 || !Double.isFinite(length) || !Double.isFinite(rows[at + columns - 1])) {
        throw new IllegalArgumentException("direction " + row + " is zero or not finite");
      }
      for (int axis = 0; axis < 3; axis++) {
        given[3 * row + axis] = rows[at + axis] / length;
      }
      keys[row] = (long) Fan.octant(rows, at) << Integer.SIZE | row;
    }
    Arrays.sort(keys);
    for (int from = 0, to = 1; from < count; from = to++) {
      while (to < count && keys[to] >>> Integer.SIZE == keys[from] >>> Integer.SIZE) {
        to++;
      }
      split(given, keys, from, to);
    }
    for (int i = 0; i < count; i++) {
      int row = (int) keys[i];
      System.arraycopy(rows, row * columns, xyz, 3 * i, 3);
      System.arraycopy(given, 3 * row, units, 3 * i, 3);
      weights[i] = columns == 4 ? rows[row * columns + 3] : 1;
    }
  }

  /** Returns whether the fans are full enough to beat packets of parallel rays. */
  public boolean areDense() {
    return count >= MIN_DENSE * (long) ends.size();
  }

  /** Cuts across the widest axis until each part fits a fan. A key's low half is its row. */
  private void split(double[] units, long[] keys, int from, int to) {
    int parts = Math.ceilDiv(to - from, Fan.SIZE);
    if (parts == 1) {
      ends.add(to);
      return;
    }
    int widest = 0;
    double most = 0;
    for (int axis = 0; axis < 3; axis++) {
      double low = 1;
      double high = -1;
      for (int i = from; i < to; i++) {
        low = Math.min(low, units[3 * (int) keys[i] + axis]);
        high = Math.max(high, units[3 * (int) keys[i] + axis]);
      }
      widest = high - low > most ? axis : widest;
      most = Math.max(most, high - low);
    }
    for (int i = from; i < to; i++) {
      int row = (int) keys[i];
      keys[i] = (long) (units[3 * row + widest] * 0x1p30) << Integer.SIZE | row;
    }
    Arrays.sort(keys, from, to);
    int middle = from + (int) ((long) (to - from) * (parts / 2) / parts);
    split(units, keys, from, middle);
    split(units, keys, middle, to);
  }
}
