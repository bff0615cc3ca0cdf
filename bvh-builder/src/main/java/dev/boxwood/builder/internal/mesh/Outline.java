package dev.boxwood.builder.internal.mesh;

/** A face's corners as seen along its mean normal, where they run counter-clockwise. */
final class Outline {
  double[] x = new double[4];
  double[] y = new double[4];
  int size;

  /** How far rounding may have moved a corner. */
  double error;

  private double[] z = new double[4];

  /** Loads a face. Returns false if it has no normal, and so no inside. */
  boolean load(Points points, int[] vertices, int first, int corners) {
    size = corners;
    if (x.length < size) {
      x = new double[size];
      y = new double[size];
      z = new double[size];
    }
    double largest =
        Math.max(load(points, vertices, first, 0, x), load(points, vertices, first, 1, y));
    // Well above Survey's bound, so that a corner that turns here gives a triangle with an area.
    error = 8 * Survey.ROUNDING * Math.max(largest, load(points, vertices, first, 2, z));

    // Newell's normal.
    double nx = 0;
    double ny = 0;
    double nz = 0;
    for (int i = 2; i < size; i++) {
      nx += y[i - 1] * z[i] - z[i - 1] * y[i];
      ny += z[i - 1] * x[i] - x[i - 1] * z[i];
      nz += x[i - 1] * y[i] - y[i - 1] * x[i];
    }
    double length = Math.sqrt(nx * nx + ny * ny + nz * nz);
    if (length == 0 || !Double.isFinite(length)) {
      return false;
    }
    project(nx / length, ny / length, nz / length);
    return true;
  }

  /** Returns twice the area of a triangle of corners, negative if it runs clockwise. */
  double cross(int a, int b, int c) {
    return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
  }

  /** Returns 1 if c is left of the line from a to b, -1 if right, and 0 if rounding could tell. */
  int side(int a, int b, int c) {
    double cross = cross(a, b, c);
    double bound = error * (span(a, b) + span(a, c));
    return cross > bound ? 1 : cross < -bound ? -1 : 0;
  }

  /** Returns the dot product of the edges from b to a and from b to c. */
  double dot(int a, int b, int c) {
    return (x[a] - x[b]) * (x[c] - x[b]) + (y[a] - y[b]) * (y[c] - y[b]);
  }

  /** Returns the distance between two corners along the axes. */
  double span(int a, int b) {
    return Math.abs(x[b] - x[a]) + Math.abs(y[b] - y[a]);
  }

  /** Loads one axis relative to the first corner, and returns its largest absolute coordinate. */
  private double load(Points points, int[] vertices, int first, int axis, double[] target) {
    double start = points.get(vertices[first], axis);
    double largest = 0;
    for (int i = 0; i < size; i++) {
      double value = points.get(vertices[first + i], axis);
      largest = Math.max(largest, Math.abs(value));
      target[i] = value - start;
    }
    return largest;
  }

  /** Uses the orthonormal basis of Duff et al., 2017. */
  private void project(double nx, double ny, double nz) {
    double sign = Math.copySign(1, nz);
    double a = -1 / (sign + nz);
    double b = nx * ny * a;
    for (int i = 0; i < size; i++) {
      double u = x[i] * (1 + sign * nx * nx * a) + y[i] * sign * b - z[i] * sign * nx;
      y[i] = x[i] * b + y[i] * (sign + ny * ny * a) - z[i] * ny;
      x[i] = u;
    }
  }
}
