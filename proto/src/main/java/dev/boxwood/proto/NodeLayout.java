package dev.boxwood.proto;

/**
 * A node: eight rows of eight 32-bit words, with one column for each child.
 *
 * <pre>
 * low x, high x, low y, high y, low z, high z   floats, padded
 * children                                      a node's number, or a negative block reference
 * order                                         3 bits an octant: the child pushed at this place
 * </pre>
 */
public final class NodeLayout {
  public static final int WIDTH = 8;
  public static final int ROW_BYTES = 32;
  public static final int AXIS_BYTES = 2 * ROW_BYTES;
  public static final int CHILDREN = 6 * ROW_BYTES;
  public static final int ORDER = 7 * ROW_BYTES;
  public static final int BYTES = 8 * ROW_BYTES;
  public static final int ORDER_BITS = 3;
  public static final int MAX_DEPTH = 128;

  /** An unused column has this low and the opposite high, and the child {@code LeafLayout.NONE}. */
  public static final float EMPTY_LOW = 0x1p62f;

  private NodeLayout() {}

  /**
   * Returns how far to move each side of a box out, given its largest absolute coordinate. That
   * covers the box's share of the slab test's rounding, and the rounding of the move itself.
   */
  public static float padding(float largestCoordinate) {
    return largestCoordinate * 0x1p-20f + Float.MIN_NORMAL;
  }

  /**
   * Fills a node's order row: for each octant, the children from farthest to nearest.
   *
   * @param rows the node's six rows of bounds
   * @param children how many columns, from the first, are used
   * @param depth room for eight values
   * @param order receives the eight words
   */
  public static void order(float[] rows, int children, float[] depth, int[] order) {
    for (int place = 0; place < WIDTH; place++) {
      order[place] = place < children ? 0 : place * 0b001_001_001_001_001_001_001_001;
    }
    // Bit a of an octant is set when the direction is negative on axis a. Opposite octants mirror.
    for (int octant = 0; octant < 4; octant++) {
      for (int child = 0; child < children; child++) {
        float x = rows[child] + rows[WIDTH + child];
        float y = rows[2 * WIDTH + child] + rows[3 * WIDTH + child];
        float z = rows[4 * WIDTH + child] + rows[5 * WIDTH + child];
        depth[child] = ((octant & 1) == 0 ? x : -x) + ((octant & 2) == 0 ? y : -y) + z;
      }
      for (int child = 0; child < children; child++) {
        int farther = 0;
        for (int other = 0; other < child; other++) {
          farther += depth[other] >= depth[child] ? 1 : 0;
        }
        for (int other = child + 1; other < children; other++) {
          farther += depth[other] > depth[child] ? 1 : 0;
        }
        order[farther] |= child << (ORDER_BITS * octant);
        order[children - 1 - farther] |= child << (ORDER_BITS * (7 - octant));
      }
    }
  }
}
