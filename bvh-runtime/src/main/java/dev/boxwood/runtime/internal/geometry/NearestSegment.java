package dev.boxwood.runtime.internal.geometry;

/**
 * The nearest points of a triangle and a segment. Seen along the segment's line, that line is a
 * point, and the part of the triangle nearest to it tells where on the line to look. The distance
 * is convex along the line, so if that place lies past an end, the end is nearest.
 */
public final class NearestSegment extends NearestPoint {
  /** Where on the segment the last point was found, from -1 to 1. */
  public double along;

  private double leastSquare;

  /**
   * Returns the squared distance from a triangle to the segment from a centre less a half to that
   * centre plus the half. If the segment pierces it, that is zero to within rounding.
   */
  public double find(
      double[] corners, double x, double y, double z, double halfX, double halfY, double halfZ) {
    double square = halfX * halfX + halfY * halfY + halfZ * halfZ;
    if (!(square >= Double.MIN_NORMAL)) {
      along = 0;
      return find(corners, x, y, z);
    }
    double ax = corners[0] - x;
    double ay = corners[1] - y;
    double az = corners[2] - z;
    double bx = corners[3] - x;
    double by = corners[4] - y;
    double bz = corners[5] - z;
    double cx = corners[6] - x;
    double cy = corners[7] - y;
    double cz = corners[8] - z;
    double inverse = 1 / square;
    double a = (ax * halfX + ay * halfY + az * halfZ) * inverse;
    double b = (bx * halfX + by * halfY + bz * halfZ) * inverse;
    double c = (cx * halfX + cy * halfY + cz * halfZ) * inverse;
    along = a;
    if (!((a >= 1 && b >= 1 && c >= 1) || (a <= -1 && b <= -1 && c <= -1))) {
      ax -= a * halfX;
      ay -= a * halfY;
      az -= a * halfZ;
      bx -= b * halfX;
      by -= b * halfY;
      bz -= b * halfZ;
      cx -= c * halfX;
      cy -= c * halfY;
      cz -= c * halfZ;
      leastSquare = Double.POSITIVE_INFINITY;
      tryEdge(ax, ay, az, a, bx - ax, by - ay, bz - az, b - a);
      tryEdge(bx, by, bz, b, cx - bx, cy - by, cz - bz, c - b);
      tryEdge(cx, cy, cz, c, ax - cx, ay - cy, az - cz, a - c);
      double weightA =
          halfX * (by * cz - bz * cy) + halfY * (bz * cx - bx * cz) + halfZ * (bx * cy - by * cx);
      double weightB =
          halfX * (cy * az - cz * ay) + halfY * (cz * ax - cx * az) + halfZ * (cx * ay - cy * ax);
      double weightC =
          halfX * (ay * bz - az * by) + halfY * (az * bx - ax * bz) + halfZ * (ax * by - ay * bx);
      if ((weightA > 0 && weightB > 0 && weightC > 0)
          || (weightA < 0 && weightB < 0 && weightC < 0)) {
        // Seen edge-on, these signs are only rounding, so the point must prove itself too.
        double share = 1 / (weightA + weightB + weightC);
        tryPoint(
            share * (weightA * ax + weightB * bx + weightC * cx),
            share * (weightA * ay + weightB * by + weightC * cy),
            share * (weightA * az + weightB * bz + weightC * cz),
            share * (weightA * a + weightB * b + weightC * c));
      }
    }
    along = along < -1 ? -1 : along > 1 ? 1 : along;
    return find(corners, x + along * halfX, y + along * halfY, z + along * halfZ);
  }

  /** Takes a corner and an edge from it, each as its part across the line and its place on it. */
  private void tryEdge(
      double x, double y, double z, double place, double dx, double dy, double dz, double rise) {
    double toward = -(x * dx + y * dy + z * dz);
    double square = dx * dx + dy * dy + dz * dz;
    double part = toward <= 0 ? 0 : toward >= square ? 1 : toward / square;
    tryPoint(x + part * dx, y + part * dy, z + part * dz, place + part * rise);
  }

  private void tryPoint(double x, double y, double z, double place) {
    double square = x * x + y * y + z * z;
    if (square < leastSquare) {
      leastSquare = square;
      along = place;
    }
  }
}
