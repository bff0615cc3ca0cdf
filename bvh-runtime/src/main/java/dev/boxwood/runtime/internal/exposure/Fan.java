package dev.boxwood.runtime.internal.exposure;

import java.util.Arrays;

/**
 * Up to 64 directions of one octant, each a bit of a set, with tables that tell at once which of
 * them pass a box. A ray meets a box if it does so in each of the three planes of two axes
 * (Eisemann et al., 2007). In such a plane the box covers a range of bearings, and the tables hold
 * the directions above each bearing and those below it. The bearing of (a, b) is a / (a + b).
 */
final class Fan {
  static final int SIZE = Long.SIZE;

  /** A bearing, from 0 to 1, is rounded to 256ths. */
  private static final int PLACES = 257;

  /** A sum with this is rounded so, and the low half of its bits is then the place. */
  private static final double ROUNDER = 0x1.8p44;

  /** Far more than rounding moves a bearing. */
  private static final double SLACK = 0x1p-40;

  /** Keeps zero from being divided by zero. */
  private static final double TINY = 0x1p-600;

  // Where each table starts, and then those of the next plane.
  private static final int ABOVE = 0;
  private static final int BELOW = PLACES;
  private static final int PLANE = 2 * PLACES;

  int octant;

  // The directions' x, y, z, as they were given and of unit length.
  final double[] given = new double[3 * SIZE];
  final double[] units = new double[3 * SIZE];

  private int size;

  /** The box around the directions of unit length: its centre, and its half sides with slack. */
  private final double[] bounds = new double[6];

  private final long[] tables = new long[3 * PLANE + PLACES];

  static int octant(double[] xyz, int at) {
    return (xyz[at] < 0 ? 1 : 0) | (xyz[at + 1] < 0 ? 2 : 0) | (xyz[at + 2] < 0 ? 4 : 0);
  }

  void set(Directions directions, int first, int end) {
    size = end - first;
    octant = octant(directions.xyz, 3 * first);
    System.arraycopy(directions.xyz, 3 * first, given, 0, 3 * size);
    System.arraycopy(directions.units, 3 * first, units, 0, 3 * size);
    Arrays.fill(tables, 0);
    for (int axis = 0; axis < 3; axis++) {
      bound(axis);
      tabulate(axis);
    }
  }

  private void bound(int axis) {
    double low = 1;
    double high = -1;
    for (int at = axis; at < 3 * size; at += 3) {
      low = Math.min(low, units[at]);
      high = Math.max(high, units[at]);
    }
    bounds[axis] = (low + high) / 2;
    bounds[3 + axis] = (high - low) / 2 + SLACK;
  }

  /** Fills the tables of the plane of an axis and the next. */
  private void tabulate(int plane) {
    int start = plane * PLANE;
    for (int i = 0; i < size; i++) {
      tables[start + ABOVE + place(bearing(i, plane) + SLACK)] |= 1L << i;
      tables[start + BELOW + place(bearing(i, plane) - SLACK)] |= 1L << i;
    }
    for (int place = 1; place < PLACES; place++) {
      tables[start + BELOW + place] |= tables[start + BELOW + place - 1];
      tables[start + ABOVE + PLACES - 1 - place] |= tables[start + ABOVE + PLACES - place];
    }
  }

  /** A direction along the third axis gets 0, and a box that it meets covers every bearing. */
  private double bearing(int i, int plane) {
    double a = Math.abs(units[3 * i + plane]);
    return a / (a + Math.abs(units[3 * i + (plane + 1) % 3]) + TINY);
  }

  /** Returns the directions that do not go against a normal. */
  long inFront(double x, double y, double z) {
    long all = -1L >>> -size;
    double middle = x * bounds[0] + y * bounds[1] + z * bounds[2];
    double spread = Math.abs(x) * bounds[3] + Math.abs(y) * bounds[4] + Math.abs(z) * bounds[5];
    if (Math.abs(middle) >= spread) {
      return middle >= 0 ? all : 0;
    }
    long behind = 0;
    for (int i = 0; i < size; i++) {
      double along = x * given[3 * i] + y * given[3 * i + 1] + z * given[3 * i + 2];
      // Adding zero turns -0.0 into 0.0.
      behind |= bits(along + 0.0) >>> 63 << i;
    }
    return all & ~behind;
  }

  /**
   * Returns the directions that may pass a box, given its sides less the origin, mirrored so that
   * each coordinate rises along the rays.
   */
  long passing(double nearX, double nearY, double nearZ, double farX, double farY, double farZ) {
    if (anyNegative(farX, farY, farZ) != 0) {
      return 0;
    }
    // Twice what lies ahead.
    nearX += Math.abs(nearX);
    nearY += Math.abs(nearY);
    nearZ += Math.abs(nearZ);
    farX += farX + TINY;
    farY += farY + TINY;
    farZ += farZ + TINY;
    return passing(2, nearZ, nearX, farZ, farX)
        & passing(1, nearY, nearZ, farY, farZ)
        & passing(0, nearX, nearY, farX, farY);
  }

  private long passing(int plane, double nearA, double nearB, double farA, double farB) {
    return tables[plane * PLANE + BELOW + place(farA / (farA + nearB))]
        & tables[plane * PLANE + ABOVE + place(nearA / (nearA + farB))];
  }

  private static int place(double bearing) {
    // The NaN of a damaged file may have any bits.
    return (int) bits(bearing + ROUNDER) & 511;
  }

  /** Returns 1 or 0, with no branch. */
  static long anyNegative(double a, double b, double c) {
    return (bits(a) | bits(b) | bits(c)) >>> 63;
  }

  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }
}
