package dev.boxwood.runtime.internal.geometry;

/**
 * The nearest points of two triangles. Whether they cross or not, one of those points can be taken
 * on an edge, so it is enough to try each edge against the other triangle.
 */
public final class NearestPair {
  /** The weights of corners 1 and 2: of the first triangle's point, and then of the second's. */
  public final double[] weights = new double[4];

  /** From the first point to the second. */
  private final double[] gap = new double[3];

  private final NearestSegment edge = new NearestSegment();
  private double square;
  private boolean touching;

  /**
   * Returns the distance between two triangles of three corners' x, y, z, or 0 if they touch.
   *
   * @param slack how far on each axis their corners may together be off
   */
  public double find(double[] first, double[] second, double[] slack) {
    square = Double.POSITIVE_INFINITY;
    touching = false;
    for (int corner = 0; corner < 3 && !touching; corner++) {
      tryEdge(first, 0, corner, second, slack);
      if (!touching) {
        tryEdge(second, 2, corner, first, slack);
      }
    }
    return touching ? 0 : Math.sqrt(square);
  }

  /** Tries the edge from a corner to the next, of the triangle whose weights start at an index. */
  private void tryEdge(double[] own, int at, int corner, double[] other, double[] slack) {
    int from = 3 * corner;
    int to = corner == 2 ? 0 : from + 3;
    double x = (own[to] - own[from]) / 2;
    double y = (own[to + 1] - own[from + 1]) / 2;
    double z = (own[to + 2] - own[from + 2]) / 2;
    double found = edge.find(other, own[from] + x, own[from + 1] + y, own[from + 2] + z, x, y, z);
    if (found < square) {
      square = found;
      touching = edge.isWithin(0, slack);
      double part = (edge.along + 1) / 2;
      weights[at] = corner == 0 ? part : corner == 1 ? 1 - part : 0;
      weights[at + 1] = corner == 0 ? 0 : corner == 1 ? part : 1 - part;
      weights[2 - at] = edge.u;
      weights[3 - at] = edge.v;
      gap[0] = (at - 1) * edge.gapX;
      gap[1] = (at - 1) * edge.gapY;
      gap[2] = (at - 1) * edge.gapZ;
    }
  }

  /** Returns whether the gap points to where a triangle's corners run counter-clockwise. */
  public boolean rises(double[] corners) {
    return gap[0] * normal(corners, 1, 2)
            + gap[1] * normal(corners, 2, 0)
            + gap[2] * normal(corners, 0, 1)
        >= 0;
  }

  /** Returns whether a triangle lies wholly more than a distance to one side of another. */
  public static boolean isBeyondPlane(double[] plane, double[] corners, double distance) {
    double x = normal(plane, 1, 2);
    double y = normal(plane, 2, 0);
    double z = normal(plane, 0, 1);
    // Rounding may turn a sliver's normal any way, so its own corners are measured too.
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < 9; at += 3) {
      double height = x * plane[at] + y * plane[at + 1] + z * plane[at + 2];
      low = Math.min(low, height);
      high = Math.max(high, height);
    }
    double limit = distance * Math.sqrt(x * x + y * y + z * z + Double.MIN_NORMAL);
    int above = 0;
    for (int at = 0; at < 9; at += 3) {
      double height = x * corners[at] + y * corners[at + 1] + z * corners[at + 2];
      above += (height > high + limit ? 1 : 0) - (height < low - limit ? 1 : 0);
    }
    return Math.abs(above) == 3;
  }

  /** Returns the part of a triangle's normal along the axis that follows two others. */
  private static double normal(double[] corners, int y, int z) {
    return (corners[3 + y] - corners[y]) * (corners[6 + z] - corners[z])
        - (corners[3 + z] - corners[z]) * (corners[6 + y] - corners[y]);
  }
}
