package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.step.Probe;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a query asks in the world into a {@link Probe} for one tree. Each stored axis gets a
 * weight of its own, so that distances are the world's under any scale, and less under mild shear.
 * Each way of aiming returns the steps for its kind of probe.
 */
public final class Frame {
  /** The exponent that everything in a probe is scaled to, where no product overflows. */
  private static final int EXPONENT = 15;

  /** More than the steps' floats lose, as a part of the coordinates. */
  private static final double FLOATS = 0x1p-20;

  /** More than doubles lose on the way from the world, as a part of its coordinates. */
  private static final double DOUBLES = 0x1p-44;

  /** More than a sweep adds to a radius that is next to nothing, as a part of the tree's reach. */
  private static final double SPECK = 0x1p-30;

  /** The sum of the cosines between a mesh's planes up to which its own axes serve. */
  private static final double MILD_SHEAR = 0.04;

  final Probe probe = new Probe();

  /** Whether the probe is a moving shape, and not a point. */
  private boolean moves;

  /** Whether the probe keeps the world's axes, and the tree is turned to them. */
  private boolean sheared;

  private @Nullable ShearedSteps shearedSteps;
  private @Nullable Placement placement;
  private final double[] origin = new double[3];
  private final double[] weights = new double[3];
  private final double[] point = new double[3];
  private final double[] way = new double[3];
  private final double[] half = new double[3];
  private final double[] inverse = new double[9];

  /** Nothing in the tree is farther from its origin, by the world's measure. */
  private double reach;

  private double storedReach;

  /** Twice as far as the rounding of its corners can have moved a triangle. */
  private double slack;

  /** The probe's units in one of the world. */
  private double unit;

  /** What the probe's rounding adds to any distance. The steps and the boxes allow for the rest. */
  private double margin;

  // The shape's speed in the frame, how far it has come before its probe starts, and how much
  // farther it can meet anything.
  private double speed;
  private double skipped;
  private double longest;

  /** Takes the next tree, with its placement if it has one. */
  @SuppressWarnings("ReferenceEquality")
  void enter(Tree tree, @Nullable Placement next) {
    if (placement != next) {
      placement = next;
    }
    double stretch = 0;
    if (next == null) {
      origin[0] = tree.originX;
      origin[1] = tree.originY;
      origin[2] = tree.originZ;
      weights[0] = weights[1] = weights[2] = 1;
      sheared = false;
      stretch = 3;
    } else {
      weigh(tree, next);
      for (int axis = 0; axis < 3; axis++) {
        origin[axis] = next.anchor(axis);
        stretch += next.spread(axis, 1, 1, 1);
      }
    }
    storedReach = tree.reach;
    reach = stretch * (storedReach + 0x1p-100);
    slack = 2 * RoundedTriangle.SPARE * tree.precision * reach;
  }

  /**
   * Gives the inverse's rows unit length, and bounds its stretch as Gershgorin does. The steps
   * allow for remainders only along the stored axes.
   */
  private void weigh(Tree tree, Placement next) {
    next.storeDirection(1, 0, 0, inverse, 0);
    next.storeDirection(0, 1, 0, inverse, 3);
    next.storeDirection(0, 0, 1, inverse, 6);
    for (int axis = 0; axis < 3; axis++) {
      weights[axis] = 1 / Math.sqrt(product(axis, axis));
    }
    double xy = Math.abs(product(0, 1)) * weights[0] * weights[1];
    double yz = Math.abs(product(1, 2)) * weights[1] * weights[2];
    double zx = Math.abs(product(2, 0)) * weights[2] * weights[0];
    sheared = xy + yz + zx > MILD_SHEAR && tree.remainders == null;
    if (sheared) {
      weights[0] = weights[1] = weights[2] = 1;
    } else if (xy + yz + zx > 0x1p-30) {
      double shrink = 1 / Math.sqrt(1 + xy + yz + zx - Math.min(xy, Math.min(yz, zx)));
      for (int axis = 0; axis < 3; axis++) {
        weights[axis] *= shrink;
      }
    }
  }

  private double product(int row, int other) {
    return inverse[row] * inverse[other]
        + inverse[3 + row] * inverse[3 + other]
        + inverse[6 + row] * inverse[6 + other];
  }

  /** Makes the probe a point. */
  PointSteps aim(double x, double y, double z) {
    moves = false;
    double blur = locate(x, y, z);
    scale(reach + sum(point));
    margin = FLOATS / 4 * sum(point) + blur;
    return unsheared(PointWarmUp.POINTS.steps());
  }

