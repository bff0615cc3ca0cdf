package dev.boxwood.runtime.internal.surface;

import static dev.boxwood.runtime.internal.geometry.Vectors.dot;

import dev.boxwood.runtime.internal.geometry.Departure;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The triangle of a hit record in world coordinates, and what follows from its corners. */
public final class PlacedTriangle {
  /** How far inside the triangle's edges a leaving ray starts, in units of its lift. */
  private static final double INSET = 8;

  /** How high a segment along a surface runs, in units of its lift. Other triangles round too. */
  private static final double CLEARANCE = 4;

  /** A way that is steeper than this, in radians, never counts as lying in the plane. */
  private static final double MAX_TILT = 0x1p-10;

  /** More than doubles lose on the way to the world and back, as a part of the coordinates. */
  private static final double DOUBLES = 0x1p-46;

  // Less the anchor, so that they keep their digits far from zero.
  private final double[] corners = new double[9];

  private final double[] anchor = new double[3];
  private final double[] weights = new double[3];
  private final double[] normal = new double[3];
  private final double[] shading = new double[3];
  private final double[] sides = new double[3];

  /** The largest stored coordinate on each axis. */
  private final double[] sizes = new double[3];

  private @Nullable Placement placement;
  private int triangle;
  private int tag;
  private double doubleArea;
  private boolean shaded;

  // Worked out once for all the rays that leave a point.
  private boolean measured;
  private double lift;
  private double rounding;
  private double nearestEdge;

  public void load(Placement placement, HitRecords record) {
    this.placement = placement;
    triangle = record.triangle(0);
    tag = placement.mesh.tree.tag(record.block(0), record.slot(0));
    shaded = false;
    measured = false;
    weights[1] = record.u(0);
    weights[2] = record.v(0);
    weights[0] = 1 - weights[1] - weights[2];
    placement.mesh.tree.corners(record.block(0), record.slot(0), corners);
    for (int axis = 0; axis < 3; axis++) {
      anchor[axis] = placement.anchor(axis);
      double size = Math.max(Math.abs(corners[axis]), Math.abs(corners[3 + axis]));
      sizes[axis] = Math.max(size, Math.abs(corners[6 + axis]));
    }
    placement.turnCorners(corners);
    normal[0] = edge(1, 1) * edge(2, 2) - edge(1, 2) * edge(2, 1);
    normal[1] = edge(1, 2) * edge(2, 0) - edge(1, 0) * edge(2, 2);
    normal[2] = edge(1, 0) * edge(2, 1) - edge(1, 1) * edge(2, 0);
    doubleArea = Math.sqrt(dot(normal, normal));
    if (doubleArea == 0) {
      normalOfLine();
    }
    normalize(normal, placement.mesh.flipped != placement.mirrors);
  }

  /** Rounding to floats can put a sliver's corners in a line. Any normal to that line will do. */
  private void normalOfLine() {
    int corner = edge(1, 0) != 0 || edge(1, 1) != 0 || edge(1, 2) != 0 ? 1 : 2;
    boolean alongZ = edge(corner, 0) == 0 && edge(corner, 1) == 0;
    normal[0] = alongZ ? 1 : -edge(corner, 1);
    normal[1] = edge(corner, 0);
  }

  private double edge(int corner, int axis) {
    return corners[3 * corner + axis] - corners[axis];
  }

  public double corner(int corner, int axis) {
    return anchor[axis] + corners[3 * corner + axis];
  }

  public double normal(int axis) {
    return normal[axis];
  }

  public double point(int axis) {
    return anchor[axis] + offset(axis, weights[1], weights[2]);
  }

  private double offset(int axis, double u, double v) {
    return corners[axis] + u * edge(1, axis) + v * edge(2, axis);
  }

  public double shadingNormal(int axis) {
    if (!shaded) {
      shade(Objects.requireNonNull(placement));
      shaded = true;
    }
    return shading[axis];
  }

  private void shade(Placement placement) {
    if (placement.mesh.attributes.normal(triangle, weights[1], weights[2], shading)) {
      double x = shading[0];
      double y = shading[1];
      double z = shading[2];
      for (int axis = 0; axis < 3; axis++) {
        shading[axis] = placement.normal(axis, x, y, z);
      }
      if (dot(shading, shading) > 0) {
        normalize(shading, dot(shading, normal) < 0);
        return;
      }
    }
    System.arraycopy(normal, 0, shading, 0, 3);
  }

  /** Returns the tMin of a ray that leaves this triangle, given its origin and direction. */
  public double departure(double[] line, boolean openEnd) {
    return Departure.of(line, Objects.requireNonNull(placement).serial, tag, openEnd);
  }

