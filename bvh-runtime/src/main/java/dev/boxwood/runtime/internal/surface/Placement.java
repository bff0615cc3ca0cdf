package dev.boxwood.runtime.internal.surface;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.ShearedRay;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.concurrent.atomic.AtomicInteger;

/** A mesh under an affine transform: world = linear * stored + anchor. A commit may change it. */
public final class Placement {
  public BakedMesh mesh;

  /** Whether the transform mirrors, which reverses the corners' turn but not the outside. */
  public boolean mirrors;

  /** No length is scaled by less. */
  public double leastScale;

  /** Tells this placement and its copies from others, for some hundred million more. */
  public int serial;

  /** How far the rounding of world coordinates may move a point of the mesh. */
  public double blur;

  private static final AtomicInteger SERIALS = new AtomicInteger();
  private static final int ANCHOR = 9;
  private static final int LINEAR = 12;

  /** The inverse by rows, the anchor, and the linear part by rows. */
  private final double[] values = new double[21];

  /** Makes one that is to be set before it is used. */
  @SuppressWarnings("NullAway.Init")
  public Placement() {}

  /** Takes three rows of four: the linear part and the translation of the mesh's coordinates. */
  public Placement(BakedMesh mesh, double[] matrix) {
    this();
    check(matrix);
    this.mesh = mesh;
    turn(matrix, 0);
    shift(matrix, 0, serials(1));
  }

  public void set(Placement other) {
    mesh = other.mesh;
    mirrors = other.mirrors;
    leastScale = other.leastScale;
    serial = other.serial;
    blur = other.blur;
    System.arraycopy(other.values, 0, values, 0, values.length);
  }

  /** Returns the first of some new serials. */
  public static int serials(int count) {
    return SERIALS.getAndAdd(count);
  }

  /** Throws unless three rows of four can place a mesh. */
  public static void check(double[] m) {
    double determinant = determinant(m, 0);
    double terms =
        Math.abs(m[0]) * (Math.abs(m[5] * m[10]) + Math.abs(m[6] * m[9]))
            + Math.abs(m[1]) * (Math.abs(m[6] * m[8]) + Math.abs(m[4] * m[10]))
            + Math.abs(m[2]) * (Math.abs(m[4] * m[9]) + Math.abs(m[5] * m[8]));
    double first = Math.abs(m[0]) + Math.abs(m[1]) + Math.abs(m[2]);
    double second = Math.abs(m[4]) + Math.abs(m[5]) + Math.abs(m[6]);
    double third = Math.abs(m[8]) + Math.abs(m[9]) + Math.abs(m[10]);
    double inverse = (first * second + (first + second) * third) / determinant;
    // A transform that flattens and turns has a determinant made of rounding, not of zero.
    if (!(Math.abs(determinant) > 0x1p-48 * terms && Double.isFinite(inverse))) {
      throw refusal();
    }
    checkTranslation(m);
  }

  /** As {@link #check}, where only the translation is new. */
  public static void checkTranslation(double[] m) {
    if (!Double.isFinite(m[3] + m[7] + m[11])) {
      throw refusal();
    }
  }

  private static IllegalArgumentException refusal() {
    return new IllegalArgumentException("a transform must be finite and have an inverse");
  }

  private static double determinant(double[] m, int at) {
    return m[at] * (m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9])
        + m[at + 1] * (m[at + 6] * m[at + 8] - m[at + 4] * m[at + 10])
        + m[at + 2] * (m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8]);
  }

  /** Returns where the row of a matrix at an index puts a mesh's stored origin. */
  private static double anchor(Tree mesh, double[] m, int row) {
    return m[row] * mesh.originX
        + m[row + 1] * mesh.originY
        + m[row + 2] * mesh.originZ
        + m[row + 3];
  }

  /** Takes the linear part of three {@linkplain #check checked} rows of four. A shift follows. */
  public void turn(double[] m, int at) {
    // Loaded first, since the JIT cannot tell that the stores leave the matrix alone.
    double zz = m[at + 10];
    double zy = m[at + 9];
    double zx = m[at + 8];
    double yz = m[at + 6];
    double yy = m[at + 5];
    double yx = m[at + 4];
    double xz = m[at + 2];
    double xy = m[at + 1];
    double xx = m[at];
    double determinant = determinant(m, at);
    setRow(LINEAR + 6, zx, zy, zz);
    setRow(LINEAR + 3, yx, yy, yz);
    setRow(LINEAR, xx, xy, xz);
    double a = (yy * zz - yz * zy) / determinant;
    double b = (zy * xz - zz * xy) / determinant;
    double c = (xy * yz - xz * yy) / determinant;
    setRow(0, a, b, c);
    double d = (yz * zx - yx * zz) / determinant;
    double e = (zz * xx - zx * xz) / determinant;
    double f = (xz * yx - xx * yz) / determinant;
    setRow(3, d, e, f);
    double g = (yx * zy - yy * zx) / determinant;
    double h = (zx * xy - zy * xx) / determinant;
    double i = (xx * yy - xy * yx) / determinant;
    setRow(6, g, h, i);
    mirrors = determinant < 0;
    // Gershgorin's bound on the inverse's largest singular value; exact for even scales.
    double firstSecond = Math.abs(a * d + b * e + c * f);
    double firstThird = Math.abs(a * g + b * h + c * i);
    double secondThird = Math.abs(d * g + e * h + f * i);
    double largest = a * a + b * b + c * c + firstSecond + firstThird;
    largest = Math.max(largest, d * d + e * e + f * f + firstSecond + secondThird);
    largest = Math.max(largest, g * g + h * h + i * i + firstThird + secondThird);
    leastScale = 1 / Math.sqrt(largest);
  }

  /** Takes the translation of three rows of four, whose linear part it has. */
  public void shift(double[] m, int at, int serial) {
    double z = anchor(mesh.tree, m, at + 8);
    double y = anchor(mesh.tree, m, at + 4);
    double x = anchor(mesh.tree, m, at);
    setRow(ANCHOR, x, y, z);
    blur = ShearedRay.BLUR * (Math.abs(x) + Math.abs(y) + Math.abs(z)) / leastScale;
    this.serial = serial;
  }

  private void setRow(int at, double x, double y, double z) {
    values[at + 2] = z;
    values[at + 1] = y;
    values[at] = x;
  }

  /** Lets the collector have the file, until this is set again. */
  @SuppressWarnings("NullAway")
  public void forgetMesh() {
    mesh = null;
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