  /**
   * Makes the probe a capsule.
   *
   * @param centre where it starts
   * @param direction of unit length, or zero
   * @param axis from the centre to one end
   * @param leeway the same as for each {@link #limit}
   */
  public PointSteps aim(
      double[] centre, double[] direction, double[] axis, double radius, double leeway) {
    moves = true;
    double blur = locate(centre[0], centre[1], centre[2]);
    turn(direction[0], direction[1], direction[2], way);
    turn(axis[0], axis[1], axis[2], half);
    speed = Math.sqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2]);
    double toUnit = speed > 0 ? 1 / speed : 0;
    double extent = reach + sum(axis) + radius;
    // A probe from far away would have no digits left for the tree.
    double ahead = -toUnit * (point[0] * way[0] + point[1] * way[1] + point[2] * way[2]);
    skipped = ahead > 2 * extent + blur ? ahead - 2 * extent - blur : 0;
    for (int i = 0; i < 3; i++) {
      double sign = Math.copySign(1, way[i]);
      way[i] *= sign * toUnit;
      point[i] = sign * point[i] + skipped * way[i];
      half[i] *= sign;
      weights[i] *= sign;
    }
    double size = extent + sum(point) + blur;
    scale(size);
    margin = FLOATS * (sum(point) + sum(axis) + radius) + SPECK * reach + blur;
    longest = 2 * size;
    probe.setWay(way[0], way[1], way[2]);
    probe.setShape(half[0] * unit, half[1] * unit, half[2] * unit, widen(radius, leeway) * unit);
    return unsheared(PointWarmUp.SWEEPS.steps());
  }

  /** Makes the probe the solid above some planes, of which each is a, b, c, d. */
  PointSteps aim(double[] planes, int end) {
    if (probe.planes.length < end) {
      probe.planes = new float[end];
    }
    Placement placement = this.placement;
    for (int at = 0; at < end; at += 4) {
      double height = planes[at + 3];
      double doubt = DOUBLES * Math.abs(height);
      for (int axis = 0; axis < 3; axis++) {
        double part = planes[at + axis];
        double spread = placement == null ? 1 : placement.spread(axis, 1, 1, 1);
        height += part * origin[axis];
        doubt +=
            Math.abs(part) * (DOUBLES * Math.abs(origin[axis]) + FLOATS / 2 * spread * storedReach);
        way[axis] =
            placement == null
                ? part
                : planes[at] * placement.linear(0, axis)
                    + planes[at + 1] * placement.linear(1, axis)
                    + planes[at + 2] * placement.linear(2, axis);
      }
      double toUnit = 1 / (sum(way) + Double.MIN_NORMAL);
      for (int axis = 0; axis < 3; axis++) {
        probe.planes[at + axis] = (float) (way[axis] * toUnit);
      }
      probe.planes[at + 3] = (float) ((height + doubt) * toUnit) + Float.MIN_NORMAL;
    }
    probe.planesEnd = end;
    return PointWarmUp.PLANES.steps();
  }

  /** Returns a distance plus what the steps may get wrong, and the tree's slack up to a leeway. */
  public double widen(double distance, double leeway) {
    return distance + margin + (slack < leeway ? slack : leeway);
  }

  private PointSteps unsheared(PointSteps steps) {
    if (!sheared || placement == null) {
      return steps;
    }
    if (shearedSteps == null) {
      shearedSteps = new ShearedSteps();
    }
    // What they show is already scaled, so that it fits floats.
    probe.scaleX = (float) weights[0];
    probe.scaleY = (float) weights[1];
    probe.scaleZ = (float) weights[2];
    return shearedSteps.around(steps, placement, unit);
  }

  /** Takes a point of the world, and returns how far doubles may have moved it. */
  private double locate(double x, double y, double z) {
    turn(x - origin[0], y - origin[1], z - origin[2], point);
    return DOUBLES * (Math.abs(x) + Math.abs(y) + Math.abs(z) + sum(origin));
  }

  private void turn(double x, double y, double z, double[] out) {
    if (placement == null || sheared) {
      out[0] = x;
      out[1] = y;
      out[2] = z;
    } else {
      placement.storeDirection(x, y, z, out, 0);
      for (int axis = 0; axis < 3; axis++) {
        out[axis] *= weights[axis];
      }
    }
  }

  private void scale(double size) {
    unit =
        Double.longBitsToDouble(
            (long) Math.max(1, 1023 + Math.min(1000, EXPONENT - Math.getExponent(size))) << 52);
    probe.scaleX = (float) (weights[0] * unit);
    probe.scaleY = (float) (weights[1] * unit);
    probe.scaleZ = (float) (weights[2] * unit);
    probe.x = (float) (point[0] * unit);
    probe.y = (float) (point[1] * unit);
    probe.z = (float) (point[2] * unit);
  }

  /**
   * Lets the steps rule out what is beyond a distance, which may be negative to rule out all. For a
   * shape that is the distance from its axis, or else its whole radius and then how far it moves.
   *
   * @param leeway how much farther a triangle may lie, if its rounding could have put it there
   */
  void limit(double distance, double travel, double leeway) {
    double bound = widen(distance, leeway);
    if (moves) {
      double left = travel * speed - skipped;
      bound += left < 0 ? 0 : left < longest ? left : longest;
    }
    bound *= unit * (1 + FLOATS);
    float key = (float) (moves ? bound : bound * bound) + Float.MIN_NORMAL;
    // A damaged file can make it NaN, whose bits may be those of a key that is struck out.
    probe.limit = distance < 0 ? -1 : Math.min(Probe.key(key, Probe.NUMBER), Probe.NEVER - 1);
  }

  private static double sum(double[] vector) {
    return Math.abs(vector[0]) + Math.abs(vector[1]) + Math.abs(vector[2]);
  }
}
