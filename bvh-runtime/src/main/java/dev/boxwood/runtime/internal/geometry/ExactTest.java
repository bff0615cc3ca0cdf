package dev.boxwood.runtime.internal.geometry;

/**
 * The test that decides every hit: the watertight test of Woop, Benthin and Wald (2013), in
 * doubles. The corners are sheared so that the ray becomes the W axis. A corner shared by two
 * triangles lands on the same point for both, and the sign of each edge function is exact, so no
 * ray passes between them.
 */
public final class ExactTest {
  /** The ray goes exactly through an edge or a corner. */
  public static final int ON_EDGE = 1;

  /** The ray would still hit if it moved aside by an infinitesimal, the same for all triangles. */
  public static final int OWNED = 2;

  /** More than the rounding of a stored corner and of an origin, as a part of their size. */
  public static final double DOUBT = 0x1p-22;

  /** An area below this part of its terms is mostly rounding: the triangle is nearly edge-on. */
  private static final double NOISE = 0x1p-24;

  /** A depth below this part of the corners' depths counts as zero. */
  private static final double ROUNDING = 0x1p-49;

  // The last hit. The weights of corners 1 and 2 are u and v.
  public double t;
  public double u;
  public double v;

  /** Whether the corners run counter-clockwise as the ray sees them. */
  public boolean counterClockwise;

  public int contact;

  /** Whether the origin surely lies off the triangle's plane, by more than anything rounds. */
  boolean clear;

  /** Whether the last miss surely passed the edges by more than anything rounds. */
  boolean wide;

  // Those of the last crossing that was clear.
  private double area;
  private double edgeDoubt;

  /**
   * Returns whether a ray's line crosses a triangle; t is then zero if the origin lies on it to
   * within the rounding of doubles.
   */
  public boolean crosses(ShearedRay ray, Corners corners) {
    double au = ray.acrossU(corners.au, corners.aw);
    double av = ray.acrossV(corners.av, corners.aw);
    double bu = ray.acrossU(corners.bu, corners.bw);
    double bv = ray.acrossV(corners.bv, corners.bw);
    double cu = ray.acrossU(corners.cu, corners.cw);
    double cv = ray.acrossV(corners.cv, corners.cw);
    double aw = corners.aw - ray.originW;
    double bw = corners.bw - ray.originW;
    double cw = corners.cw - ray.originW;
    // Rounding is monotonic, so each of these has the right sign or is zero.
    double a = bu * cv - bv * cu;
    double b = cu * av - cv * au;
    double c = au * bv - av * bu;
    double area = a + b + c;
    double size =
        (Math.abs(bu - au) + Math.abs(bv - av))
            + (Math.abs(cu - au) + Math.abs(cv - av))
            + (Math.abs(bw - aw) + Math.abs(cw - aw));
    if (a * b > 0 && b * c > 0) {
      u = b / area;
      v = c / area;
      double w = aw + u * (bw - aw) + v * (cw - aw);
      contact = OWNED;
      counterClockwise = differInSign(area, ray.directionW);
      clear =
          Math.abs(area * w)
              > size * size * (ray.blur + DOUBT * (ray.distance + size + Math.abs(w)));
      if (clear) {
        this.area = area;
        edgeDoubt = edgeDoubt(ray, size, aw);
        t = w / ray.directionW;
        return true;
      }
      if (Math.abs(area) > NOISE * (Math.abs(bu * cv) + Math.abs(cu * av) + Math.abs(au * bv))) {
        finish(ray, area, w, aw, bw, cw);
        return true;
      }
    }
    double doubt = edgeDoubt(ray, size, aw);
    clear = false;
    wide = (a > doubt || b > doubt || c > doubt) && (a < -doubt || b < -doubt || c < -doubt);
    return !(a * b < 0 || b * c < 0) && testClosely(ray, au, av, aw, bu, bv, bw, cu, cv, cw);
  }

