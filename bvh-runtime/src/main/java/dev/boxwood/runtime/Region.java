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
    volume.setBall(x, y, z, radius);
    return this;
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
    volume.setPlanes(planes);
    return this;
  }
}
