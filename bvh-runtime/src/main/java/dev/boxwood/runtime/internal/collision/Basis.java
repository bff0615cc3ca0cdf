package dev.boxwood.runtime.internal.collision;

import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;

/**
 * Takes a tree's stored coordinates into those that two trees are compared in. These keep the
 * world's distances, but follow the axes of the first mesh, whose boxes therefore stay tight. A box
 * there is its centre and then its half sides.
 */
final class Basis {
  private static final int SHIFT = 9;

  /** The linear part by rows, and the translation. */
  private final double[] values = new double[12];

  /** Writes three unit axes at right angles, by rows, as near to a placed mesh's own as may be. */
  static void axes(Placement placement, double[] axes) {
    for (int i = 0; i < 6; i++) {
      axes[i] = placement.linear(i % 3, i / 3);
    }
    normalize(axes, 0);
    cross(axes, 0, 3, 6);
    cross(axes, 6, 0, 3);
    cross(axes, 0, 3, 6);
  }

  private static void cross(double[] rows, int a, int b, int to) {
    for (int x = 0, y = 1, z = 2; x < 3; y = z, z = x++) {
      rows[to + x] = rows[a + y] * rows[b + z] - rows[a + z] * rows[b + y];
    }
    normalize(rows, to);
  }

  /** Gives a vector unit length. One whose square has lost its digits becomes NaN. */
  static void normalize(double[] vector, int at) {
    double square = dot(vector, at, vector, at);
    double scale = square > Double.MIN_NORMAL ? 1 / Math.sqrt(square) : Double.NaN;
    vector[at] *= scale;
    vector[at + 1] *= scale;
    vector[at + 2] *= scale;
  }

  static double dot(double[] a, int at, double[] b, int otherAt) {
    return a[at + 2] * b[otherAt + 2] + a[at + 1] * b[otherAt + 1] + a[at] * b[otherAt];
  }

  /** Returns the squared distance between two boxes. */
  static double squaredGap(double[] a, int at, double[] b, int otherAt) {
    double z = Math.abs(a[at + 2] - b[otherAt + 2]) - (a[at + 5] + b[otherAt + 5]);
    double y = Math.abs(a[at + 1] - b[otherAt + 1]) - (a[at + 4] + b[otherAt + 4]);
    double x = Math.abs(a[at] - b[otherAt]) - (a[at + 3] + b[otherAt + 3]);
    // Twice what is positive, with no branch.
    x += Math.abs(x);
    y += Math.abs(y);
    z += Math.abs(z);
    return (x * x + y * y + z * z) / 4;
  }

  /** Takes a tree that is not placed, and measures from another's origin. */
  void set(Tree tree, Tree first) {
    Arrays.fill(values, 0);
    values[0] = values[4] = values[8] = 1;
    values[SHIFT] = tree.originX - first.originX;
    values[SHIFT + 1] = tree.originY - first.originY;
    values[SHIFT + 2] = tree.originZ - first.originZ;
  }

  /** Takes a placed mesh, and measures along some axes from another's anchor. */
  void set(Placement placement, Placement first, double[] axes) {
    Arrays.fill(values, 0);
    for (int row = 0; row < 3; row++) {
      for (int k = 0; k < 3; k++) {
        double weight = axes[3 * row + k];
        values[3 * row] += weight * placement.linear(k, 0);
        values[3 * row + 1] += weight * placement.linear(k, 1);
        values[3 * row + 2] += weight * placement.linear(k, 2);
        values[SHIFT + row] += weight * (placement.anchor(k) - first.anchor(k));
      }
    }
  }

  void point(double x, double y, double z, double[] out, int at) {
    double[] m = values;
    out[at + 2] = m[11] + m[6] * x + m[7] * y + m[8] * z;
    out[at + 1] = m[10] + m[3] * x + m[4] * y + m[5] * z;
    out[at] = m[9] + m[0] * x + m[1] * y + m[2] * z;
  }

  /** Writes a box around one column's of a node. */
  void box(Tree tree, long node, int column, double[] out, int at) {
    double lowX = tree.side(node, column, 0);
    double lowY = tree.side(node, column, 2);
    double lowZ = tree.side(node, column, 4);
    double x = (tree.side(node, column, 1) - lowX) / 2;
    double y = (tree.side(node, column, 3) - lowY) / 2;
    double z = (tree.side(node, column, 5) - lowZ) / 2;
    double[] m = values;
    out[at + 5] = Math.abs(m[8]) * z + Math.abs(m[7]) * y + Math.abs(m[6]) * x;
    out[at + 4] = Math.abs(m[5]) * z + Math.abs(m[4]) * y + Math.abs(m[3]) * x;
    out[at + 3] = Math.abs(m[2]) * z + Math.abs(m[1]) * y + Math.abs(m[0]) * x;
    point(lowX + x, lowY + y, lowZ + z, out, at);
  }
}
