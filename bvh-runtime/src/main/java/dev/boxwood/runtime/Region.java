package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.geometry.Volume;

/** A solid to find triangles in, with its boundary. Set one again and again. */
public final class Region {
  final Volume volume = new Volume();

  /** Makes the region that is all of space. */
  public Region() {}

  /** Makes this an axis-aligned box. */
  public Region box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    if (!(minX <= maxX && minY <= maxY && minZ <= maxZ)) {
      throw new IllegalArgumentException("a box needs min <= max on each axis");
    }
    double[] planes = volume.setPlanes(6);
    setSlab(planes, 0, minX, maxX);
    setSlab(planes, 1, minY, maxY);
    setSlab(planes, 2, minZ, maxZ);
    return this;
  }

  private static void setSlab(double[] planes, int axis, double min, double max) {
    int at = 8 * axis;
    for (int i = 0; i < 3; i++) {
      planes[at + i] = i == axis ? 1 : 0;
      planes[at + 4 + i] = i == axis ? -1 : 0;
    }
    planes[at + 3] = -min;
    planes[at + 7] = max;
  }

  /** Makes this a solid sphere. */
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
   *     + b * y + c * z + d >= 0} for all of them
   */
  public Region frustum(double[] planes) {
    boolean valid = planes.length % 4 == 0;
    for (double value : planes) {
      valid &= Double.isFinite(value);
    }
    if (!valid) {
      throw new IllegalArgumentException("a frustum needs four finite values for each plane");
    }
    System.arraycopy(planes, 0, volume.setPlanes(planes.length / 4), 0, planes.length);
    return this;
  }
}
