package dev.boxwood.builder.internal.mesh;

import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.BitSet;

/** One pass over the triangles in the source's precision: which have no area, and their size. */
final class Survey {
  /** A multiple of 64, so that no two blocks write the same word of bits. */
  private static final int BLOCK = 1 << 11;

  /** Eight rounding errors of a double: those of decimal text, two differences and a product. */
  static final double ROUNDING = 0x1p-50;

  // A block's sums are the low corner, the high corner and then twice the area.
  private static final int HIGH = 3;
  private static final int AREA = 6;

  final BitSet degenerate;
  final double[] min = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
  final double[] max = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
  final double area;

  /** For each triangle, the exponent of a power of two that its width is at least. */
  private final byte[] widths;

  Survey(Points points, int[] indices) {
    int triangles = indices.length / 3;
    widths = new byte[triangles];
    long[] bits = new long[Math.ceilDiv(triangles, Long.SIZE)];
    double[][] blocks = new double[Parallel.blockCount(triangles, BLOCK)][];
    Parallel.forBlocks(
        triangles,
        BLOCK,
        (block, from, to) -> {
          double[] sums = {min[0], min[1], min[2], max[0], max[1], max[2], 0};
          for (int triangle = from; triangle < to; triangle++) {
            if (!add(points, indices, triangle, sums)) {
              bits[triangle / Long.SIZE] |= 1L << triangle;
            }
          }
          blocks[block] = sums;
        });
    double twiceArea = 0;
    for (double[] sums : blocks) {
      for (int axis = 0; axis < 3; axis++) {
        min[axis] = Math.min(min[axis], sums[axis]);
        max[axis] = Math.max(max[axis], sums[HIGH + axis]);
      }
      twiceArea += sums[AREA];
    }
    area = twiceArea / 2;
    degenerate = BitSet.valueOf(bits);
  }

  /** Whether a triangle has an area, and is not known to be as wide as this. */
  boolean mayBeNarrowerThan(int triangle, double width) {
    return widths[triangle] <= Math.getExponent(width) && !degenerate.get(triangle);
  }

  /** Adds a triangle to the sums, or returns false if it has no area. */
  private boolean add(Points points, int[] indices, int triangle, double[] sums) {
    int corner = 3 * triangle;
    int a = indices[corner];
    int b = indices[corner + 1];
    int c = indices[corner + 2];
    double ax = points.get(a, 0);
    double ay = points.get(a, 1);
    double az = points.get(a, 2);
    double bx = points.get(b, 0);
    double by = points.get(b, 1);
    double bz = points.get(b, 2);
    double cx = points.get(c, 0);
    double cy = points.get(c, 1);
    double cz = points.get(c, 2);
    double nx = (by - ay) * (cz - az) - (bz - az) * (cy - ay);
    double ny = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
    double nz = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    if (isRounding(nx, ay, by, cy, az, bz, cz)
        && isRounding(ny, az, bz, cz, ax, bx, cx)
        && isRounding(nz, ax, bx, cx, ay, by, cy)) {
      return false;
    }
    double twiceArea = Math.sqrt(nx * nx + ny * ny + nz * nz);
    double atLeastLength = size(ax, bx, cx) + size(ay, by, cy) + size(az, bz, cz);
    int width = Math.getExponent(twiceArea) - Math.getExponent(atLeastLength) - 1;
    widths[triangle] = (byte) Math.max(width, Byte.MIN_VALUE);
    sums[AREA] += twiceArea;
    grow(sums, 0, ax, bx, cx);
    grow(sums, 1, ay, by, cy);
    grow(sums, 2, az, bz, cz);
    return true;
  }

  /**
   * Whether the rounding of the corners' coordinates u and v explains a component of the cross
   * product. Each axis has its own bound, so a sliver along an axis counts however thin it is.
   */
  private static boolean isRounding(
      double cross, double au, double bu, double cu, double av, double bv, double cv) {
    double sizeU = size(au, bu, cu);
    double sizeV = size(av, bv, cv);
    double bound = ROUNDING * ((Math.abs(au) + sizeU) * sizeV + (Math.abs(av) + sizeV) * sizeU);
    return Math.abs(cross) <= bound && bound < Double.POSITIVE_INFINITY;
  }

  private static double size(double a, double b, double c) {
    return Math.abs(b - a) + Math.abs(c - a);
  }

  private static void grow(double[] sums, int axis, double a, double b, double c) {
    double low = sums[axis];
    double high = sums[HIGH + axis];
    // Seldom true, and cheaper than Math.min and Math.max.
    if (a < low || b < low || c < low || a > high || b > high || c > high) {
      sums[axis] = Math.min(Math.min(low, a), Math.min(b, c));
      sums[HIGH + axis] = Math.max(Math.max(high, a), Math.max(b, c));
    }
  }
}
