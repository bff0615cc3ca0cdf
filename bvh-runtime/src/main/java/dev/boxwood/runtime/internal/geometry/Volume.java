package dev.boxwood.runtime.internal.geometry;

import java.util.Arrays;

/**
 * A closed convex volume: a ball, a capsule, a box, or what lies inside some planes. At first, all
 * of space.
 */
public final class Volume {
  /** Which of the fields hold. */
  public enum Shape {
    BALL,
    CAPSULE,
    BOX,
    PLANES
  }

  public Shape shape = Shape.PLANES;
  public final double[] centre = new double[3];

  /** From a capsule's centre to one end of its axis. */
  public final double[] half = new double[3];

  public double radius;

  /** The a, b, c, d of each plane up to a length, also for the finite sides of a box. */
  public double[] planes = new double[24];

  public int length;

  /** Low x, high x, low y and so on. */
  private final double[] box = new double[6];

  /** Makes it a capsule, or a ball if the axis has no length. */
  public void setRound(
      double x, double y, double z, double halfX, double halfY, double halfZ, double radius) {
    shape = halfX == 0 && halfY == 0 && halfZ == 0 ? Shape.BALL : Shape.CAPSULE;
    centre[0] = x;
    centre[1] = y;
    centre[2] = z;
    half[0] = halfX;
    half[1] = halfY;
    half[2] = halfZ;
    this.radius = radius;
  }

  public void setBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    clear();
    shape = Shape.BOX;
    box[0] = minX;
    box[1] = maxX;
    box[2] = minY;
    box[3] = maxY;
    box[4] = minZ;
    box[5] = maxZ;
    for (int side = 0; side < 6; side++) {
      double sign = side % 2 == 0 ? 1 : -1;
      int axis = side / 2;
      if (Double.isFinite(box[side])) {
        cut(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0, -sign * box[side]);
      }
    }
  }

  /** Makes it all of space. */
  public void clear() {
    shape = Shape.PLANES;
    radius = 0;
    length = 0;
  }

  /** Keeps, of what lies inside planes, the part where ax + by + cz + d is not negative. */
  public void cut(double a, double b, double c, double d) {
    if (planes.length == length) {
      planes = Arrays.copyOf(planes, 2 * length);
    }
    planes[length++] = a;
    planes[length++] = b;
    planes[length++] = c;
    planes[length++] = d;
  }

  /** Returns true only if a point is inside. This settles most triangles of a large volume. */
  public boolean surelyHolds(double x, double y, double z) {
    if (shape == Shape.BOX) {
      return x >= box[0] && x <= box[1] && y >= box[2] && y <= box[3] && z >= box[4] && z <= box[5];
    }
    if (shape == Shape.PLANES) {
      int at = 0;
      while (at < length && height(at, x, y, z) >= 0) {
        at += 4;
      }
      return at == length;
    }
    x -= centre[0];
    y -= centre[1];
    z -= centre[2];
    return x * x + y * y + z * z < radius * radius;
  }

  /**
   * Returns whether a triangle shares a point with the volume, or would if moved by its slack on
   * each axis. Its corners count from an anchor, and are scratch as the last two are. Clipping is
   * slow, so it decides only where no corner is inside and no one plane has all three outside.
   */
  public boolean touches(
      double[] corners, double[] anchor, double[] slack, Polygon polygon, NearestSegment nearest) {
    if (shape == Shape.BALL || shape == Shape.CAPSULE) {
      double x = centre[0] - anchor[0];
      double y = centre[1] - anchor[1];
      double z = centre[2] - anchor[2];
      return nearest.find(corners, x, y, z, half[0], half[1], half[2]) <= radius * radius
          || nearest.isWithin(radius, slack);
    }
    for (int at = 0; at < 9; at += 3) {
      corners[at] += anchor[0];
      corners[at + 1] += anchor[1];
      corners[at + 2] += anchor[2];
    }
    return shape == Shape.BOX
        ? boxTouches(corners, slack, polygon)
        : planesTouch(corners, slack, polygon);
  }

  private boolean boxTouches(double[] corners, double[] slack, Polygon polygon) {
    int a = sidesPassed(corners, 0, slack);
    int b = sidesPassed(corners, 3, slack);
    int c = sidesPassed(corners, 6, slack);
    if ((a & b & c) != 0 || a == 0 || b == 0 || c == 0) {
      return (a & b & c) == 0;
    }
    polygon.set(corners);
    for (int side = 0; side < 6; side++) {
      double out = side % 2 == 0 ? -slack[side / 2] : slack[side / 2];
      if (((a | b | c) >>> side & 1) != 0 && !polygon.keep(side, box[side] + out, true)) {
        return false;
      }
    }
    return true;
  }

  private int sidesPassed(double[] points, int at, double[] slack) {
    int sides = 0;
    for (int axis = 0; axis < 3; axis++) {
      double value = points[at + axis];
      int below = value < box[2 * axis] - slack[axis] ? 1 : 0;
      sides |= (below | (value > box[2 * axis + 1] + slack[axis] ? 2 : 0)) << (2 * axis);
    }
    return sides;
  }

  private boolean planesTouch(double[] corners, double[] slack, Polygon polygon) {
    int cornersInside = 0b111;
    for (int at = 0; at < length; at += 4) {
      double least = -reach(at, slack);
      int inside = 0;
      for (int corner = 0; corner < 3; corner++) {
        inside |=
            (height(at, corners[3 * corner], corners[3 * corner + 1], corners[3 * corner + 2])
                        >= least
                    ? 1
                    : 0)
                << corner;
      }
      if (inside == 0) {
        return false;
      }
      cornersInside &= inside;
    }
    if (cornersInside != 0) {
      return true;
    }
    polygon.set(corners);
    for (int at = 0; at < length; at += 4) {
      double d = planes[at + 3] + reach(at, slack);
      if (!polygon.keep(planes[at], planes[at + 1], planes[at + 2], d)) {
        return false;
      }
    }
    return true;
  }

  private double height(int plane, double x, double y, double z) {
    return planes[plane] * x + planes[plane + 1] * y + planes[plane + 2] * z + planes[plane + 3];
  }

  /** Returns how much a point's height can change within a box of some half sides. */
  private double reach(int plane, double[] halves) {
    return Math.abs(planes[plane]) * halves[0]
        + Math.abs(planes[plane + 1]) * halves[1]
        + Math.abs(planes[plane + 2]) * halves[2];
  }
}
