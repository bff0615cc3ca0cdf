package dev.boxwood.runtime.internal.geometry;

/** An axis-aligned box in doubles that starts empty and grows. */
public final class Box {
  private static final double FAR = Double.POSITIVE_INFINITY;

  /** Low x, high x, low y and so on, as in a node. */
  private final double[] sides = {FAR, -FAR, FAR, -FAR, FAR, -FAR};

  public double side(int side) {
    return sides[side];
  }

  public void setSide(int side, double value) {
    sides[side] = value;
  }

  public double low(int axis) {
    return sides[2 * axis];
  }

  public double high(int axis) {
    return sides[2 * axis + 1];
  }

  public double centre(int axis) {
    return low(axis) / 2 + high(axis) / 2;
  }

  public double extent(int axis) {
    return Math.max(0, high(axis) - low(axis));
  }

  public int longestAxis() {
    int axis = extent(1) > extent(0) ? 1 : 0;
    return extent(2) > extent(axis) ? 2 : axis;
  }

  /** Returns half the surface area. */
  public double area() {
    return extent(0) * extent(1) + extent(1) * extent(2) + extent(2) * extent(0);
  }

  public void grow(int axis, double coordinate) {
    sides[2 * axis] = Math.min(low(axis), coordinate);
    sides[2 * axis + 1] = Math.max(high(axis), coordinate);
  }

  public void grow(Box other) {
    for (int axis = 0; axis < 3; axis++) {
      sides[2 * axis] = Math.min(low(axis), other.low(axis));
      sides[2 * axis + 1] = Math.max(high(axis), other.high(axis));
    }
  }

  /** Shrinks this box to what it shares with another. */
  public void intersect(Box other) {
    for (int axis = 0; axis < 3; axis++) {
      sides[2 * axis] = Math.max(low(axis), other.low(axis));
      sides[2 * axis + 1] = Math.min(high(axis), other.high(axis));
    }
  }

  /** Returns whether every point of a list of x, y, z is inside. */
  public boolean holds(double[] points) {
    for (int i = 0; i < points.length; i++) {
      if (!(points[i] >= low(i % 3) && points[i] <= high(i % 3))) {
        return false;
      }
    }
    return true;
  }
}
