package dev.boxwood.runtime.internal.grid;

import java.util.Arrays;

/**
 * Boxes that lie any way in space, packed in an array. Each is three slabs: a unit normal, how far
 * along it the middle lies, and half the thickness.
 */
final class TurnedBox {
  private static final int SLAB = 5;
  static final int VALUES = 3 * SLAB;

  private TurnedBox() {}

  /** Returns the square of the distance from a point to a box. */
  static double square(double[] boxes, int box, double x, double y, double z) {
    int at = VALUES * box;
    double c = twiceGap(along(boxes, at + 2 * SLAB, x, y, z), boxes[at + 2 * SLAB + 4]);
    double b = twiceGap(along(boxes, at + SLAB, x, y, z), boxes[at + SLAB + 4]);
    double a = twiceGap(along(boxes, at, x, y, z), boxes[at + 4]);
    return (a * a + b * b + c * c) / 4;
  }

  /**
   * Returns the least, over a cube, of the tangent to a box's squared distance at the cube's
   * centre, less the slope of the squared distance of a point from which a way leads there.
   */
  static double leastInCube(
      double[] boxes, int box, double x, double y, double z, double half, double[] way) {
    double square = 0;
    double dx = way[0];
    double dy = way[1];
    double dz = way[2];
    for (int slab = 0, at = VALUES * box; slab < 3; slab++, at += SLAB) {
      double along = along(boxes, at, x, y, z);
      double gap = Math.copySign(twiceGap(along, boxes[at + 4]) / 2, along);
      square += gap * gap;
      dx -= gap * boxes[at];
      dy -= gap * boxes[at + 1];
      dz -= gap * boxes[at + 2];
    }
    return square - 2 * half * (Math.abs(dx) + Math.abs(dy) + Math.abs(dz));
  }

  /** Returns the sum of a box's half sides. */
  static double reach(double[] boxes, int box) {
    int at = VALUES * box + 4;
    return boxes[at] + boxes[at + SLAB] + boxes[at + 2 * SLAB];
  }

  private static double along(double[] boxes, int at, double x, double y, double z) {
    return (boxes[at] * x + boxes[at + 1] * y) + (boxes[at + 2] * z - boxes[at + 3]);
  }

  /** With no maximum, which Java's rules for NaN make slow. */
  private static double twiceGap(double along, double half) {
    double gap = Math.abs(along) - half;
    return gap + Math.abs(gap);
  }

  /** Sets a box that lies along the axes, from its centre and then its half sides. */
  static void set(double[] boxes, int box, double[] upright) {
    Arrays.fill(boxes, VALUES * box, VALUES * (box + 1), 0);
    for (int axis = 0, at = VALUES * box; axis < 3; axis++, at += SLAB) {
      boxes[at + axis] = 1;
      boxes[at + 3] = upright[axis];
      boxes[at + 4] = upright[3 + axis];
    }
  }

  /** Returns an eighth of a box's area. */
  static double area(double[] boxes, int box) {
    double a = boxes[VALUES * box + 4];
    double b = boxes[VALUES * box + SLAB + 4];
    double c = boxes[VALUES * box + 2 * SLAB + 4];
    return a * b + b * c + c * a;
  }

  /**
   * Fits a box around some lanes, flat along their mean plane and long along their longest edge.
   * Returns false, and sets nothing, if they give no such directions.
   *
   * @param xyz the four points of each lane
   */
  static boolean fit(double[] boxes, int box, double[] xyz, int to, double slack) {
    double nx = 0;
    double ny = 0;
    double nz = 0;
    double longest = 0;
    int start = 0;
    int end = 0;
    for (int at = 0; at < to; at += 12) {
      double ux = xyz[at + 6] - xyz[at];
      double uy = xyz[at + 7] - xyz[at + 1];
      double uz = xyz[at + 8] - xyz[at + 2];
      double vx = xyz[at + 9] - xyz[at + 3];
      double vy = xyz[at + 10] - xyz[at + 4];
      double vz = xyz[at + 11] - xyz[at + 5];
      double x = uy * vz - uz * vy;
      double y = uz * vx - ux * vz;
      double z = ux * vy - uy * vx;
      // The two sides of a thin wall must not cancel.
      double sign = Math.copySign(1, x * nx + y * ny + z * nz);
      nx += sign * x;
      ny += sign * y;
      nz += sign * z;
      for (int point = at, last = at + 9; point < at + 12; last = point, point += 3) {
        x = xyz[point] - xyz[last];
        y = xyz[point + 1] - xyz[last + 1];
        z = xyz[point + 2] - xyz[last + 2];
        if (x * x + y * y + z * z > longest) {
          longest = x * x + y * y + z * z;
          start = last;
          end = point;
        }
      }
    }
    double ex = xyz[end] - xyz[start];
    double ey = xyz[end + 1] - xyz[start + 1];
    double ez = xyz[end + 2] - xyz[start + 2];
    double bx = ny * ez - nz * ey;
    double by = nz * ex - nx * ez;
    double bz = nx * ey - ny * ex;
    if (!(bx * bx + by * by + bz * bz > 0x1p-10 * longest * (nx * nx + ny * ny + nz * nz))) {
      return false;
    }
    int at = VALUES * box;
    setNormal(boxes, at, nx, ny, nz);
    setNormal(boxes, at + SLAB, bx, by, bz);
    setNormal(boxes, at + 2 * SLAB, by * nz - bz * ny, bz * nx - bx * nz, bx * ny - by * nx);
    for (int slab = at; slab < at + VALUES; slab += SLAB) {
      span(boxes, slab, xyz, to, slack);
    }
    return true;
  }

  private static void setNormal(double[] boxes, int slab, double x, double y, double z) {
    double shrink = 1 / Math.sqrt(x * x + y * y + z * z);
    boxes[slab] = x * shrink;
    boxes[slab + 1] = y * shrink;
    boxes[slab + 2] = z * shrink;
  }

  private static void span(double[] boxes, int slab, double[] xyz, int to, double slack) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < to; at += 3) {
      double along =
          boxes[slab] * xyz[at] + boxes[slab + 1] * xyz[at + 1] + boxes[slab + 2] * xyz[at + 2];
      low = Math.min(low, along);
      high = Math.max(high, along);
    }
    boxes[slab + 3] = (high + low) / 2;
    boxes[slab + 4] = (high - low) / 2 + slack;
  }
}
