package dev.boxwood.runtime.internal.geometry;

/**
 * What a spawned ray knows of the surface that it leaves. That travels in its tMin, as a negative
 * number too small for a float, which as a start counts as zero. So it follows the ray into any row
 * of eight doubles, and is dropped just where rounding would undo the ray's offset.
 *
 * <pre>
 * 1 000 1, open end, the placement's serial (27 bits), the triangle's tag (31 bits)
 * </pre>
 *
 * The last two are scrambled by the ray's line, so that they name nothing once that is changed.
 */
public final class Departure {
  /** No triangle has this tag. */
  public static final int NO_TAG = -1;

  private static final int MARK_SHIFT = 59;
  private static final long MARK = 0b1_000_1;
  private static final long OPEN_END = 1L << 58;
  private static final int TAG_BITS = 31;

  private Departure() {}

  /**
   * Returns the tMin of a ray that starts off a triangle, on the side that it goes to.
   *
   * @param line the ray's origin and direction
   * @param openEnd whether the point at t = 1 may lie on a surface, which then does not count
   */
  public static double of(double[] line, int serial, int tag, boolean openEnd) {
    long name = (name(serial, tag) ^ scramble(line, 0)) & (OPEN_END - 1);
    return Double.longBitsToDouble(MARK << MARK_SHIFT | (openEnd ? OPEN_END : 0) | name);
  }

  /** Returns whether a ray was spawned, so that every surface that it starts near is ahead. */
  public static boolean isMarked(double tMin) {
    return Double.doubleToRawLongBits(tMin) >>> MARK_SHIFT == MARK;
  }

  public static boolean hasOpenEnd(double tMin) {
    return isMarked(tMin) && (Double.doubleToRawLongBits(tMin) & OPEN_END) != 0;
  }

  /** Returns the tag of the triangle of a placement that a marked ray leaves, given its row. */
  public static int tag(double[] rows, int at, int serial) {
    long name = Double.doubleToRawLongBits(rows[at + 6]) ^ scramble(rows, at) ^ name(serial, 0);
    name &= OPEN_END - 1;
    return name >>> TAG_BITS == 0 ? (int) name : NO_TAG;
  }

  private static long name(int serial, int tag) {
    return (long) serial << TAG_BITS | (tag & Integer.MAX_VALUE);
  }

  private static long scramble(double[] rows, int at) {
    long sum = 0;
    for (int column = 0; column < 6; column++) {
      sum += Long.rotateLeft(Double.doubleToRawLongBits(rows[at + column]), 11 * column);
    }
    return ((sum ^ (sum >>> 32)) * 0x9e37_79b9_7f4a_7c15L) >>> 6;
  }
}
