package dev.boxwood.runtime.internal.sweep;

import static dev.boxwood.runtime.internal.geometry.Vectors.dot;

import dev.boxwood.runtime.internal.geometry.NearestSegment;

/**
 * Moves a capsule up to one triangle. The distance between two convex things, of which one moves in
 * a line, is convex in the way that it has come. So Newton's method never steps past the first
 * contact, and once the distance stops falling there is none. The first step goes to the triangle's
 * plane, and for a contact with its face that is the last.
 */
final class Approach {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /** A path that only just touches halves what is left at each step; any other is far quicker. */
  private static final int MAX_STEPS = 80;

  /** How near the radius the distance must come, as a part of that. */
  private static final double SETTLED = 0x1p-42;

  /** More than doubles lose of a distance, as a part of the coordinates. */
  private static final double DOUBLES = 0x1p-50;

  /** A gap that is a smaller part of an edge has lost too many digits of its direction. */
  private static final double FINEST = 0x1p-34;

  /** Has the nearest points at the place last measured. */
  final NearestSegment nearest = new NearestSegment();

  /** From the axis to the triangle, at that place. */
  double distance;

  /** How far rounding may put a distance off. */
  double blur;

  /** The shape's radius, or more if rounding could let so small a shape slip through. */
  double radius;

  /** The unit normal on the side where the centre starts, or zero if the triangle has no area. */
  final double[] normal = new double[3];

  /** How far the axis starts above the triangle, along that. It is negative if it is through. */
  double height;

  private final double[] corners;
  private final double[] direction;
  private final double[] half;
  private double x;
  private double y;
  private double z;

  /** Positive if the centre starts where the corners run counter-clockwise. */
  private double side;

  /** How far the shape had come when it was last measured, or NaN. */
  private double measured;

  /** Keeps the arrays, whose values may change between triangles. The direction is a unit. */
  Approach(double[] corners, double[] direction, double[] half) {
    this.corners = corners;
    this.direction = direction;
    this.half = half;
  }

  /** Takes the next triangle, with the shape's start in its coordinates. */
  void start(double x, double y, double z, double radius) {
    this.x = x;
    this.y = y;
    this.z = z;
    measured = Double.NaN;
    double extent = 0;
    for (int axis = 0; axis < 3; axis++) {
      extent +=
          Math.abs(corners[3 + axis] - corners[axis]) + Math.abs(corners[6 + axis] - corners[axis]);
    }
    blur =
        DOUBLES * (extent + size(corners) + Math.abs(x) + Math.abs(y) + Math.abs(z) + size(half));
    double least = 16 * blur + FINEST * extent;
    this.radius = radius > least ? radius : least;
  }

  /** Sets the normal and the height, which all but {@link #measure} need. */
  void findPlane(boolean frontIsAbove) {
    double ux = corners[3] - corners[0];
    double uy = corners[4] - corners[1];
    double uz = corners[5] - corners[2];
    double vx = corners[6] - corners[0];
    double vy = corners[7] - corners[1];
    double vz = corners[8] - corners[2];
    double nx = uy * vz - uz * vy;
    double ny = uz * vx - ux * vz;
    double nz = ux * vy - uy * vx;
    double toUnit = 1 / (Math.sqrt(nx * nx + ny * ny + nz * nz) + Double.MIN_NORMAL);
    double centre = nx * (x - corners[0]) + ny * (y - corners[1]) + nz * (z - corners[2]);
    // A sliver's normal is not quite square to it, so its other corners may be higher.
    double doubt = Math.abs(nx * ux + ny * uy + nz * uz) + Math.abs(nx * vx + ny * vy + nz * vz);
    height = (Math.abs(centre) - doubt - Math.abs(dot(half, nx, ny, nz))) * toUnit;
    side = Math.abs(centre) * toUnit > blur ? centre : frontIsAbove ? 1 : -1;
    toUnit = Math.copySign(toUnit, side);
    normal[0] = nx * toUnit;
    normal[1] = ny * toUnit;
    normal[2] = nz * toUnit;
  }

  /** Finds the nearest points when the shape has come some way. */
  void measure(double travel) {
    if (travel != measured) {
      measured = travel;
      double px = x + travel * direction[0];
      double py = y + travel * direction[1];
      double pz = z + travel * direction[2];
      distance = Math.sqrt(nearest.find(corners, px, py, pz, half[0], half[1], half[2]));
    }
  }

  /** Returns how far the shape moves until it touches, and measures there; or NEVER past an end. */
  double touch(double end) {
    double gap = height - radius;
    double tolerance = blur + SETTLED * radius;
    if (!(gap > tolerance)) {
      return advance(0, radius, end);
    }
    double closing = closing();
    return closing > 0 && gap - tolerance <= end * closing
        ? advance(gap / closing, radius, end)
        : NEVER;
  }

  /** As {@link #touch}, from some way on, until the axis is within a distance. */
  double advance(double travel, double within, double end) {
    double tolerance = blur + SETTLED * within;
    measure(travel);
    for (int step = 0; step < MAX_STEPS && distance - within > tolerance; step++) {
      double closing = -dot(direction, nearest.gapX, nearest.gapY, nearest.gapZ);
      // Short by the rounding, so that a contact at the very end of the path counts.
      if (!(closing > 0
          && (distance - within - tolerance) * distance <= (end - travel) * closing)) {
        return NEVER;
      }
      travel += (distance - within) * distance / closing;
      measure(travel);
    }
    return distance < NEVER ? travel : NEVER;
  }

  /** Returns a distance that the axis keeps for good, since it passes the triangle so high. */
  double lowestPass() {
    double a = dot(direction, corners[0] - x, corners[1] - y, corners[2] - z);
    double b = dot(direction, corners[3] - x, corners[4] - y, corners[5] - z);
    double c = dot(direction, corners[6] - x, corners[7] - y, corners[8] - z);
    double past = Math.abs(a) + Math.abs(b - a) + Math.abs(c - a) + size(half);
    double closing = closing();
    return height - past * (closing + Math.abs(closing)) / 2;
  }

  /** Returns whether the axis meets the triangle, at the place last measured. */
  boolean pierces() {
    return distance <= 4 * blur;
  }

  private double closing() {
    return -dot(direction, normal[0], normal[1], normal[2]);
  }

  /**
   * Writes the unit way out of the triangle, measured at the start, and returns how far the axis is
   * clear of it. One that pierces it is clear by less than zero, and leaves to the side that its
   * centre is on: a way past the nearest edge would often lead into a neighbour.
   */
  double wayOut(double[] out) {
    if (!pierces()) {
      writeNormal(out, 0);
      return distance;
    }
    nearest.above = side > 0;
    write(normal[0], normal[1], normal[2], 1, out, 0);
    // A triangle with no area only seals a seam, so its neighbours will tell.
    return size(normal) > 0.5 ? height : NEVER;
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

  private static double size(double[] vector) {
    return Math.abs(vector[0]) + Math.abs(vector[1]) + Math.abs(vector[2]);
  }
}
