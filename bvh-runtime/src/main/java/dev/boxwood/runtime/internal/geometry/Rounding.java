package dev.boxwood.runtime.internal.geometry;

/**
 * Judges a ray that comes within the rounding of a stored triangle, where the source's triangle may
 * have been. Each coordinate rounds by a part of its own size, so a floor at zero has no thickness.
 */
public final class Rounding {
  /** What rounding to a float takes, as a part of the value. */
  private static final double FLOAT = 0x1p-24;

  /** A triangle never counts as larger by more than this part of its size. */
  private static final double MAX_GROWTH = 0x1p-6;

  /** Answers within so many roundings of each other, along the ray, are in one place. */
  private static final double SAME_PLACE = 256;

  /** How far in t from the last answer another of the same place may lie. */
  public double window;

  /** The part of the ray's surroundings that the last triangle covers: a half at an edge. */
  public double cover;

  // The corners as the ray sees them.
  private final double[] u = new double[3];
  private final double[] v = new double[3];
  private final double[] w = new double[3];

  // The normal in stored coordinates, and twice the area that the ray sees.
  private double normalU;
  private double normalV;
  private double area;

  private ShearedRay ray = new ShearedRay();
  private Corners corners = new Corners();
  private double precision;
  private double largest;
  private double size;

  /**
   * Takes the pair that the other methods judge.
   *
   * @param precision what rounding took from the corners, as a part of their coordinates
   */
  void load(ShearedRay ray, Corners corners, double precision) {
    this.ray = ray;
    this.corners = corners;
    this.precision = precision;
    for (int corner = 0; corner < 3; corner++) {
      u[corner] = ray.acrossU(corners.u(corner), corners.w(corner));
      v[corner] = ray.acrossV(corners.v(corner), corners.w(corner));
      w[corner] = corners.w(corner) - ray.originW;
    }
    normalU = (v[1] - v[0]) * (w[2] - w[0]) - (w[1] - w[0]) * (v[2] - v[0]);
    normalV = (w[1] - w[0]) * (u[2] - u[0]) - (u[1] - u[0]) * (w[2] - w[0]);
    area = (u[1] - u[0]) * (v[2] - v[0]) - (v[1] - v[0]) * (u[2] - u[0]);
    largest = larger(largestU(), larger(largestV(), largestW()));
    size = larger(spread(u), larger(spread(v), spread(w)));
  }

  /**
   * Returns whether the ray's point at t lies in the triangle's plane. The point may have been
   * rounded as a corner is.
   */
  boolean planeHolds(double t) {
    double normalW = area + normalU * ray.shearU + normalV * ray.shearV;
    double stored =
        Math.abs(normalU) * largestU()
            + Math.abs(normalV) * largestV()
            + Math.abs(normalW) * largestW();
    double length = Math.abs(normalU) + Math.abs(normalV) + Math.abs(normalW);
    double doubt = Math.min(2 * precision * stored, MAX_GROWTH * size * length);
    return Math.abs(height(t)) <= doubt + (ray.blur + ShearedRay.BLUR * largest) * length;
  }

  /**
   * For a ray that the exact test found to miss, returns whether it touches the triangle's edges to
   * within their rounding. If so, the nearest point of those edges becomes the test's hit.
   */
  boolean grazes(ExactTest exact) {
    double nearest = Double.POSITIVE_INFINITY;
    int edge = -1;
    for (int from = 0; from < 3; from++) {
      if (touches(from)) {
        double along = nearestAlong(from);
        double miss = square(mix(u, from, along)) + square(mix(v, from, along));
        if (miss < nearest) {
          nearest = miss;
          edge = from;
        }
      }
    }
    // A ray that runs in the plane or away from it passes by, as it does over a flat surface.
    if (edge < 0 || planeHolds(0) || !(height(0) * area * ray.directionW > 0)) {
      return false;
    }
    double along = nearestAlong(edge);
    exact.u = edge == 0 ? along : edge == 1 ? 1 - along : 0;
    exact.v = edge == 1 ? along : edge == 2 ? 1 - along : 0;
    exact.t = mix(w, edge, along) / ray.directionW;
    exact.counterClockwise = ExactTest.differInSign(area, ray.directionW);
    exact.contact = 0;
    return true;
  }

