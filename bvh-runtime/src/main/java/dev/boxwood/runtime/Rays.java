package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.ray.RayArray;
import java.util.Objects;

/**
 * A batch of rays in an array, one row each: {@code ox, oy, oz, dx, dy, dz} and, with 8 columns,
 * {@code tMin, tMax}. Each means what a {@link Ray} does. The array is not copied, so it can be
 * filled again between queries, and threads may trace slices of it at once.
 */
public final class Rays {
  final RayArray array;
  private final int columns;

  private Rays(RayArray array, int columns) {
    this.array = array;
    this.columns = columns;
  }

  /**
   * Wraps rows of floats.
   *
   * @throws IllegalArgumentException unless the array is whole rows of 6 or 8 columns
   */
  public static Rays of(float[] values, int columns) {
    return new Rays(
        new RayArray(values, new double[0], 0, columns, rows(values.length, columns)), columns);
  }

  /** Wraps rows of doubles, and throws as {@link #of(float[], int)} does. */
  public static Rays of(double[] values, int columns) {
    return new Rays(new RayArray(null, values, 0, columns, rows(values.length, columns)), columns);
  }

  /** Makes room for rays in doubles, to be filled by {@link #set}. Until then they hit nothing. */
  public static Rays allocate(int size) {
    return of(new double[Math.multiplyExact(size, 8)], 8);
  }

  private static int rows(int length, int columns) {
    if ((columns != 6 && columns != 8) || length % columns != 0) {
      throw new IllegalArgumentException(
          "rays are whole rows of 6 or 8 values, not " + length + " values in rows of " + columns);
    }
    return length / columns;
  }

  /** Returns the number of rays. */
  public int size() {
    return array.count;
  }

  /** Returns a view of some rays, numbered from 0. */
  public Rays slice(int from, int size) {
    Objects.checkFromIndexSize(from, size, size());
    return new Rays(array.slice(from, size), columns);
  }

  /**
   * Copies a ray into a row, and rounds it if the rows are floats.
   *
   * @throws IllegalArgumentException if the ray has an interval and the rows have 6 columns
   */
  public void set(int index, Ray ray) {
    if (columns == 6 && !(ray.tMin() <= 0 && ray.tMax() == Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException("a ray with an interval needs rows of 8 values, not 6");
    }
    array.set(Objects.checkIndex(index, size()), ray.values);
  }

  /** Copies a row into a ray, and returns that ray. */
  public Ray get(int index, Ray ray) {
    Objects.checkIndex(index, size());
    for (int column = 0; column < ray.values.length; column++) {
      ray.values[column] = array.get(index, column);
    }
    return ray;
  }
}
