package dev.boxwood.runtime.internal.geometry;

/**
 * A closed convex volume: a ball, a box, or what lies inside some planes. At first, all of space.
 */
public final class Volume {
  private enum Shape {
    BALL,
    BOX,
    PLANES
  }

  private Shape shape = Shape.PLANES;
  private double centreX;
  private double centreY;
  private double centreZ;
  private double radius;

  /** Low x, high x, low y and so on. */
  private final double[] box = new double[6];

  private double[] planes = new double[24];
  private int length;

  public void setBall(double x, double y, double z, double radius) {
    shape = Shape.BALL;
    centreX = x;
    centreY = y;
    centreZ = z;
    this.radius = radius;
  }

  public void setBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    shape = Shape.BOX;
    box[0] = minX;
    box[1] = maxX;
    box[2] = minY;
    box[3] = maxY;
    box[4] = minZ;
    box[5] = maxZ;
  }

  /** Copies a, b, c, d of each plane. */
  public void setPlanes(double[] values) {
    shape = Shape.PLANES;
    length = values.length;
    if (planes.length < length) {
      planes = new double[length];
    }
    System.arraycopy(values, 0, planes, 0, length);
  }

  /** Returns false only if a box, given as its centre and then its half sides, is outside. */
  public boolean mayTouch(double[] other) {
    return switch (shape) {
      case BALL -> ballMayTouch(other);
      case BOX -> boxMayTouch(other);
      case PLANES -> planesMayTouch(other);
    };
  }

  private boolean ballMayTouch(double[] other) {
    double x = Math.max(0, Math.abs(other[0] - centreX) - other[3]);
    double y = Math.max(0, Math.abs(other[1] - centreY) - other[4]);
    double z = Math.max(0, Math.abs(other[2] - centreZ) - other[5]);
    return x * x + y * y + z * z <= radius * radius * (1 + 0x1p-48);
  }

  private boolean boxMayTouch(double[] other) {
    boolean apart = false;
    for (int axis = 0; axis < 3; axis++) {
      apart |= other[axis] + other[3 + axis] < box[2 * axis];
      apart |= other[axis] - other[3 + axis] > box[2 * axis + 1];
    }
    return !apart;
  }

  private boolean planesMayTouch(double[] other) {
    for (int at = 0; at < length; at += 4) {
      if (height(at, other, 0) + reach(at, other, 3) < 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns whether a triangle shares a point with the volume, or would if moved by its slack on
   * each axis. The last two are scratch. Clipping is slow, so it decides only where no corner is
   * inside and no one plane has all three outside.
   */
  public boolean touches(double[] corners, double[] slack, Polygon polygon, NearestPoint nearest) {
    return switch (shape) {
      case BALL ->
          nearest.find(corners, centreX, centreY, centreZ) <= radius * radius
              || nearest.isWithin(radius, slack);
      case BOX -> boxTouches(corners, slack, polygon);
      case PLANES -> planesTouch(corners, slack, polygon);
    };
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
      if (!polygon.keep(side, box[side] + out, true)) {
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
      sides = sides << 2 | below | (value > box[2 * axis + 1] + slack[axis] ? 2 : 0);
    }
    return sides;
  }

  private boolean planesTouch(double[] corners, double[] slack, Polygon polygon) {
    int cornersInside = 0b111;
    for (int at = 0; at < length; at += 4) {
      double least = -reach(at, slack, 0);
      int inside = 0;
      for (int corner = 0; corner < 3; corner++) {
        inside |= (height(at, corners, 3 * corner) >= least ? 1 : 0) << corner;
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
      double d = planes[at + 3] + reach(at, slack, 0);
      if (!polygon.keep(planes[at], planes[at + 1], planes[at + 2], d)) {
        return false;
      }
    }
    return true;
  }

  private double height(int plane, double[] points, int at) {
    return planes[plane] * points[at]
        + planes[plane + 1] * points[at + 1]
        + planes[plane + 2] * points[at + 2]
        + planes[plane + 3];
  }

  /** Returns how much a point's height can change within a box of some half sides. */
  private double reach(int plane, double[] halves, int at) {
    return Math.abs(planes[plane]) * halves[at]
        + Math.abs(planes[plane + 1]) * halves[at + 1]
        + Math.abs(planes[plane + 2]) * halves[at + 2];
  }
}
