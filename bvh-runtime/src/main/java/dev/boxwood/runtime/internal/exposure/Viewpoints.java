package dev.boxwood.runtime.internal.exposure;

import java.util.Arrays;

/**
 * Where the rays of some points or faces start. Each has room for two viewpoints, one for each side
 * of a surface, and uses none, one or both.
 */
public final class Viewpoints {
  /** A row is the origin, a normal behind which all is blocked or else zeros, and the sum. */
  public static final int COLUMNS = 7;

  public static final int NORMAL = 3;
  public static final int SUM = 6;

  /** NaN where a row is not used. */
  public double[] rows = {};

  private int count;

  /** Returns the place of the point or face that has a row. */
  public static int place(int row) {
    return row / 2;
  }

  public void clear(int places) {
    count = 2 * places;
    if (rows.length < count * COLUMNS) {
      rows = new double[count * COLUMNS];
    }
    Arrays.fill(rows, 0, count * COLUMNS, Double.NaN);
  }

  public void set(int place, int side, double[] origin, double[] normal) {
    int at = (2 * place + side) * COLUMNS;
    System.arraycopy(origin, 0, rows, at, 3);
    System.arraycopy(normal, 0, rows, at + NORMAL, 3);
  }

  /** Returns the rows that are used, near ones together. */
  public int[] order() {
    return Curve.order(rows, COLUMNS, count);
  }

  public double exposure(int place) {
    double first = rows[2 * place * COLUMNS + SUM];
    double second = rows[(2 * place + 1) * COLUMNS + SUM];
    return second > first ? second : first;
  }
}
