package dev.boxwood.runtime.internal.geometry;

/** A mutable axis-aligned box, empty until it grows. */
public class Box {
  public float minX = Float.POSITIVE_INFINITY;
  public float minY = Float.POSITIVE_INFINITY;
  public float minZ = Float.POSITIVE_INFINITY;
  public float maxX = Float.NEGATIVE_INFINITY;
  public float maxY = Float.NEGATIVE_INFINITY;
  public float maxZ = Float.NEGATIVE_INFINITY;

  /** Returns half the area of a box with these sides. In doubles, where no product overflows. */
  public static double area(double x, double y, double z) {
    return x * y + (x + y) * z;
  }

  /** Returns half the surface area, which is all that a ratio of areas needs. */
  public final double area() {
    return area(maxX - minX, maxY - minY, maxZ - minZ);
  }

  public final double volume() {
    return (double) side(0) * side(1) * side(2);
  }

  /** Returns {@link #area} of the box around this one and another. */
  public final double areaWith(Box other) {
    return area(
        Math.max(maxX, other.maxX) - Math.min(minX, other.minX),
        Math.max(maxY, other.maxY) - Math.min(minY, other.minY),
        Math.max(maxZ, other.maxZ) - Math.min(minZ, other.minZ));
  }

  public final float min(int axis) {
    return axis == 0 ? minX : axis == 1 ? minY : minZ;
  }

  public final float max(int axis) {
    return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
  }

  /** Returns one of the six planes: low x, high x, low y and so on, as in a node. */
  public final float plane(int index) {
    return index % 2 == 0 ? min(index / 2) : max(index / 2);
  }

  public final float side(int axis) {
    return max(axis) - min(axis);
  }

  public final float center(int axis) {
    return 0.5f * (min(axis) + max(axis));
  }

  public final int longestAxis() {
    int axis = side(1) > side(0) ? 1 : 0;
    return side(2) > side(axis) ? 2 : axis;
  }

  public final float longestSide() {
    return Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
  }

  public final float largestCoordinate() {
    return Math.max(Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY)), Math.max(-minZ, maxZ));
  }

  public final boolean isEmpty() {
    return minX > maxX || minY > maxY || minZ > maxZ;
  }

  public final boolean touches(Box other) {
    return minX <= other.maxX
        && other.minX <= maxX
        && minY <= other.maxY
        && other.minY <= maxY
        && minZ <= other.maxZ
        && other.minZ <= maxZ;
  }

  /** Returns whether every point of a list of x, y, z is inside. */
  public final boolean holds(double[] points) {
    for (int i = 0; i < points.length; i++) {
      if (!(points[i] >= min(i % 3) && points[i] <= max(i % 3))) {
        return false;
      }
    }
    return true;
  }

  public final void clear() {
    minX = minY = minZ = Float.POSITIVE_INFINITY;
    maxX = maxY = maxZ = Float.NEGATIVE_INFINITY;
  }

  public final void set(Box other) {
    minX = other.minX;
    minY = other.minY;
    minZ = other.minZ;
    maxX = other.maxX;
    maxY = other.maxY;
    maxZ = other.maxZ;
  }

  public final void setSide(int axis, float min, float max) {
    if (axis == 0) {
      minX = min;
      maxX = max;
    } else if (axis == 1) {
      minY = min;
      maxY = max;
    } else {
      minZ = min;
      maxZ = max;
    }
  }

  public final void grow(float x, float y, float z) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    minZ = Math.min(minZ, z);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
    maxZ = Math.max(maxZ, z);
  }

  public final void grow(Box other) {
    minX = Math.min(minX, other.minX);
    minY = Math.min(minY, other.minY);
    minZ = Math.min(minZ, other.minZ);
    maxX = Math.max(maxX, other.maxX);
    maxY = Math.max(maxY, other.maxY);
    maxZ = Math.max(maxZ, other.maxZ);
  }

  public final void intersect(Box other) {
    minX = Math.max(minX, other.minX);
    minY = Math.max(minY, other.minY);
    minZ = Math.max(minZ, other.minZ);
    maxX = Math.min(maxX, other.maxX);
    maxY = Math.min(maxY, other.maxY);
    maxZ = Math.min(maxZ, other.maxZ);
  }
}
