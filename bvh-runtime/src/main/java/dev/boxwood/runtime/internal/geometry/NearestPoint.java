package dev.boxwood.runtime.internal.geometry;

/**
 * The point of a triangle nearest to a given point, found by the region that the point lies in
 * (Ericson, Real-Time Collision Detection, 5.1.5).
 */
public class NearestPoint {
  /** The squared sine of an angle below which a triangle's normal is not to be trusted. */
  private static final double SLIVER = 0x1p-40;

  // The weights of corners 1 and 2 at the last point found.
  public double u;
  public double v;

  /** Whether the given point is on the side from which the corners run counter-clockwise. */
  public boolean above;

  // From the last point found to the given point.
  public double gapX;
  public double gapY;
  public double gapZ;

  /** Returns the squared distance from a point to the triangle of three corners' x, y, z. */
  public final double find(double[] corners, double x, double y, double z) {
    double acz = corners[8] - corners[2];
    double acy = corners[7] - corners[1];
    double acx = corners[6] - corners[0];
    double abz = corners[5] - corners[2];
    double aby = corners[4] - corners[1];
    double abx = corners[3] - corners[0];
    x -= corners[0];
    y -= corners[1];
    z -= corners[2];
    double alongB = abx * x + aby * y + abz * z;
    double alongC = acx * x + acy * y + acz * z;
    double bb = abx * abx + aby * aby + abz * abz;
    double bc = abx * acx + aby * acy + abz * acz;
    double cc = acx * acx + acy * acy + acz * acz;
    // By cross products, which keep their digits on slivers where dot products cancel.
    double nx = aby * acz - abz * acy;
    double ny = abz * acx - abx * acz;
    double nz = abx * acy - aby * acx;
    double whole = nx * nx + ny * ny + nz * nz;
    double weightB = nx * (y * acz - z * acy) + ny * (z * acx - x * acz) + nz * (x * acy - y * acx);
    double weightC = nx * (aby * z - abz * y) + ny * (abz * x - abx * z) + nz * (abx * y - aby * x);
    double pastB = alongC - bc - alongB + bb;
    double beforeC = alongB - bc - alongC + cc;
    double height = nx * x + ny * y + nz * z;
    above = height >= 0;
    if (alongB <= 0 && alongC <= 0) {
      set(0, 0);
    } else if (alongB >= bb && pastB <= 0) {
      set(1, 0);
    } else if (alongC >= cc && beforeC <= 0) {
      set(0, 1);
    } else if (weightC <= 0 && alongB > 0 && alongB < bb) {
      set(alongB / bb, 0);
    } else if (weightB <= 0 && alongC > 0 && alongC < cc) {
      set(0, alongC / cc);
    } else if (weightB + weightC >= whole) {
      double part = pastB > 0 ? pastB / (pastB + Math.max(0, beforeC)) : 0;
      set(1 - part, part);
    } else {
      set(weightB / whole, weightC / whole);
      if (whole > SLIVER * bb * cc) {
        // Along the normal, so that the gap keeps its direction however wide the triangle is.
        double part = height / whole;
        return setGap(part * nx, part * ny, part * nz);
      }
    }
    return setGap(x - (u * abx + v * acx), y - (u * aby + v * acy), z - (u * abz + v * acz));
  }

  private double setGap(double x, double y, double z) {
    gapX = x;
    gapY = y;
    gapZ = z;
    return x * x + y * y + z * z;
  }

  /**
   * Returns whether the last triangle may come within a distance, if its corners may be off by some
   * slack on each axis. Only what lies along the gap counts, so a wide floor is no thicker for it.
   */
  public final boolean isWithin(double distance, double[] slack) {
    double square = gapX * gapX + gapY * gapY + gapZ * gapZ;
    double along =
        Math.abs(gapX) * slack[0] + Math.abs(gapY) * slack[1] + Math.abs(gapZ) * slack[2];
    return square - along <= distance * Math.sqrt(square) * (1 + 0x1p-50);
  }

  private void set(double u, double v) {
    this.u = u;
    this.v = v;
  }
}
