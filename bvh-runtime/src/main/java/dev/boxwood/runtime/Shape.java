package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.sweep.Capsule;

/**
 * A solid to {@linkplain Query#sweep sweep}, about its centre and in the world's units. Set one
 * again and again; threads may share one that is not being set.
 */
public final class Shape {
  final Capsule capsule = new Capsule();

  /** Makes a sphere of radius 1. */
  public Shape() {
    capsule.radius = 1;
  }

  /**
   * Makes this a sphere.
   *
   * @throws IllegalArgumentException unless the radius is finite and above 0
   */
  public Shape sphere(double radius) {
    return capsule(0, 0, 0, radius);
  }

  /**
   * Makes this all that is within a radius of an axis, which reaches as far to each side of the
   * centre. {@code capsule(0, 0.6, 0, 0.3)} stands along y, and is 1.8 tall.
   *
   * @throws IllegalArgumentException unless all are finite and the radius is above 0
   */
  public Shape capsule(double halfX, double halfY, double halfZ, double radius) {
    if (!(radius > 0 && Double.isFinite(radius))) {
      throw new IllegalArgumentException("a shape needs a finite radius above 0, not " + radius);
    }
    if (!Double.isFinite(halfX + halfY + halfZ)) {
      throw new IllegalArgumentException("a capsule needs a finite axis");
    }
    capsule.half[0] = halfX;
    capsule.half[1] = halfY;
    capsule.half[2] = halfZ;
    capsule.radius = radius;
    return this;
  }
}
