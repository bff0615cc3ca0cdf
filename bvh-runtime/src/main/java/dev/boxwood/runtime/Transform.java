package dev.boxwood.runtime;

import java.util.Arrays;

/**
 * An affine transform. Each method returns a new one that does this one first, so {@code
 * IDENTITY.scale(2, 2, 2).translate(5, 0, 0)} scales and then moves.
 */
public final class Transform {
  /** Leaves every point where it is. */
  public static final Transform IDENTITY = of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);

  final double[] rows;

  private Transform(double[] rows) {
    this.rows = rows;
  }

  /**
   * Takes a matrix row by row, with the translation last in each: 12 values, or 16 that end in 0,
   * 0, 0, 1. One stored column by column, as in OpenGL, must be transposed first.
   *
   * @throws IllegalArgumentException for any other values
   */
  public static Transform of(double... rows) {
    if (rows.length != 12
        && !(rows.length == 16
            && rows[12] == 0
            && rows[13] == 0
            && rows[14] == 0
            && rows[15] == 1)) {
      throw new IllegalArgumentException(
          "a transform is 12 values row by row, or 16 that end in 0, 0, 0, 1");
    }
    return new Transform(Arrays.copyOf(rows, 12));
  }

  /** Then moves. */
  public Transform translate(double x, double y, double z) {
    return then(of(1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z));
  }

  /** Then scales about the origin. A negative factor mirrors. */
  public Transform scale(double x, double y, double z) {
    return then(of(x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0));
  }

  /**
   * Then turns about an axis through the origin, counter-clockwise as seen from its tip.
   *
   * @throws IllegalArgumentException if the axis has no direction
   */
  public Transform rotate(double axisX, double axisY, double axisZ, double radians) {
    double length = Math.hypot(Math.hypot(axisX, axisY), axisZ);
    if (!(length > 0)) {
      throw new IllegalArgumentException("a rotation's axis needs a direction");
    }
    double[] axis = {axisX / length, axisY / length, axisZ / length};
    double cos = Math.cos(radians);
    double sin = Math.sin(radians);
    double[] turn = new double[12];
    for (int row = 0; row < 3; row++) {
      int next = (row + 1) % 3;
      int last = (row + 2) % 3;
      turn[4 * row + row] = axis[row] * axis[row] * (1 - cos) + cos;
      turn[4 * row + next] = axis[row] * axis[next] * (1 - cos) - axis[last] * sin;
      turn[4 * row + last] = axis[row] * axis[last] * (1 - cos) + axis[next] * sin;
    }
    return then(new Transform(turn));
  }

  /** Then applies another transform. */
  public Transform then(Transform next) {
    double[] product = new double[12];
    for (int row = 0; row < 12; row += 4) {
      for (int column = 0; column < 4; column++) {
        for (int k = 0; k < 3; k++) {
          product[row + column] += next.rows[row + k] * rows[4 * k + column];
        }
      }
      product[row + 3] += next.rows[row + 3];
    }
    return new Transform(product);
  }

  /** Returns the 12 values, row by row. */
  public double[] toArray() {
    return rows.clone();
  }
}
