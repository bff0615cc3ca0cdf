package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.ray.RayArray;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A batch of rays in an array, a buffer or a segment, one row each: {@code ox, oy, oz, dx, dy, dz}
 * and, with 8 columns, {@code tMin, tMax}. Each means what a {@link Ray} does. The values are not
 * copied, so they can be filled again between queries, and threads may trace them at once.
 *
 * <p>Each factory throws {@link IllegalArgumentException} unless it gets whole rows of 6 or 8.
 */
public final class Rays {
  final Rows rows;

  /** The same rows if they are an array, which the kernel reads in place. */
  final @Nullable RayArray array;

  private final int size;

  private Rays(Rows rows, @Nullable RayArray array) {
    this.rows = rows;
    this.array = array;
    size = rows.size();
  }

  /** Wraps rows of floats. */
  public static Rays of(float[] values, int columns) {
    Rows rows = rows(MemorySegment.ofArray(values), ValueLayout.JAVA_FLOAT, columns);
    return new Rays(rows, new RayArray(values, new double[0], 0, columns, rows.size()));
  }

  /** Wraps rows of doubles. */
  public static Rays of(double[] values, int columns) {
    Rows rows = rows(MemorySegment.ofArray(values), ValueLayout.JAVA_DOUBLE, columns);
    return new Rays(rows, new RayArray(null, values, 0, columns, rows.size()));
  }

  /** Wraps what remains in a buffer of floats. */
  public static Rays of(FloatBuffer values, int columns) {
    return of(
        MemorySegment.ofBuffer(values), ValueLayout.JAVA_FLOAT.withOrder(values.order()), columns);
  }

  /** Wraps what remains in a buffer of doubles. */
  public static Rays of(DoubleBuffer values, int columns) {
    return of(
        MemorySegment.ofBuffer(values), ValueLayout.JAVA_DOUBLE.withOrder(values.order()), columns);
  }

  /**
   * Wraps a segment.
   *
   * @param layout {@code JAVA_FLOAT} or {@code JAVA_DOUBLE}, in any byte order
   */
  public static Rays of(MemorySegment values, ValueLayout layout, int columns) {
    return new Rays(rows(values, layout, columns), null);
  }

  /** Makes room for rays in doubles, to be filled by {@link #set}. Until then they hit nothing. */
  public static Rays allocate(int size) {
    return of(new double[Math.multiplyExact(size, 8)], 8);
  }

  private static Rows rows(MemorySegment values, ValueLayout layout, int columns) {
    if (columns != 6 && columns != 8) {
      throw new IllegalArgumentException("rays are rows of 6 or 8 values, not " + columns);
    }
    return Rows.of(values, layout, columns, "rays");
  }

  /** Returns the number of rays. */
  public int size() {
    return size;
  }

  /** Returns a view of some rays, numbered from 0. */
  public Rays slice(int from, int size) {
    Objects.checkFromIndexSize(from, size, size());
    return new Rays(rows.slice(from, size), array == null ? null : array.slice(from, size));
  }

  /**
   * Returns a view in which ray i sees only the layers {@code layers[i]}, of those that the
   * {@linkplain Query#layers query} sees. The array is not copied, and may be longer than needed.
   *
   * @throws IndexOutOfBoundsException if it is too short
   */
  public Rays withLayers(int[] layers) {
    Objects.checkFromIndexSize(0, size, layers.length);
    return new Rays(rows.withLayers(layers), array);
  }

  /**
   * Returns a view in which ray i does not see instance {@code instances[i]}, where -1 names none,
   * nor the one that the {@linkplain Query#ignore query} ignores. The array is as for {@link
   * #withLayers}.
   */
  public Rays withIgnored(int[] instances) {
    Objects.checkFromIndexSize(0, size, instances.length);
    return new Rays(rows.withIgnored(instances), array);
  }

  /**
   * Copies a ray into a row, and rounds it if the rows are floats.
   *
   * @throws IllegalArgumentException if the ray has an interval and the rows have 6 columns
   */
  public void set(int index, Ray ray) {
    if (rows.columns() == 6 && !(ray.tMin() <= 0 && ray.tMax() == Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException("a ray with an interval needs rows of 8 values, not 6");
    }
    Objects.checkIndex(index, size);
    if (array != null) {
      array.set(index, ray.values);
      return;
    }
    for (int column = 0; column < rows.columns(); column++) {
      rows.set(index, column, ray.values[column]);
    }
  }

  /** Copies a row into a ray, and returns that ray. */
  public Ray get(int index, Ray ray) {
    Objects.checkIndex(index, size);
    ray.interval(0, Double.POSITIVE_INFINITY);
    for (int column = 0; column < rows.columns(); column++) {
      ray.values[column] = array != null ? array.get(index, column) : rows.get(index, column);
    }
    return ray;
  }
}
