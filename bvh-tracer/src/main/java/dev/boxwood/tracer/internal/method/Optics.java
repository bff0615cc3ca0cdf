package dev.boxwood.tracer.internal.method;

import dev.boxwood.tracer.Vec3;

/**
 * What becomes of a ray at a smooth boundary.
 *
 * @param reflectance the share that glass reflects; 1 when nothing is refracted
 */
record Optics(Vec3 reflected, Vec3 refracted, double reflectance) {
  /**
   * Uses the shading normal, unless that would send a ray to the wrong side of the triangle.
   *
   * @param ratio the refractive index on the eye's side, over that on the other
   */
  static Optics at(Vec3 toEye, Vec3 normal, Vec3 plane, double ratio) {
    Optics smooth = at(toEye, normal, ratio);
    boolean sidesKept =
        toEye.dot(normal) > 0
            && smooth.reflected.dot(plane) > 0
            && smooth.refracted.dot(plane) <= 0;
    return sidesKept ? smooth : at(toEye, plane, ratio);
  }

  /** Snell's law, and Fresnel's equations for unpolarised light. */
  private static Optics at(Vec3 toEye, Vec3 normal, double ratio) {
    double cosIn = toEye.dot(normal);
    Vec3 reflected = normal.times(2 * cosIn).minus(toEye);
    double cosOutSquared = 1 - ratio * ratio * (1 - cosIn * cosIn);
    if (cosOutSquared <= 0) {
      return new Optics(reflected, Vec3.ZERO, 1);
    }
    double cosOut = Math.sqrt(cosOutSquared);
    double across = (ratio * cosIn - cosOut) / (ratio * cosIn + cosOut);
    double along = (cosIn - ratio * cosOut) / (cosIn + ratio * cosOut);
    Vec3 refracted = normal.times(ratio * cosIn - cosOut).plus(toEye, -ratio);
    return new Optics(reflected, refracted, (across * across + along * along) / 2);
  }
}
