package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Json;
import java.util.Arrays;

/**
 * A transform in doubles. Unlike the runtime's it may be singular, as that of a node which is
 * scaled to nothing is, and transforms can be blended.
 */
final class Affine {
  static final Affine IDENTITY = new Affine(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});

  /** Three rows of four. */
  private final double[] m;

  private Affine(double[] rows) {
    m = rows;
  }

  /** Returns a node's own transform. */
  static Affine of(Json node) {
    if (node.get("matrix").exists()) {
      return ofColumns(node.get("matrix").numbers(new double[16]));
    }
    return of(
        node.get("translation").numbers(0, 0, 0),
        node.get("rotation").numbers(0, 0, 0, 1),
        node.get("scale").numbers(1, 1, 1));
  }

  static Affine ofColumns(double[] matrix) {
    double[] rows = new double[12];
    Arrays.setAll(rows, i -> matrix[4 * (i % 4) + i / 4]);
    return new Affine(rows);
  }

  /** Scales, then rotates, then translates. The quaternion need not have length 1. */
  static Affine of(double[] translation, double[] quaternion, double[] scale) {
    double x = quaternion[0];
    double y = quaternion[1];
    double z = quaternion[2];
    double w = quaternion[3];
    double length = x * x + y * y + z * z + w * w;
    double s = length == 0 ? 0 : 2 / length;
    double[] rows = {
      1 - s * (y * y + z * z),
      s * (x * y - z * w),
      s * (x * z + y * w),
      translation[0],
      s * (x * y + z * w),
      1 - s * (x * x + z * z),
      s * (y * z - x * w),
      translation[1],
      s * (x * z - y * w),
      s * (y * z + x * w),
      1 - s * (x * x + y * y),
      translation[2]
    };
    for (int i = 0; i < 9; i++) {
      rows[4 * (i / 3) + i % 3] *= scale[i % 3];
    }
    return new Affine(rows);
  }

  /** Returns the weighted mean of some transforms. The weights must not add up to zero. */
  static Affine blend(Affine[] transforms, double[] weights, int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
      total += weights[i];
    }
    double[] rows = new double[12];
    for (int i = 0; i < count; i++) {
      for (int at = 0; at < rows.length; at++) {
        rows[at] += weights[i] / total * transforms[i].m[at];
      }
    }
    return new Affine(rows);
  }

  /** Returns the transform that applies the other one first. */
  Affine times(Affine inner) {
    double[] rows = new double[12];
    for (int row = 0; row < 12; row += 4) {
      for (int column = 0; column < 4; column++) {
        rows[row + column] =
            m[row] * inner.m[column]
                + m[row + 1] * inner.m[4 + column]
                + m[row + 2] * inner.m[8 + column]
                + (column == 3 ? m[row + 3] : 0);
      }
    }
    return new Affine(rows);
  }

  double determinant() {
    return m[0] * cofactor(0, 0) + m[1] * cofactor(0, 1) + m[2] * cofactor(0, 2);
  }

  void point(double[] xyz, double[] out, int at) {
    for (int row = 0; row < 3; row++) {
      out[at + row] =
          m[4 * row] * xyz[0] + m[4 * row + 1] * xyz[1] + m[4 * row + 2] * xyz[2] + m[4 * row + 3];
    }
  }

  /** Returns what turns normals: the inverse transpose, but for a positive factor. */
  Affine forNormals() {
    double sign = determinant() < 0 ? -1 : 1;
    double[] rows = new double[12];
    for (int i = 0; i < 9; i++) {
      rows[4 * (i / 3) + i % 3] = sign * cofactor(i / 3, i % 3);
    }
    return new Affine(rows);
  }

  private double cofactor(int row, int column) {
    int below = 4 * ((row + 1) % 3);
    int above = 4 * ((row + 2) % 3);
    int right = (column + 1) % 3;
    int left = (column + 2) % 3;
    return m[below + right] * m[above + left] - m[below + left] * m[above + right];
  }
}
