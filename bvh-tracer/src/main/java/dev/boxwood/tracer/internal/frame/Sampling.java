package dev.boxwood.tracer.internal.frame;

import dev.boxwood.tracer.Vec3;

/**
 * Evenly spread samples, from the additive recurrences of Roberts (2018). They depend on their
 * index alone, which is what makes a picture the same on any number of threads.
 */
public final class Sampling {
  /** Powers of 1 / g, where g^3 = g + 1. */
  private static final double[] PLANE = {0.7548776662466927, 0.5698402909980532};

  /** Powers of 1 / g, where g^5 = g + 1. */
  private static final double[] FOUR_SPACE = {
    0.8566748838545029, 0.733891856627126, 0.6287067210378087, 0.5385972572236101
  };

  private Sampling() {}

  /** Returns a coordinate of a point in the unit square. */
  public static double plane(int index, int axis) {
    return fraction(0.5 + index * PLANE[axis]);
  }

  /** Returns a coordinate of a point in the unit cube of four dimensions. */
  public static double fourSpace(int index, int axis) {
    return fraction(0.5 + index * FOUR_SPACE[axis]);
  }

  static Vec3 sphere(int index) {
    return sphere(plane(index, 0), plane(index, 1));
  }

  private static Vec3 sphere(double u, double v) {
    double z = 1 - 2 * u;
    double radius = Math.sqrt(1 - z * z);
    double angle = 2 * Math.PI * v;
    return new Vec3(radius * Math.cos(angle), radius * Math.sin(angle), z);
  }

  /**
   * Maps the unit square to directions around a unit normal, with a density that follows the
   * cosine: a sphere that rests on the surface is seen that way. The length is from 0 to 2.
   */
  public static Vec3 cosine(Vec3 normal, double u, double v) {
    return normal.plus(sphere(u, v), 1 - 0x1p-30);
  }

  private static double fraction(double value) {
    return value - Math.floor(value);
  }
}
