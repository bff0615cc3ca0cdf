package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.geometry.Departure;
import dev.boxwood.runtime.internal.ray.RayArray;
import java.util.Arrays;

/**
 * The points {@code origin + t * direction} for {@code tMin < t <= tMax}. The direction need not
 * have unit length, and t is in units of it. A ray that is not finite or has no direction hits
 * nothing. Set one again and again; it belongs to one thread.
 */
public final class Ray {
  final double[] values = new double[8];
  final RayArray array = new RayArray(null, values, 0, 8, 1);

  /** Makes a ray with no direction yet. */
  public Ray() {}

  /** Sets the origin and the direction, and the interval to all of {@code t > 0}. */
  public Ray set(double ox, double oy, double oz, double dx, double dy, double dz) {
    values[7] = Double.POSITIVE_INFINITY;
    values[6] = 0;
    values[0] = ox;
    values[1] = oy;
    values[2] = oz;
    values[3] = dx;
    values[4] = dy;
    values[5] = dz;
    return this;
  }

  /** Sets the segment between two points: t is 0 at the first and 1 at the second. */
  public Ray between(double x0, double y0, double z0, double x1, double y1, double z1) {
    return set(x0, y0, z0, x1 - x0, y1 - y0, z1 - z0).interval(0, 1);
  }

  /** Keeps hits with {@code tMin < t <= tMax}. A negative tMin counts as 0. */
  public Ray interval(double tMin, double tMax) {
    values[7] = tMax;
    // A spawned ray keeps what it knows of its surface.
    values[6] = tMin <= 0 && Departure.isMarked(values[6]) ? values[6] : tMin;
    return this;
  }

  /** Returns the origin's x. */
  public double originX() {
    return values[0];
  }

  /** Returns the origin's y. */
  public double originY() {
    return values[1];
  }

  /** Returns the origin's z. */
  public double originZ() {
    return values[2];
  }

  /** Returns the direction's x. */
  public double directionX() {
    return values[3];
  }

  /** Returns the direction's y. */
  public double directionY() {
    return values[4];
  }

  /** Returns the direction's z. */
  public double directionZ() {
    return values[5];
  }

  /**
   * Returns the start of the interval, which is left out. For a {@linkplain Hit#spawn spawned} ray
   * it is a negative number below 10^-230 in size.
   */
  public double tMin() {
    return values[6];
  }

  /** Returns the end of the interval, which is included. */
  public double tMax() {
    return values[7];
  }

  @Override
  public String toString() {
    return "Ray" + Arrays.toString(values);
  }
}
