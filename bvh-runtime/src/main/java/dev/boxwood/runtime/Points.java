package dev.boxwood.runtime;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/**
 * A batch of points, one row of {@code x, y, z} each. The values are not copied, so they can be
 * filled again between queries. Each factory throws {@link IllegalArgumentException} unless it gets
 * whole rows.
 */
public final class Points {
  final Rows rows;

  private Points(Rows rows) {
    this.rows = rows;
  }

  /** Wraps what remains in a buffer of floats, which may wrap an array. */
  public static Points of(FloatBuffer xyz) {
    return of(MemorySegment.ofBuffer(xyz), ValueLayout.JAVA_FLOAT.withOrder(xyz.order()));
  }

  /** Wraps what remains in a buffer of doubles. */
  public static Points of(DoubleBuffer xyz) {
    return of(MemorySegment.ofBuffer(xyz), ValueLayout.JAVA_DOUBLE.withOrder(xyz.order()));
  }

  /**
   * Wraps a segment.
   *
   * @param layout {@code JAVA_FLOAT} or {@code JAVA_DOUBLE}, in any byte order
   */
  public static Points of(MemorySegment xyz, ValueLayout layout) {
    return new Points(Rows.of(xyz, layout, 3, "points"));
  }

  /** Returns the number of points. */
  public int size() {
    return rows.size();
  }
}
