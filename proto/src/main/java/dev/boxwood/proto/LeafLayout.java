package dev.boxwood.proto;

/**
 * A leaf is a chain of blocks. A block has n lanes, 1 to 8, and a lane has four points: triangle
 * (0, 1, 2) and, if a neighbour shares its edge from 2 to 0, triangle (0, 2, 3).
 *
 * <pre>
 * word 0         low half: which slots hold a triangle; as a float: the tolerance
 * word 1         the next block of the leaf, or NONE
 * 12 rows of n   floats: x of points 0 to 3, then y, then z
 * 2 rows of n    tags of the first triangles, then of the second
 * </pre>
 *
 * Slot s is the first triangle of lane s, and slot 8 + s its second. A lane with one triangle
 * repeats point 2 as point 3, and its second tag is zero.
 */
public final class LeafLayout {
  public static final int LANES = 8;
  public static final int POINTS = 4;
  public static final int UNIT_BYTES = 32;
  public static final int MAX_UNITS = (1 << 28) - 16;
  public static final int MAX_TRIANGLES = 1 << 28;
  public static final int NEXT = 4;
  public static final int ROWS = 8;
  public static final int SLOT_MASK = 0xffff;

  /**
   * The block at unit 0, which holds no triangle. The section starts with these 64 zero bytes but
   * for word 1, which is NONE.
   */
  public static final int NONE = 0x8000_0000;

  /** Zeros after the last block, so that a full vector can be loaded from any row. */
  public static final int TAIL_BYTES = 32;

  private static final int DOUBLE_SIDED = 1 << 30;

  private LeafLayout() {}

  /** Returns the reference to a block that starts at a unit of the section, gaps counted. */
  public static int reference(int unit, int lanes) {
    return NONE | unit << 3 | (lanes - 1);
  }

  /** Returns the distance in bytes from the start of the section to a block. */
  public static long offset(int reference) {
    return (long) (reference & 0x7fff_fff8) * (UNIT_BYTES / 8);
  }

  public static int lanes(int reference) {
    return (reference & 7) + 1;
  }

  /** Returns the size of a block, rounded up to whole units. */
  public static int bytes(int lanes) {
    return (ROWS + 14 * Float.BYTES * lanes + UNIT_BYTES - 1) & -UNIT_BYTES;
  }

  /** Returns where in its block one coordinate of a lane's point lies. */
  public static int coordinateAt(int lanes, int lane, int point, int axis) {
    return ROWS + Float.BYTES * ((axis * POINTS + point) * lanes + lane);
  }

  /** Returns where in its block the tag of a slot lies. */
  public static int tagAt(int lanes, int slot) {
    return ROWS + Integer.BYTES * ((3 * POINTS + (slot >>> 3)) * lanes + (slot & 7));
  }

  /**
   * Packs a tag.
   *
   * @param rotation which of the slot's three points, 0 to 2, is the triangle's first corner
   */
  public static int tag(int triangle, int rotation, boolean doubleSided) {
    // Plus one, so that a tag caught by a vector load is never a slow subnormal float.
    return triangle | (rotation + 1) << 28 | (doubleSided ? DOUBLE_SIDED : 0);
  }

  public static int triangle(int tag) {
    return tag & (MAX_TRIANGLES - 1);
  }

  public static int rotation(int tag) {
    return (tag >>> 28 & 3) - 1;
  }

  public static boolean doubleSided(int tag) {
    return (tag & DOUBLE_SIDED) != 0;
  }

  /** Returns the lane's points that are a triangle's corners 0, 1 and 2, at two bits each. */
  public static int corners(int slot, int tag) {
    // Points 0, 1, 2 twice over, then points 0, 2, 3 twice over: a shift rotates them.
    int cycles = 0b111000_111000_0000_100100_100100;
    return cycles >>> (2 * (slot & LANES) + 2 * rotation(tag));
  }

  /**
   * Packs word 0. Its tolerance bounds the error of an edge function taken in floats, for any ray
   * that hits a triangle of the block; docs/architecture.md derives it.
   *
   * @param largestCoordinate the largest absolute coordinate in the block
   * @param largestExtent the longest side of the box of any one lane
   * @param remainders whether the true corners lie a rounding away, which adds to each error
   */
  public static int head(
      int slots, float largestCoordinate, float largestExtent, boolean remainders) {
    float size = remainders ? 2 * largestCoordinate : largestCoordinate;
    float tolerance = 0x1p-17f * size * (largestExtent + 0x1p-22f * size) + Float.MIN_NORMAL;
    return ((Float.floatToRawIntBits(tolerance) + SLOT_MASK) & ~SLOT_MASK) | slots;
  }
}
