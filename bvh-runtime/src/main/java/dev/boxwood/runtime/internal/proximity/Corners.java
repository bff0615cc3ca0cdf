package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.surface.Placement;

/** A stored triangle in the world, and how far the triangle that it was rounded from may be. */
final class Corners {
  /** Half a float's last place, with a little to spare for the sums that follow. */
  private static final double STORED_ROUNDING = 0x1.01p-24;

  private static final double WORLD_ROUNDING = 0x1p-51;

  /** The x, y, z of each corner, less the placement's anchor. */
  final double[] points = new double[9];

  private final double[] sizes = new double[3];
  private final double[] slack = new double[3];

  /** Takes the stored corners of a slot, and turns them if the mesh is placed in a scene. */
  void load(Placement placement, boolean turned, int block, int slot) {
    placement.mesh.tree.corners(block, slot, points);
    for (int axis = 0; axis < 3; axis++) {
      double size = Math.max(Math.abs(points[axis]), Math.abs(points[3 + axis]));
      sizes[axis] = Math.max(size, Math.abs(points[6 + axis]));
    }
    if (turned) {
      placement.turnCorners(points);
    }
  }

  /** Returns how far on each axis of the world the true corners may lie from these. */
  double[] slack(Placement placement) {
    for (int axis = 0; axis < 3; axis++) {
      slack[axis] =
          STORED_ROUNDING * placement.spread(axis, sizes[0], sizes[1], sizes[2])
              + WORLD_ROUNDING * Math.abs(placement.anchor(axis));
    }
    return slack;
  }

  /**
   * Returns how far outside its boxes a true triangle may lie, in stored units. A box's padding
   * covers the corners within it, but not the far ones of a triangle that spatial splits cut.
   */
  static double beyondBoxes(BakedMesh mesh) {
    return mesh.hasCopies ? STORED_ROUNDING * mesh.tree.reach : 0;
  }
}
