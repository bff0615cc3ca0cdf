package dev.boxwood.runtime.internal.geometry;

/** A closed convex volume: a ball, or what lies inside some planes. With none, all of space. */
public final class Volume {
  private double[] planes = new double[24];
  private int length;
  private boolean ball;
  private double centreX;
  private double centreY;
  private double centreZ;
  private double radius;

  public void setBall(double x, double y, double z, double radius) {
    ball = true;
    centreX = x;
    centreY = y;
    centreZ = z;
    this.radius = radius;
  }

  /** Returns the array in which the caller writes a, b, c, d of each plane. */
  public double[] setPlanes(int count) {
    ball = false;
    length = 4 * count;
    if (planes.length < length) {
      planes = new double[length];
    }
    return planes;
  }

  /** Returns false only if a box, given as its centre and then its half sides, is outside. */
  public boolean mayTouch(double[] box) {
    if (ball) {
      double x = Math.max(0, Math.abs(box[0] - centreX) - box[3]);
      double y = Math.max(0, Math.abs(box[1] - centreY) - box[4]);
      double z = Math.max(0, Math.abs(box[2] - centreZ) - box[5]);
      return x * x + y * y + z * z <= radius * radius * (1 + 0x1p-48);
    }
    for (int at = 0; at < length; at += 4) {
      double farthest = 0;
      for (int axis = 0; axis < 3; axis++) {
        farthest += planes[at + axis] * box[axis] + Math.abs(planes[at + axis]) * box[3 + axis];
      }
      if (farthest + planes[at + 3] < 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a triangle shares a point with the volume. The last two are scratch. */
  public boolean touches(double[] corners, Polygon polygon, NearestPoint nearest) {
    if (ball) {
      return nearest.find(corners, centreX, centreY, centreZ) <= radius * radius;
    }
    polygon.set(corners);
    for (int at = 0; at < length; at += 4) {
      if (!polygon.keep(planes[at], planes[at + 1], planes[at + 2], planes[at + 3])) {
        return false;
      }
    }
    return true;
  }
}