  /** Returns how far along the normal a ray in a direction starts from the surface. */
  public double liftToward(double dx, double dy, double dz) {
    measure();
    return Math.copySign(lift, dx * normal[0] + dy * normal[1] + dz * normal[2]);
  }

  /**
   * Returns how far above the surface a segment must run to clear it, if the way from here to its
   * end lies in the plane to within rounding. Otherwise returns zero.
   */
  public double clearance(double dx, double dy, double dz) {
    double x = dx * normal[0];
    double y = dy * normal[1];
    double z = dz * normal[2];
    double length = Math.abs(dx) + Math.abs(dy) + Math.abs(dz);
    double precision = Objects.requireNonNull(placement).mesh.tree.precision;
    measure();
    double doubt =
        lift + 2 * precision * (Math.abs(x) + Math.abs(y) + Math.abs(z)) + DOUBLES * length;
    double beyond = Math.abs(x + y + z) - doubt;
    // The corners' rounding tilts the plane, and the more so the narrower the triangle is.
    boolean inPlane =
        beyond <= MAX_TILT * length
            && beyond * doubleArea <= lift * (sides[0] + sides[1] + sides[2]) * length;
    return inPlane ? CLEARANCE * doubt : 0;
  }

  /** Writes a point just off the surface, by a lift along the normal. */
  public void leave(double lift, double[] origin) {
    measure();
    double pull = pullToIncentre(INSET * (Math.abs(lift) > rounding ? Math.abs(lift) : rounding));
    double perimeter = sides[0] + sides[1] + sides[2];
    double u = pull > 0 ? weights[1] + pull * (sides[1] / perimeter - weights[1]) : weights[1];
    double v = pull > 0 ? weights[2] + pull * (sides[2] / perimeter - weights[2]) : weights[2];
    for (int axis = 0; axis < 3; axis++) {
      origin[axis] = anchor[axis] + (offset(axis, u, v) + lift * normal[axis]);
    }
  }

  private void measure() {
    if (measured) {
      return;
    }
    Placement placement = Objects.requireNonNull(this.placement);
    double largest = 0;
    nearestEdge = Double.POSITIVE_INFINITY;
    for (int corner = 0; corner < 3; corner++) {
      double square = 0;
      for (int axis = 0; axis < 3; axis++) {
        double side = edge((corner + 1) % 3, axis) - edge((corner + 2) % 3, axis);
        square += side * side;
      }
      sides[corner] = Math.sqrt(square);
      double distance = weights[corner] * doubleArea / sides[corner];
      nearestEdge = distance < nearestEdge ? distance : nearestEdge;
    }
    for (int axis = 0; axis < 3; axis++) {
      double reach = placement.spread(axis, sizes[0], sizes[1], sizes[2]);
      largest = reach > largest ? reach : largest;
    }
    rounding = 2 * placement.mesh.tree.precision * largest;
    lift = lift(placement);
    measured = true;
  }

  /**
   * Returns how far the same surface may lie along the normal: by the rounding of stored floats, as
   * when a face is there twice with other corners, and by that of doubles in the world.
   */
  private double lift(Placement placement) {
    double stored = 0;
    double world = 0;
    for (int axis = 0; axis < 3; axis++) {
      double along = 0;
      for (int row = 0; row < 3; row++) {
        along += placement.linear(row, axis) * normal[row];
      }
      stored += Math.abs(along) * sizes[axis];
      world += Math.abs(anchor[axis]) + placement.spread(axis, sizes[0], sizes[1], sizes[2]);
    }
    return 2 * placement.mesh.tree.precision * stored + DOUBLES * world;
  }

  /**
   * Returns what part of the way to the incentre the point must go to keep clear of the edges. A
   * point lifted from the very corner of a room would otherwise lie in, or behind, the next wall.
   */
  private double pullToIncentre(double clearance) {
    if (!(nearestEdge < clearance)) {
      return 0;
    }
    double perimeter = sides[0] + sides[1] + sides[2];
    double square = 0;
    for (int axis = 0; axis < 3; axis++) {
      double way =
          offset(axis, sides[1] / perimeter, sides[2] / perimeter)
              - offset(axis, weights[1], weights[2]);
      square += way * way;
    }
    // On a sliver the incentre may be far off; there the move stays small and clears less.
    double wanted = clearance * perimeter / doubleArea;
    return Math.min(1, Math.min(wanted, 32 * clearance / Math.sqrt(square)));
  }

  private static void normalize(double[] vector, boolean reverse) {
    double length = reverse ? -Math.sqrt(dot(vector, vector)) : Math.sqrt(dot(vector, vector));
    for (int axis = 0; axis < 3; axis++) {
      // Adding zero turns -0.0 into 0.0.
      vector[axis] = vector[axis] / length + 0.0;
    }
  }
}
