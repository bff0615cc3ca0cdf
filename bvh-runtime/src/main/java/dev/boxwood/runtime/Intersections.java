package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.geometry.LooseTriangle;

/**
 * The ray/box and ray/triangle tests on their own, for geometry that is in no file. An object holds
 * the details of its last test and belongs to one thread.
 */
public final class Intersections {
  private final LooseTriangle loose = new LooseTriangle();

  /** Makes the working memory for one thread. */
  public Intersections() {}

  /**
   * Returns the t at which a ray enters a box, the start of its interval if it starts inside, or
   * infinity if it misses. The box includes its boundary and may be flat. Rounding never loses a
   * hit (Ize, 2013), so a ray that passes within 2^-50 of its length may count as one.
   */
  public static double box(Ray ray, Bounds box) {
    double near = Math.max(0, ray.tMin());
    double far = ray.tMax();
    boolean moves = false;
    for (int axis = 0; axis < 3; axis++) {
      double origin = ray.values[axis];
      double direction = ray.values[3 + axis];
      double low = axis == 0 ? box.minX() : axis == 1 ? box.minY() : box.minZ();
      double high = axis == 0 ? box.maxX() : axis == 1 ? box.maxY() : box.maxZ();
      if (!Double.isFinite(origin) || !Double.isFinite(direction) || !(low <= high)) {
        return Double.POSITIVE_INFINITY;
      }
      if (direction != 0) {
        moves = true;
        near = Math.max(near, ((direction > 0 ? low : high) - origin) / direction);
        far = Math.min(far, ((direction > 0 ? high : low) - origin) / direction);
      } else if (origin < low || origin > high) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return moves && near <= far * (1 + 0x1p-50) ? near : Double.POSITIVE_INFINITY;
  }

  /**
   * Returns the t at which a ray hits either side of a triangle, or infinity if it misses. No ray
   * passes between triangles that share an edge or a corner. A {@link Query} uses the same test,
   * but allows for the rounding of stored corners, where this takes them as exact.
   *
   * @param ray the ray
   * @param corners x, y, z of three corners
   * @param offset where in the array they start
   */
  public double triangle(Ray ray, double[] corners, int offset) {
    return loose.test(ray.values, corners, offset);
  }

  /** Returns the weight of corner 1 at the last triangle hit. */
  public double u() {
    return loose.exact.u;
  }

  /** Returns the weight of corner 2 at the last triangle hit. */
  public double v() {
    return loose.exact.v;
  }

  /** Returns whether the last triangle hit had its corners counter-clockwise, seen by the ray. */
  public boolean front() {
    return loose.exact.counterClockwise;
  }
}
