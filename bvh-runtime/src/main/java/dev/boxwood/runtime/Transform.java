package dev.boxwood.runtime;

/**
 * An affine transform. Each method returns a new one that does this one first, so {@code
 * IDENTITY.scale(2, 2, 2).translate(5, 0, 0)} scales and then moves. JOML's and OpenGL's chains run
 * the other way; hand over their matrix instead.
 */
public final class Transform {
  /** Leaves every point where it is. */
  public static final Transform IDENTITY = of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);

  final double[] rows;

  private Transform(double[] rows) {
    this.rows = rows;
  }

  /**
   * Takes a matrix as it is written, row by row, with the translation last in each: 12 values, or
   * 16 that end in 0, 0, 0, 1. For an array from elsewhere, use a factory that names its order.
   *
   * @throws IllegalArgumentException for any other values, and for 16 that would be another
   *     transform if read column by column, as a rotation alone would
   */
  public static Transform of(double... rows) {
    Transform transform = ofRowMajor(rows);
    if (rows.length == 16
        && rows[3] == 0
        && rows[7] == 0
        && rows[11] == 0
        && !(rows[1] == rows[4] && rows[2] == rows[8] && rows[6] == rows[9])) {
      throw new IllegalArgumentException(
          "these 16 values could be rows or columns; use ofRowMajor or ofColumnMajor");
    }
    return transform;
  }

  /**
   * Takes a matrix row by row, as NumPy and Open3D store it: 12 values with the translation last in
   * each row, or 16 that end in 0, 0, 0, 1.
   *
   * @throws IllegalArgumentException for any other values
   */
  public static Transform ofRowMajor(double[] matrix) {
    return read(matrix, 4, 1, "row");
  }

  /** As {@link #ofRowMajor(double[])}. */
  public static Transform ofRowMajor(float[] matrix) {
    return ofRowMajor(widened(matrix));
  }

  /**
   * Takes a matrix column by column, as OpenGL, glTF and JOML store it: 12 values or 16, with the
   * translation as the last column. Of 16, the last row must be 0, 0, 0, 1.
   *
   * @throws IllegalArgumentException for any other values
   */
  public static Transform ofColumnMajor(double[] matrix) {
    return read(matrix, 1, matrix.length / 4, "column");
  }

  /** As {@link #ofColumnMajor(double[])}. */
  public static Transform ofColumnMajor(float[] matrix) {
    return ofColumnMajor(widened(matrix));
  }

  private static Transform read(double[] matrix, int rowStep, int columnStep, String order) {
    if (matrix.length != 12 && matrix.length != 16) {
      throw new IllegalArgumentException("a transform is 12 or 16 values, not " + matrix.length);
    }
    double[] rows = new double[12];
    for (int i = 0; i < matrix.length; i++) {
      double value = matrix[i / 4 * rowStep + i % 4 * columnStep];
      if (i < rows.length) {
        rows[i] = value;
      } else if (value != (i == 15 ? 1 : 0)) {
        throw new IllegalArgumentException(
            "read "
                + order
                + " by "
                + order
                + ", the last row is not 0, 0, 0, 1;"
                + " is the matrix in the other order?");
      }
    }
    return new Transform(rows);
  }

  private static double[] widened(float[] values) {
    double[] wide = new double[values.length];
    for (int i = 0; i < wide.length; i++) {
      wide[i] = values[i];
    }
    return wide;
  }

  /**
   * Takes a rotation as a quaternion of any length with its real part last, as in glTF, JOML, ROS
   * and SciPy.
   *
   * @throws IllegalArgumentException if it is zero or not finite
   */
  public static Transform ofQuaternionXyzw(double x, double y, double z, double w) {
    double length = Math.hypot(Math.hypot(x, y), Math.hypot(z, w));
    if (!(length > 0 && Double.isFinite(length))) {
      throw new IllegalArgumentException("a rotation's quaternion must be finite and not zero");
    }
    double[] vector = {x / length, y / length, z / length};
    double real = w / length;
    return rotation(vector, 2 * real * real - 1, 2, 2 * real);
  }

  /** As {@link #ofQuaternionXyzw}, with the real part first, as in Blender and MuJoCo. */
  public static Transform ofQuaternionWxyz(double w, double x, double y, double z) {
    return ofQuaternionXyzw(x, y, z, w);
  }

  /** Rodrigues' formula: weights of the identity, and of a vector's outer and cross products. */
  private static Transform rotation(double[] vector, double same, double outer, double cross) {
    double[] turn = new double[12];
    for (int row = 0; row < 3; row++) {
      int next = (row + 1) % 3;
      int last = (row + 2) % 3;
      turn[4 * row + row] = vector[row] * vector[row] * outer + same;
      turn[4 * row + next] = vector[row] * vector[next] * outer - vector[last] * cross;
      turn[4 * row + last] = vector[row] * vector[last] * outer + vector[next] * cross;
    }
    return new Transform(turn);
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
   * @param axis x, y, z, of any length
   * @throws IllegalArgumentException unless the axis is three values that give a direction
   */
  public Transform rotate(double[] axis, double radians) {
    double length = axis.length == 3 ? Math.hypot(Math.hypot(axis[0], axis[1]), axis[2]) : 0;
    if (!(length > 0)) {
      throw new IllegalArgumentException("a rotation's axis is three values with a direction");
    }
    double[] unit = {axis[0] / length, axis[1] / length, axis[2] / length};
    double cos = Math.cos(radians);
    return then(rotation(unit, cos, 1 - cos, Math.sin(radians)));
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
