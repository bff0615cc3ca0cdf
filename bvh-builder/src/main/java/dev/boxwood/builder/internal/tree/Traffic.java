package dev.boxwood.builder.internal.tree;

import dev.boxwood.runtime.internal.geometry.Box;

/**
 * How many rays meet a box, as an area. The box's own area counts the lines through it. But rays
 * start and end on the mesh, so a box that holds much of a building also holds many whole rays, and
 * a flat one holds none.
 *
 * @param perVolume the area that a unit of volume adds
 */
record Traffic(double perVolume) {
  /** The rays within the root, in surface areas of the mesh. */
  private static final double WITHIN = 3;

  static Traffic in(Box root, Job job) {
    double volume = root.volume();
    return new Traffic(volume > 0 ? WITHIN * job.pairs().mesh.surfaceArea / volume : 0);
  }

  double of(Box box) {
    return of(box.maxX - box.minX, box.maxY - box.minY, box.maxZ - box.minZ);
  }

  /** Returns the traffic of the box around two. */
  double of(Box one, Box other) {
    return of(
        Math.max(one.maxX, other.maxX) - Math.min(one.minX, other.minX),
        Math.max(one.maxY, other.maxY) - Math.min(one.minY, other.minY),
        Math.max(one.maxZ, other.maxZ) - Math.min(one.minZ, other.minZ));
  }

  private double of(double x, double y, double z) {
    return Box.area(x, y, z) + perVolume * x * y * z;
  }
}
