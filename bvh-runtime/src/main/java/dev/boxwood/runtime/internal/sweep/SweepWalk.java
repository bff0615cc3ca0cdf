package dev.boxwood.runtime.internal.sweep;

import static dev.boxwood.runtime.internal.sweep.Approach.NEVER;

import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.proximity.Frame;
import dev.boxwood.runtime.internal.proximity.NearestWalk;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Screen;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a capsule that moves along a ray first meets the surface.
 *
 * <p>A shape that starts within a skin's thickness of touching is resting. Then a triangle stops it
 * only if its line goes deeper into that triangle than the skin. So neither the surface under it
 * nor the seams ahead hold it back, and no number of sweeps takes it deeper.
 */
public final class SweepWalk extends NearestWalk {
  // Where in the values of a contact each lies. The depth is negative if the start is free.
  public static final int STOP = 0;
  public static final int NORMAL = 3;
  public static final int EXIT = 6;
  public static final int DEPTH = 9;
  public static final int VALUES = 10;

  /** The skin, as a part of the radius. The surface's rounding adds to it. */
  private static final double SKIN = 0x1p-16;

  /**
   * However coarse the rounding, a shape that is clear by this part of its radius does not rest.
   */
  private static final double HOVER = 0x1p-8;

  /** Longer than any path that matters, and short enough to square. */
  private static final double ENDLESS = 0x1p400;

  /** What the last sweep found. */
  public final HitRecords best = new HitRecords();

  /** What that has beside the point of the surface. */
  public final double[] values = new double[VALUES];

  private final double[] start = new double[3];
  private final double[] direction = new double[3];
  private final double[] half = new double[3];
  private final double[] exit = new double[3];
  private final Approach approach = new Approach(triangle.points, direction, half);
  private @Nullable Screen screen;
  private double radius;

  /** No shape rests on the tree in hand whose axis is farther away. */
  private double mayRestWithin;

  // The ray's interval, the length of its direction, and that of the whole path.
  private double tMin;
  private double tMax;
  private double speed;
  private double length;

  // The way to the best contact so far, or its depth as a negative number, and its triangle.
  private double bestRank;
  private long bestKey;

  // How clear the shape is of the deepest triangle that the shape starts on, and which that is.
  private double leastClear;
  private long deepestKey;

  private boolean resting;

  /** Whether the best contact was taken before the shape was known to rest. */
  private boolean hasty;

  public SweepWalk(Geometry geometry, Sight sight) {
    super(geometry, sight);
  }

  /** Sweeps a shape along a ray's eight values. The answer holds until the next call. */
  public void sweep(Capsule shape, double[] ray, @Nullable Screen screen) {
    this.screen = screen;
    radius = shape.radius;
    System.arraycopy(shape.half, 0, half, 0, 3);
    resting = false;
    leastClear = NEVER;
    Arrays.fill(values, 0);
    values[DEPTH] = -1;
    best.setMiss(0);
    if (takePath(ray)) {
      search();
      if (hasty && resting) {
        search();
      }
    }
    double t = best.isHit(0) ? best.t(0) : tMax > tMin ? tMax : tMin;
    for (int axis = 0; axis < 3; axis++) {
      double step = ray[3 + axis];
      values[STOP + axis] = ray[axis] + (step == 0 ? 0 : t * step);
    }
  }

  /** Returns whether the ray is a path at all. */
  private boolean takePath(double[] ray) {
    tMin = Math.max(0, ray[6]);
    tMax = ray[7];
    double dx = ray[3];
    double dy = ray[4];
    double dz = ray[5];
    start[0] = ray[0] + tMin * dx;
    start[1] = ray[1] + tMin * dy;
    start[2] = ray[2] + tMin * dz;
    speed = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (!(speed > 1 / ENDLESS && speed < ENDLESS)) {
      speed = Math.hypot(dx, Math.hypot(dy, dz));
    }
    boolean moves = speed > 0;
    direction[0] = moves ? dx / speed : 0;
    direction[1] = moves ? dy / speed : 0;
    direction[2] = moves ? dz / speed : 0;
    length = moves ? Math.min((tMax - tMin) * speed, ENDLESS) : 0;
    return Double.isFinite(start[0] + start[1] + start[2]) && tMax >= tMin;
  }

