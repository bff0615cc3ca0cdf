package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.geometry.Volume;

/** A solid to find triangles in, with its boundary. Set one again and again, from one thread. */
public final class Region {
  final Volume volume = new Volume();

  /** Makes the region that is all of space. */
  public Region() {}

  /**
   * Makes this an axis-aligned box, which may be flat or endless.
   *
   * @throws IllegalArgumentException unless {@code min <= max} on each axis
   */
  public Region box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    if (!(minX <= maxX && minY <= maxY && minZ <= maxZ)) {
      throw new IllegalArgumentException("a box needs min <= max on each axis");
    }
    volume.setBox(minX, minY, minZ, maxX, maxY, maxZ);
    return this;
  }

  /**
   * Makes this a solid sphere.
   *
   * @throws IllegalArgumentException unless the centre is finite and the radius is 0 or more
   */
  public Region sphere(double x, double y, double z, double radius) {
    if (!(Double.isFinite(x + y + z) && radius >= 0)) {
      throw new IllegalArgumentException(
          "a sphere needs a finite centre and a radius of 0 or more");
    }
    volume.setRound(x, y, z, 0, 0, 0, radius);
    return this;
  }

  /**
   * Makes this all that is within a radius of the segment between two points.
   *
   * @throws IllegalArgumentException unless all are finite and the radius is 0 or more
   */
  public Region capsule(
      double x0, double y0, double z0, double x1, double y1, double z1, double radius) {
    if (!(Double.isFinite(x0 + y0 + z0 + x1 + y1 + z1 + radius) && radius >= 0)) {
      throw new IllegalArgumentException(
          "a capsule needs finite ends and a finite radius of 0 or more");
    }
    double halfX = (x1 - x0) / 2;
    double halfY = (y1 - y0) / 2;
    double halfZ = (z1 - z0) / 2;
    volume.setRound(x0 + halfX, y0 + halfY, z0 + halfZ, halfX, halfY, halfZ, radius);
    return this;
  }

  /**
   * Makes this a box that is turned about its centre, and may be flat. It reaches each half side
   * either way along its own axes. The turn is a quaternion of any length, in the order x, y, z, w.
   *
   * @throws IllegalArgumentException unless all are finite, each half side is 0 or more, and the
   *     quaternion is not zero
   */
  public Region orientedBox(
      double x,
      double y,
      double z,
      double halfX,
      double halfY,
      double halfZ,
      double qx,
      double qy,
      double qz,
      double qw) {
    if (!(Double.isFinite(x + y + z + halfX + halfY + halfZ)
        && halfX >= 0
        && halfY >= 0
        && halfZ >= 0)) {
      throw new IllegalArgumentException(
          "an oriented box needs a finite centre and finite half sides of 0 or more");
    }
    double s = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
    if (!(s > 0 && Double.isFinite(s))) {
      throw new IllegalArgumentException("an oriented box needs a finite quaternion that is not 0");
    }
    volume.clear();
    slab(
        1 - s * (qy * qy + qz * qz),
        s * (qx * qy + qz * qw),
        s * (qx * qz - qy * qw),
        x,
        y,
        z,
        halfX);
    slab(
        s * (qx * qy - qz * qw),
        1 - s * (qx * qx + qz * qz),
        s * (qy * qz + qx * qw),
        x,
        y,
        z,
        halfY);
    slab(
        s * (qx * qz + qy * qw),
        s * (qy * qz - qx * qw),
        1 - s * (qx * qx + qy * qy),
        x,
        y,
        z,
        halfZ);
    return this;
  }

  /** Keeps what is within a distance of a point, along a unit vector. */
  private void slab(double a, double b, double c, double x, double y, double z, double half) {
    double middle = a * x + b * y + c * z;
    volume.cut(a, b, c, half - middle);
    volume.cut(-a, -b, -c, half + middle);
  }

  /**
   * Makes this a view frustum, or any other convex solid.
   *
   * @param planes a, b, c, d for each of any number of planes; a point is inside when {@code a * x
   *     + b * y + c * z + d >= 0} for all of them. They are copied
   * @throws IllegalArgumentException unless there are four finite values for each plane
   */
  public Region frustum(double[] planes) {
    boolean valid = planes.length % 4 == 0;
    for (double value : planes) {
      valid &= Double.isFinite(value);
    }
    if (!valid) {
      throw new IllegalArgumentException("a frustum needs four finite values for each plane");
    }
    volume.clear();
    for (int at = 0; at < planes.length; at += 4) {
      volume.cut(planes[at], planes[at + 1], planes[at + 2], planes[at + 3]);
    }
    return this;
  }
}
