package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.surface.Placement;

/** A stored triangle in the world, and how far the triangle that it was rounded from may be. */
final class RoundedTriangle {
  /** A little to spare, for the sums that follow. */
  private static final double SPARE = 1.25;

  private static final double WORLD_ROUNDING = 0x1p-51;

  /** The x, y, z of each corner, less the placement's anchor. */
  final double[] points = new double[9];

  /** Whether meshes are placed in a scene. */
  private final boolean turned;

  private final double[] stored;
  private final double[] slack = new double[3];

  RoundedTriangle(Geometry geometry) {
    turned = geometry instanceof Instances;
    stored = turned ? new double[9] : points;
  }

  void load(Placement placement, int block, int slot) {
    placement.mesh.tree.corners(block, slot, stored);
    if (turned) {
      System.arraycopy(stored, 0, points, 0, points.length);
      placement.turnCorners(points);
    }
  }

  /** Returns how far on each axis of the world the true corners may lie from those just loaded. */
  double[] slack(Placement placement) {
    double precision = SPARE * placement.mesh.tree.precision;
    double x = largest(0);
    double y = largest(1);
    double z = largest(2);
    slack[0] = turned ? placement.spread(0, x, y, z) : x;
    slack[1] = turned ? placement.spread(1, x, y, z) : y;
    slack[2] = turned ? placement.spread(2, x, y, z) : z;
    for (int axis = 0; axis < 3; axis++) {
      slack[axis] = precision * slack[axis] + WORLD_ROUNDING * Math.abs(placement.anchor(axis));
    }
    return slack;
  }

  /** On bits, as Java's rules for NaN make the maximum of doubles slow. */
  private double largest(int axis) {
    long a = Double.doubleToRawLongBits(Math.abs(stored[axis]));
    long b = Double.doubleToRawLongBits(Math.abs(stored[3 + axis]));
    long c = Double.doubleToRawLongBits(Math.abs(stored[6 + axis]));
    return Double.longBitsToDouble(Math.max(a, Math.max(b, c)));
  }

  /**
   * Returns how far outside its boxes a true triangle may lie, in stored units. A box's padding
   * covers the corners within it, but not the far ones of a triangle that spatial splits cut.
   */
  static double beyondBoxes(BakedMesh mesh) {
    return mesh.hasCopies ? SPARE * mesh.tree.precision * mesh.tree.reach : 0;
  }
}
