package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.geometry.Curve;

/** Weighted directions, in an order in which neighbours go nearly the same way. */
final class Directions {
  final int count;

  /** Each as it was given: scaling would tip one that runs along a surface. */
  final double[] xyz;

  final double[] weights;

  Directions(double[] rows, int columns) {
    if ((columns != 3 && columns != 4) || rows.length % columns != 0) {
      throw new IllegalArgumentException(
          "directions are whole rows of 3 or 4 values, not "
              + rows.length
              + " in rows of "
              + columns);
    }
    count = rows.length / columns;
    double[] units = new double[3 * count];
    for (int row = 0; row < count; row++) {
      int at = row * columns;
      double length = Math.hypot(rows[at], Math.hypot(rows[at + 1], rows[at + 2]));
      if (length == 0 || !Double.isFinite(length) || !Double.isFinite(rows[at + columns - 1])) {
        throw new IllegalArgumentException("direction " + row + " is zero or not finite");
      }
      for (int axis = 0; axis < 3; axis++) {
        units[3 * row + axis] = rows[at + axis] / length;
      }
    }
    int[] order = Curve.order(units, 3, count);
    xyz = new double[3 * count];
    weights = new double[count];
    for (int i = 0; i < count; i++) {
      System.arraycopy(rows, order[i] * columns, xyz, 3 * i, 3);
      weights[i] = columns == 4 ? rows[order[i] * columns + 3] : 1;
    }
  }
}