  /** Sets the cover and the window. The window is zero for a ray that touches no edge. */
  void measure() {
    int edges = 0;
    window = 0;
    cover = 1;
    for (int from = 0; from < 3; from++) {
      if (touches(from)) {
        edges |= 1 << from;
        window = Math.max(window, window(from));
        cover -= 0.5;
      }
    }
    // Two halves that are cut away overlap in the angle opposite their corner.
    for (int corner = 0; corner < 3; corner++) {
      int next = (corner + 1) % 3;
      int last = (corner + 2) % 3;
      if ((edges >>> corner & edges >>> last & 1) != 0) {
        double dot =
            (u[next] - u[corner]) * (u[last] - u[corner])
                + (v[next] - v[corner]) * (v[last] - v[corner]);
        cover += Math.atan2(Math.abs(area), dot) / (2 * Math.PI);
      }
    }
  }

  /** Returns how far the ray's point at t lies before the plane, times the normal's length. */
  private double height(double t) {
    return normalU * u[0] + normalV * v[0] + area * (w[0] - t * ray.directionW);
  }

  /** A ray that is nearly edge-on crosses the plane far from where it passes the edge. */
  private double window(int edge) {
    double toPlane = Math.abs(height(0) / area - mix(w, edge, nearestAlong(edge)));
    double depth = 2 * (toPlane < size ? toPlane : size) + SAME_PLACE * growth(largest);
    return depth / Math.abs(ray.directionW);
  }

  /** Looks for a line that parts the ray from an edge whose every point has grown into a box. */
  private boolean touches(int from) {
    int to = (from + 1) % 3;
    double growthU = growth(larger(corners.u(from), corners.u(to)));
    double growthV = growth(larger(corners.v(from), corners.v(to)));
    double growthW = growth(larger(corners.w(from), corners.w(to)));
    return overlaps(from, v[to] - v[from], u[from] - u[to], growthU, growthV, growthW)
        && overlaps(from, 1, 0, growthU, growthV, growthW)
        && overlaps(from, 0, 1, growthU, growthV, growthW)
        && overlaps(from, ray.shearV, -ray.shearU, growthU, growthV, growthW);
  }

  private boolean overlaps(
      int from, double alongU, double alongV, double growthU, double growthV, double growthW) {
    int to = (from + 1) % 3;
    double reach =
        Math.abs(alongU) * growthU
            + Math.abs(alongV) * growthV
            + Math.abs(alongU * ray.shearU + alongV * ray.shearV) * growthW;
    double start = alongU * u[from] + alongV * v[from];
    double end = alongU * u[to] + alongV * v[to];
    return !(start > reach && end > reach) && !(start < -reach && end < -reach);
  }

  /** Returns how far a coordinate may have moved. The steps allow for no more. */
  private double growth(double coordinate) {
    double doubles = ray.blur + ShearedRay.BLUR * largest;
    double growth = precision * coordinate + smaller(doubles, FLOAT / 2 * largest);
    return smaller(growth, MAX_GROWTH * size);
  }

  private double nearestAlong(int from) {
    int to = (from + 1) % 3;
    double alongU = u[to] - u[from];
    double alongV = v[to] - v[from];
    double along = -(u[from] * alongU + v[from] * alongV) / (square(alongU) + square(alongV));
    return along > 0 ? Math.min(along, 1) : 0;
  }

  private double largestU() {
    return larger(corners.au, larger(corners.bu, corners.cu));
  }

  private double largestV() {
    return larger(corners.av, larger(corners.bv, corners.cv));
  }

  private double largestW() {
    return larger(corners.aw, larger(corners.bw, corners.cw));
  }

  private static double mix(double[] values, int from, double along) {
    return values[from] + along * (values[(from + 1) % 3] - values[from]);
  }

  private static double spread(double[] values) {
    return larger(values[1] - values[0], larger(values[2] - values[1], values[0] - values[2]));
  }

  /** Returns the larger size. On bits, as Java's rules for NaN make the maximum of doubles slow. */
  private static double larger(double a, double b) {
    return Double.longBitsToDouble(Math.max(ShearedRay.magnitude(a), ShearedRay.magnitude(b)));
  }

  private static double smaller(double a, double b) {
    return a < b ? a : b;
  }

  private static double square(double value) {
    return value * value;
  }
}
