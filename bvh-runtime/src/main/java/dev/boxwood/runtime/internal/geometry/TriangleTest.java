package dev.boxwood.runtime.internal.geometry;

/**
 * Decides whether a ray hits a stored triangle: by the exact test, and where that comes within the
 * corners' rounding, as the source's triangle would. Nothing here depends on a tree.
 */
public final class TriangleTest {
  public final ExactTest exact = new ExactTest();
  public final Rounding rounding = new Rounding();

  /**
   * Returns the t by which a hit competes with others, or NaN for a miss. A near miss is a hit that
   * stands back, so that a triangle which the ray does cross in the same place comes first.
   *
   * @param precision what rounding took from the corners, as a part of their coordinates
   * @param measure whether {@link #rounding} must describe each hit
   */
  public double rank(ShearedRay ray, Corners corners, double precision, boolean measure) {
    boolean crosses = exact.crosses(ray, corners);
    if (crosses ? !ray.holds(exact.t) : exact.wide) {
      return Double.NaN;
    }
    if (!(measure ? exact.isWellInside() : exact.clear) || Departure.hasOpenEnd(ray.line[6])) {
      return rankByRounding(ray, corners, precision, crosses, measure);
    }
    rounding.window = 0;
    return exact.t;
  }

  private double rankByRounding(
      ShearedRay ray, Corners corners, double precision, boolean crosses, boolean measure) {
    double tMin = ray.line[6];
    double end = ray.line[7];
    rounding.load(ray, corners, precision);
    boolean counts =
        crosses
            ? Departure.isMarked(tMin) || !rounding.planeHolds(0)
            : rounding.grazes(exact) && ray.holds(exact.t);
    if (!counts || (Departure.hasOpenEnd(tMin) && end <= 1 && rounding.planeHolds(1))) {
      return Double.NaN;
    }
    if (measure || !crosses) {
      rounding.measure();
    }
    return crosses ? exact.t : Math.min(exact.t + rounding.window, end);
  }
}