  /** Returns how much rounding can add to an edge function. */
  private static double edgeDoubt(ShearedRay ray, double size, double aw) {
    return size * (ray.blur + DOUBT * (ray.distance + 2 * size + Math.abs(aw)));
  }

  /**
   * Returns whether the last crossing surely lies inside the edges, by more than anything rounds.
   */
  boolean isWellInside() {
    return clear && Math.min(Math.min(u, v), 1 - u - v) * Math.abs(area) > edgeDoubt;
  }

  private void finish(ShearedRay ray, double area, double w, double aw, double bw, double cw) {
    double rounding = ROUNDING * (Math.abs(aw) + Math.abs(bw) + Math.abs(cw));
    t = Math.abs(w) > rounding ? w / ray.directionW : 0;
    counterClockwise = differInSign(area, ray.directionW);
  }

  static boolean differInSign(double a, double b) {
    return (Double.doubleToRawLongBits(a) ^ Double.doubleToRawLongBits(b)) < 0;
  }

  private boolean testClosely(
      ShearedRay ray,
      double au,
      double av,
      double aw,
      double bu,
      double bv,
      double bw,
      double cu,
      double cv,
      double cw) {
    double a = preciseEdge(bu, bv, cu, cv);
    double b = preciseEdge(cu, cv, au, av);
    double c = preciseEdge(au, av, bu, bv);
    double area = a + b + c;
    if (!((a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0)) || area == 0) {
      return false;
    }
    u = Math.abs(b / area);
    v = Math.abs(c / area);
    // On an edge or corner, t comes from that alone, so that all triangles there tie.
    double w;
    if (a == 0) {
      w = b == 0 ? cw : c == 0 ? bw : depthOnEdge(bu, bv, bw, cu, cv, cw);
    } else if (b == 0) {
      w = c == 0 ? aw : depthOnEdge(cu, cv, cw, au, av, aw);
    } else {
      w = c == 0 ? depthOnEdge(au, av, aw, bu, bv, bw) : aw + u * (bw - aw) + v * (cw - aw);
    }
    boolean owned =
        (a != 0 || leansPositive(bu, bv, cu, cv) == (area > 0))
            && (b != 0 || leansPositive(cu, cv, au, av) == (area > 0))
            && (c != 0 || leansPositive(au, av, bu, bv) == (area > 0));
    contact = (a == 0 || b == 0 || c == 0 ? ON_EDGE : 0) | (owned ? OWNED : 0);
    finish(ray, area, w, aw, bw, cw);
    return true;
  }

  /** Returns the sign that a zero edge function takes when the ray moves by (e, e * e). */
  private static boolean leansPositive(double pu, double pv, double qu, double qv) {
    return pv != qv ? pv > qv : qu > pu;
  }

  private static double depthOnEdge(
      double pu, double pv, double pw, double qu, double qv, double qw) {
    if (leansPositive(pu, pv, qu, qv)) {
      return depthOnEdge(qu, qv, qw, pu, pv, pw);
    }
    double toP = Math.abs(pu) + Math.abs(pv);
    double toQ = Math.abs(qu) + Math.abs(qv);
    return pw + toP / (toP + toQ) * (qw - pw);
  }

  private static double preciseEdge(double pu, double pv, double qu, double qv) {
    return (pu * qv - pv * qu) + (productError(pu, qv) - productError(pv, qu));
  }

  /** Returns what rounding takes from a product (Dekker, 1971), on machines with no FMA too. */
  private static double productError(double x, double y) {
    double xHigh = highHalf(x);
    double yHigh = highHalf(y);
    double xLow = x - xHigh;
    double yLow = y - yHigh;
    return xHigh * yHigh - x * y + xHigh * yLow + xLow * yHigh + xLow * yLow;
  }

  private static double highHalf(double value) {
    double scaled = value * (0x1p27 + 1);
    return scaled - (scaled - value);
  }
}
