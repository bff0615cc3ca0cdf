package dev.boxwood.tracer;

/** A point, a direction, or a linear colour with red in {@code x}. */
public record Vec3(double x, double y, double z) {
  /** The origin, or black. */
  public static final Vec3 ZERO = all(0);

  /** Returns the vector with three equal components. */
  public static Vec3 all(double value) {
    return new Vec3(value, value, value);
  }

  /** Returns the sum. */
  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  /** Returns {@code this + other * factor}. */
  public Vec3 plus(Vec3 other, double factor) {
    return new Vec3(x + other.x * factor, y + other.y * factor, z + other.z * factor);
  }

  /** Returns the difference. */
  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  /** Returns this vector, scaled. */
  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  /** Returns the product of each pair of components. */
  public Vec3 times(Vec3 other) {
    return new Vec3(x * other.x, y * other.y, z * other.z);
  }

  /** Returns this vector at share 0, the other at share 1, and the line through them elsewhere. */
  public Vec3 mix(Vec3 other, double share) {
    return plus(other.minus(this), share);
  }

  /** Returns the dot product. */
  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** Returns the right-handed cross product. */
  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** Returns the Euclidean length. */
  public double length() {
    return Math.sqrt(dot(this));
  }

  /** Returns this direction at length 1. The zero vector gives NaN. */
  public Vec3 unit() {
    return times(1 / length());
  }

  /** Returns the largest component. */
  public double max() {
    return Math.max(x, Math.max(y, z));
  }
}
