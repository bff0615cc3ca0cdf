package dev.boxwood.runtime.internal.surface;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.ShearedRay;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.concurrent.atomic.AtomicInteger;

/** A mesh under an affine transform: world = linear * stored + anchor. */
public final class Placement {
  public final BakedMesh mesh;

  /** Whether the transform mirrors, which reverses the corners' turn but not the outside. */
  public final boolean mirrors;

  /** No length is scaled by less. */
  public final double leastScale;

  /** Tells this placement from others, until some hundred million more have been made. */
  public final int serial = SERIALS.getAndIncrement();

  /** How far the rounding of world coordinates may move a point of the mesh. */
  public final double blur;

  private static final AtomicInteger SERIALS = new AtomicInteger();
  private static final int ANCHOR = 9;
  private static final int LINEAR = 12;

  /** The inverse by rows, the anchor, and the linear part by rows. */
  private final double[] values = new double[21];

  /** Takes three rows of four: the linear part and the translation of the mesh's coordinates. */
  public Placement(BakedMesh mesh, double[] matrix) {
    this.mesh = mesh;
    Tree tree = mesh.tree;
    for (int row = 0; row < 3; row++) {
      System.arraycopy(matrix, 4 * row, values, LINEAR + 3 * row, 3);
      values[ANCHOR + row] =
          turn(LINEAR, row, tree.originX, tree.originY, tree.originZ) + matrix[4 * row + 3];
    }
    double determinant = 0;
    double terms = 0;
    for (int column = 0; column < 3; column++) {
      determinant += linear(0, column) * cofactor(0, column);
      double forward = linear(1, (column + 1) % 3) * linear(2, (column + 2) % 3);
      double backward = linear(1, (column + 2) % 3) * linear(2, (column + 1) % 3);
      terms += Math.abs(linear(0, column)) * (Math.abs(forward) + Math.abs(backward));
    }
    // A transform that flattens and turns has a determinant made of rounding, not of zero.
    boolean invertible = Math.abs(determinant) > 0x1p-48 * terms;
    for (int i = 0; i < 9; i++) {
      values[i] = cofactor(i % 3, i / 3) / determinant;
    }
    for (double value : values) {
      if (!Double.isFinite(value) || !invertible) {
        throw new IllegalArgumentException("a transform must be finite and have an inverse");
      }
    }
    mirrors = determinant < 0;
    // Gershgorin's bound on the inverse's largest singular value; exact for even scales.
    double largest = 0;
    for (int row = 0; row < 9; row += 3) {
      double sum = 0;
      for (int other = 0; other < 3; other++) {
        sum += Math.abs(turn(0, other, values[row], values[row + 1], values[row + 2]));
      }
      largest = Math.max(largest, sum);
    }
    leastScale = 1 / Math.sqrt(largest);
    blur =
        ShearedRay.BLUR
            * (Math.abs(anchor(0)) + Math.abs(anchor(1)) + Math.abs(anchor(2)))
            / leastScale;
  }

  private double cofactor(int row, int column) {
    return linear((row + 1) % 3, (column + 1) % 3) * linear((row + 2) % 3, (column + 2) % 3)
        - linear((row + 1) % 3, (column + 2) % 3) * linear((row + 2) % 3, (column + 1) % 3);
  }

  private double turn(int matrix, int row, double x, double y, double z) {
    int at = matrix + 3 * row;
    return values[at] * x + values[at + 1] * y + values[at + 2] * z;
  }

  public double linear(int row, int column) {
    return values[LINEAR + 3 * row + column];
  }

  /** Returns one coordinate of where the mesh's stored origin lies in the world. */
  public double anchor(int axis) {
    return values[ANCHOR + axis];
  }

  /** Returns one world coordinate of a stored point, less the anchor's. */
  public double offset(int axis, double x, double y, double z) {
    return turn(LINEAR, axis, x, y, z);
  }

  /** Turns three stored points into world points less the anchor. */
  public void turnCorners(double[] corners) {
    for (int at = 0; at < 9; at += 3) {
      double x = corners[at];
      double y = corners[at + 1];
      double z = corners[at + 2];
      for (int axis = 0; axis < 3; axis++) {
        corners[at + axis] = offset(axis, x, y, z);
      }
    }
  }

  /** Returns how far along a world axis a stored box with these half sides reaches. */
  public double spread(int axis, double x, double y, double z) {
    return Math.abs(linear(axis, 0) * x)
        + Math.abs(linear(axis, 1) * y)
        + Math.abs(linear(axis, 2) * z);
  }

  /** Replaces a stored box, its centre and then its half sides, by a world box around it. */
  public void placeBox(double[] box) {
    double x = box[0];
    double y = box[1];
    double z = box[2];
    double halfX = box[3];
    double halfY = box[4];
    double halfZ = box[5];
    for (int axis = 0; axis < 3; axis++) {
      box[axis] = anchor(axis) + offset(axis, x, y, z);
      box[3 + axis] = spread(axis, halfX, halfY, halfZ);
    }
  }

  /** Returns one world coordinate of a stored normal, not of unit length. */
  public double normal(int axis, double x, double y, double z) {
    return values[axis] * x + values[3 + axis] * y + values[6 + axis] * z;
  }

  /** Writes a world point in stored coordinates. */
  public void storePoint(double x, double y, double z, double[] out) {
    storeDirection(x - anchor(0), y - anchor(1), z - anchor(2), out, 0);
  }

  public void storeDirection(double x, double y, double z, double[] out, int at) {
    double storedX = turn(0, 0, x, y, z);
    double storedY = turn(0, 1, x, y, z);
    out[at + 2] = turn(0, 2, x, y, z);
    out[at + 1] = storedY;
    out[at] = storedX;
  }
}
