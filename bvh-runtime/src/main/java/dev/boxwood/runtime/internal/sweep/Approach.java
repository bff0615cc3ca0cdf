package dev.boxwood.runtime.internal.sweep;

import dev.boxwood.runtime.internal.geometry.NearestSegment;

/**
 * Moves a capsule up to one triangle. The distance between two convex things, of which one moves in
 * a line, is convex in the way that it has come. So Newton's method never steps past the first
 * contact, and once the distance stops falling there is none. A face takes one step.
 */
final class Approach {
  /** A path that only just touches halves what is left at each step; any other is far quicker. */
  private static final int MAX_STEPS = 80;

  /** How near the radius the distance must come, as a part of that. */
  private static final double SETTLED = 0x1p-42;

  /** More than doubles lose of a distance, as a part of the coordinates. */
  private static final double DOUBLES = 0x1p-50;

  /** Has the nearest points at the last place that was measured. */
  final NearestSegment nearest = new NearestSegment();

  /** From the axis to the triangle, at that place. */
  double distance;

  /** How far rounding may put a distance off. */
  double blur;

  /** The shape's radius, or more if rounding could let so small a shape slip through. */
  double radius;

  private final double[] corners;
  private final double[] direction;
  private final double[] half;
  private double x;
  private double y;
  private double z;

  /** Keeps the arrays, whose values may change between triangles. The direction is a unit. */
  Approach(double[] corners, double[] direction, double[] half) {
    this.corners = corners;
    this.direction = direction;
    this.half = half;
  }

  /** Takes the next triangle, with the shape's start in its coordinates, and measures there. */
  void start(double x, double y, double z, double radius) {
    this.x = x;
    this.y = y;
    this.z = z;
    double size =
        length(corners[0], corners[1], corners[2])
            + length(corners[3], corners[4], corners[5])
            + length(corners[6], corners[7], corners[8]);
    blur = DOUBLES * (size + length(x, y, z) + length(half[0], half[1], half[2]));
    double least = 16 * blur + 0x1p-34 * size;
    this.radius = radius > least ? radius : least;
    measure(0);
  }

  void measure(double travel) {
    double px = x + travel * direction[0];
    double py = y + travel * direction[1];
    double pz = z + travel * direction[2];
    distance = Math.sqrt(nearest.find(corners, px, py, pz, half[0], half[1], half[2]));
  }

  /**
   * Moves on from the place last measured until the axis is within a distance. Returns how far it
   * has then come, or infinity if that is past an end.
   */
  double advance(double travel, double within, double end) {
    double tolerance = blur + SETTLED * within;
    for (int step = 0; step < MAX_STEPS && !(distance - within <= tolerance); step++) {
      double closing =
          -(nearest.gapX * direction[0]
              + nearest.gapY * direction[1]
              + nearest.gapZ * direction[2]);
      // Short by the rounding, so that a contact at the very end of the path counts.
      if (!(closing > 0
          && (distance - within - tolerance) * distance <= (end - travel) * closing)) {
        return Double.POSITIVE_INFINITY;
      }
      travel += (distance - within) * distance / closing;
      measure(travel);
    }
    return travel;
  }

  /**
   * Writes the unit way out of the triangle at the start, and returns how far the axis is clear of
   * it. One that pierces it is clear by less than zero, and leaves to the side that its centre is
   * on: a way past the nearest edge would often lead into a neighbour.
   */
  double wayOut(boolean frontIsAbove, double[] out) {
    if (distance > 4 * blur) {
      writeNormal(out, 0);
      return distance;
    }
    double ux = corners[3] - corners[0];
    double uy = corners[4] - corners[1];
    double uz = corners[5] - corners[2];
    double vx = corners[6] - corners[0];
    double vy = corners[7] - corners[1];
    double vz = corners[8] - corners[2];
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double length = Math.sqrt(nx * nx + ny * ny + nz * nz);
    if (!(length > 0)) {
      // A triangle with no area only seals a seam, so its neighbours will tell.
      return Double.POSITIVE_INFINITY;
    }
    double height =
        (nx * (x - corners[0]) + ny * (y - corners[1]) + nz * (z - corners[2])) / length;
    nearest.above = Math.abs(height) <= blur ? frontIsAbove : height > 0;
    write(nx, ny, nz, nearest.above ? length : -length, out, 0);
    return Math.abs(height) - Math.abs(nx * half[0] + ny * half[1] + nz * half[2]) / length;
  }

  /** Writes the unit way from the triangle to the axis, at the place last measured. */
  void writeNormal(double[] out, int at) {
    write(nearest.gapX, nearest.gapY, nearest.gapZ, distance, out, at);
  }

  private static void write(double x, double y, double z, double length, double[] out, int at) {
    // Adding zero turns -0.0 into 0.0.
    out[at] = x / length + 0.0;
    out[at + 1] = y / length + 0.0;
    out[at + 2] = z / length + 0.0;
  }

  private static double length(double x, double y, double z) {
    return Math.abs(x) + Math.abs(y) + Math.abs(z);
  }
}
