package dev.boxwood.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
    return new Transform(read(null, matrix, false, new double[12]));
  }

  /** As {@link #ofRowMajor(double[])}. */
  public static Transform ofRowMajor(float[] matrix) {
    return new Transform(read(matrix, null, false, new double[12]));
  }

  /**
   * Takes a matrix column by column, as OpenGL, glTF and JOML store it: 12 values or 16, with the
   * translation as the last column. Of 16, the last row must be 0, 0, 0, 1.
   *
   * @throws IllegalArgumentException for any other values
   */
  public static Transform ofColumnMajor(double[] matrix) {
    return new Transform(read(null, matrix, true, new double[12]));
  }

  /** As {@link #ofColumnMajor(double[])}. */
  public static Transform ofColumnMajor(float[] matrix) {
    return new Transform(read(matrix, null, true, new double[12]));
  }

  /** Writes a matrix of floats, or else of doubles, into three rows of four, and returns those. */
  static double[] read(
      float @Nullable [] floats, double @Nullable [] doubles, boolean byColumns, double[] rows) {
    int length = floats != null ? floats.length : Objects.requireNonNull(doubles).length;
    if (length != 12 && length != 16) {
      throw new IllegalArgumentException("a transform is 12 or 16 values, not " + length);
    }
    int down = byColumns ? 1 : 4;
    int across = byColumns ? length / 4 : 1;
    for (int row = 0; row < 3; row++) {
      rows[4 * row + 3] = value(floats, doubles, row * down + 3 * across);
      rows[4 * row + 2] = value(floats, doubles, row * down + 2 * across);
      rows[4 * row + 1] = value(floats, doubles, row * down + across);
      rows[4 * row] = value(floats, doubles, row * down);
    }
    for (int column = 0; column < length - 12; column++) {
      if (value(floats, doubles, 3 * down + column * across) != (column == 3 ? 1 : 0)) {
        throw new IllegalArgumentException(
            "read %s, the last row is not 0, 0, 0, 1; is the matrix in the other order?"
                .formatted(byColumns ? "column by column" : "row by row"));
      }
    }
    return rows;
  }

  private static double value(float @Nullable [] floats, double @Nullable [] doubles, int at) {
    return floats != null ? floats[at] : Objects.requireNonNull(doubles)[at];
  }

  /**
   * Takes a rotation as a quaternion of any length with its real part last, as in glTF, JOML, ROS
   * and SciPy.
   *
   * @throws IllegalArgumentException if it is zero or not finite
   */
  public static Transform ofQuaternionXyzw(double x, double y, double z, double w) {
    double[] rows = new double[12];
    writeQuaternion(x, y, z, w, rows);
    return new Transform(rows);
  }

  /** Writes a rotation into three rows of four, and leaves their translation. */
  static void writeQuaternion(double x, double y, double z, double w, double[] rows) {
    double size = Math.abs(x) / 4 + Math.abs(y) / 4 + Math.abs(z) / 4 + Math.abs(w) / 4;
    if (!(size > 0 && Double.isFinite(size))) {
      throw new IllegalArgumentException("a rotation's quaternion must be finite and not zero");
    }
    if (size < 0x1p-200 || size > 0x1p200) {
      // Its squares would not fit.
      writeQuaternion(x / size, y / size, z / size, w / size, rows);
      return;
    }
    double outer = 2 / (x * x + y * y + z * z + w * w);
    writeRotation(x, y, z, outer * w * w - 1, outer, outer * w, rows);
  }

  /** As {@link #ofQuaternionXyzw}, with the real part first, as in Blender and MuJoCo. */
  public static Transform ofQuaternionWxyz(double w, double x, double y, double z) {
    return ofQuaternionXyzw(x, y, z, w);
  }

  /** Rodrigues' formula: weights of the identity, and of a vector's outer and cross products. */
  private static void writeRotation(
      double x, double y, double z, double same, double outer, double cross, double[] rows) {
    rows[10] = z * z * outer + same;
    rows[9] = z * y * outer + x * cross;
    rows[8] = z * x * outer - y * cross;
    rows[6] = y * z * outer - x * cross;
    rows[5] = y * y * outer + same;
    rows[4] = y * x * outer + z * cross;
    rows[2] = x * z * outer + y * cross;
    rows[1] = x * y * outer - z * cross;
    rows[0] = x * x * outer + same;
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
    double cos = Math.cos(radians);
    double[] turn = new double[12];
    writeRotation(
        axis[0] / length,
        axis[1] / length,
        axis[2] / length,
        cos,
        1 - cos,
        Math.sin(radians),
        turn);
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
