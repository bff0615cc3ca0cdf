package dev.boxwood.tracer.internal.frame;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.tracer.Vec3;

/** The runtime's bounds, as vectors. */
public record Box(Vec3 min, Vec3 max) {
  public static Box of(Bounds bounds) {
    return new Box(
        new Vec3(bounds.minX(), bounds.minY(), bounds.minZ()),
        new Vec3(bounds.maxX(), bounds.maxY(), bounds.maxZ()));
  }

  /** Returns the point at these shares of the three sides. */
  public Vec3 at(double x, double y, double z) {
    return min.plus(max.minus(min).times(new Vec3(x, y, z)));
  }

  /** Bit 0 of the index picks the high x, bit 1 the high y and bit 2 the high z. */
  public Vec3 corner(int index) {
    return at(index & 1, (index >> 1) & 1, index >> 2);
  }

  public Vec3 centre() {
    return min.mix(max, 0.5);
  }

  /** Returns 1 for a mesh that has no extent, as any length serves there. */
  public double diagonal() {
    double length = max.minus(min).length();
    return length > 0 ? length : 1;
  }
}
