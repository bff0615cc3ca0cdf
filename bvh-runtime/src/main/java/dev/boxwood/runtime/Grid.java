package dev.boxwood.runtime;

import java.util.Objects;

/**
 * Evenly spaced points, for {@link Query#sample}. Point (i, j, k) lies at the origin plus i, j and
 * k times the spacing along x, y and z, and has the place {@code (i * countY + j) * countZ + k}.
 */
public record Grid(
    double originX,
    double originY,
    double originZ,
    double spacing,
    int countX,
    int countY,
    int countZ) {
  /** The most points along a side. */
  public static final int MAX_COUNT = 1 << 16;

  /** What {@link #around} adds on each side, as a part of the longest. */
  private static final double PADDING = 0.05;

  /** What to write for each point. */
  public enum Value {
    /** The distance to the nearest triangle. */
    DISTANCE,
    /** As {@link Query#signedDistance}. */
    SIGNED_DISTANCE,
    /** 1 where {@link Query#contains} is true, and 0 elsewhere. */
    INSIDE,
    /** As {@link Query#windingNumber}. */
    WINDING_NUMBER
  }

  /**
   * Checks the values.
   *
   * @throws IllegalArgumentException unless each point is finite, the spacing is above zero, and
   *     each count is from 1 to {@link #MAX_COUNT}
   */
  public Grid {
    if (!(spacing > 0) || !Double.isFinite(originX + originY + originZ + MAX_COUNT * spacing)) {
      throw new IllegalArgumentException("a grid needs a finite origin and a spacing above zero");
    }
    checkCount(countX, 1);
    checkCount(countY, 1);
    checkCount(countZ, 1);
  }

  /**
   * Returns a grid that is centred on some bounds, and covers them with a twentieth of their
   * longest side to spare all around.
   *
   * @param count the points along the longest side
   * @throws IllegalArgumentException unless the count is from 2 to {@link #MAX_COUNT}, or if the
   *     bounds are a single point
   */
  public static Grid around(Bounds bounds, int count) {
    checkCount(count, 2);
    double[] low = {bounds.minX(), bounds.minY(), bounds.minZ()};
    double[] sides = {bounds.maxX() - low[0], bounds.maxY() - low[1], bounds.maxZ() - low[2]};
    double longest = Math.max(sides[0], Math.max(sides[1], sides[2]));
    double padded = longest + 2 * PADDING * longest;
    double spacing = padded / (count - 1);
    int[] counts = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      double part = (sides[axis] + 2 * PADDING * longest) / padded;
      counts[axis] = 1 + (int) Math.ceil(part * (count - 1));
      low[axis] += (sides[axis] - (counts[axis] - 1) * spacing) / 2;
    }
    return new Grid(low[0], low[1], low[2], spacing, counts[0], counts[1], counts[2]);
  }

  private static void checkCount(int count, int least) {
    if (count < least || count > MAX_COUNT) {
      throw new IllegalArgumentException(
          "a grid's side needs from " + least + " to " + MAX_COUNT + " points, not " + count);
    }
  }

  /** Returns the number of points. */
  public long size() {
    return (long) countX * countY * countZ;
  }

  /**
   * Returns the points whose i is from {@code first} up to {@code first + count}, by which a grid
   * that is too large for an array is sampled in parts.
   *
   * @throws IndexOutOfBoundsException if the grid has no such slices
   */
  public Grid slices(int first, int count) {
    Objects.checkFromIndexSize(first, count, countX);
    return new Grid(originX + first * spacing, originY, originZ, spacing, count, countY, countZ);
  }
}