  private void search() {
    best.setMiss(0);
    Arrays.fill(values, NORMAL, NORMAL + 3, 0);
    bestRank = NEVER;
    hasty = false;
    walk(radius * (1 + SKIN), length, HOVER * radius);
  }

  @Override
  protected PointSteps aim(Frame frame) {
    PointSteps steps = frame.aim(start, direction, half, radius * (1 + SKIN), HOVER * radius);
    mayRestWithin = frame.widen(radius * (1 + SKIN), HOVER * radius);
    return steps;
  }

  @Override
  protected void test() {
    if (!triangle.isChosenBy(screen)) {
      return;
    }
    double[] anchor = triangle.anchor;
    approach.start(start[0] - anchor[0], start[1] - anchor[1], start[2] - anchor[2], radius);
    if (bestRank < 0) {
      // Now only a deeper one matters, or one that is pierced.
      approach.measure(0);
      if (approach.distance - approach.radius > bestRank && !approach.pierces()) {
        return;
      }
    }
    approach.findPlane(triangle.frontIsAbove());
    if ((approach.height <= mayRestWithin && startsSunk()) || (resting && glidesOver())) {
      return;
    }
    double travel = approach.touch(bestRank < length ? bestRank : length);
    if (travel < NEVER) {
      double rank = travel > 0 ? travel : Math.min(0, approach.distance - approach.radius);
      if (precedes(rank) && (!resting || goesDeeper(travel))) {
        take(rank);
        approach.writeNormal(values, NORMAL);
      }
    }
  }

  /** Notes it if the shape starts on or in the triangle, and returns whether it is in. */
  private boolean startsSunk() {
    approach.measure(0);
    if (!(approach.distance <= mayRestWithin)) {
      return false;
    }
    double skin = skinAlongGap();
    if (approach.distance > approach.radius + Math.min(skin, HOVER * radius)) {
      return false;
    }
    resting = true;
    double clear = approach.wayOut(exit) - approach.radius;
    if (clear < leastClear
        || (clear == leastClear && clear < NEVER && triangle.key() < deepestKey)) {
      leastClear = clear;
      deepestKey = triangle.key();
      System.arraycopy(exit, 0, values, EXIT, 3);
      values[DEPTH] = Math.max(0, -clear);
    }
    boolean sunk = approach.distance < approach.radius - skin;
    if (sunk && clear < NEVER && precedes(clear)) {
      take(clear);
      System.arraycopy(exit, 0, values, NORMAL, 3);
    }
    return sunk;
  }

  /** Returns whether the plane alone shows that the line stays out of the skin, as on a floor. */
  private boolean glidesOver() {
    double depth = approach.radius - approach.lowestPass();
    double[] normal = approach.normal;
    return depth <= SKIN * radius || depth <= skin(normal[0], normal[1], normal[2], 1);
  }

  /** Returns whether the line goes on through the skin, from a contact that was just measured. */
  private boolean goesDeeper(double travel) {
    if (approach.advance(travel, approach.radius - skinAlongGap(), ENDLESS) == NEVER) {
      return false;
    }
    approach.measure(travel);
    return true;
  }

  private double skinAlongGap() {
    NearestPoint nearest = approach.nearest;
    return skin(nearest.gapX, nearest.gapY, nearest.gapZ, approach.distance);
  }

  /** Returns the skin's thickness along a vector of some length. A wide floor's is no greater. */
  private double skin(double x, double y, double z, double length) {
    double[] slack = triangle.slack();
    double rounding = Math.abs(x) * slack[0] + Math.abs(y) * slack[1] + Math.abs(z) * slack[2];
    double skin = SKIN * radius + 2 * rounding / length + 4 * approach.blur;
    return skin < approach.radius / 2 ? skin : approach.radius / 2;
  }

  private boolean precedes(double rank) {
    return rank < bestRank || (rank == bestRank && triangle.key() < bestKey);
  }

  /** Records the place last measured as the best so far. */
  private void take(double rank) {
    bestRank = rank;
    bestKey = triangle.key();
    hasty = !resting;
    double t = rank > 0 ? Math.min(tMin + rank / speed, tMax) : tMin;
    triangle.record(best, t, approach.nearest);
    if (rank < 0) {
      narrow(Math.max(0, radius + rank), 0, HOVER * radius);
    } else {
      narrow(radius * (1 + SKIN), rank, HOVER * radius);
    }
  }
}
