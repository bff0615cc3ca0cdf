package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.NodeLayout;

/**
 * A ray's octant and longest axis, packed as the steps need them so that one load fetches all.
 *
 * <pre>
 * bytes 0 to 2, high bits   where in a node the near row of x, y and z lies
 * bytes 0 to 2, low bits    the axes U, V and W
 * byte 3                    where the octant lies in a word of a node's order
 * </pre>
 */
public final class Heading {
  static final int ROW_BITS = 0xe0;
  static final int AXIS_BITS = 3;
  static final int AXES = AXIS_BITS * 0x01_01_01;

  /** Turns a near row into the far one. */
  static final int FAR = NodeLayout.ROW_BYTES;

  private static final int[] HEADINGS = new int[32];

  static {
    for (int code = 0; code < 24; code++) {
      int octant = code % 8;
      HEADINGS[code] = (octant * NodeLayout.ORDER_BITS) << 24;
      for (int k = 0; k < 3; k++) {
        int near = k * NodeLayout.AXIS_BYTES + (octant >>> k & 1) * NodeLayout.ROW_BYTES;
        HEADINGS[code] |= (near | (code / 8 + 1 + k) % 3) << (8 * k);
      }
    }
  }

  private Heading() {}

  /** Takes the octant plus eight times the longest axis. */
  static int of(int code) {
    return HEADINGS[code & 31];
  }

  public static int orderShift(int heading) {
    return heading >>> 24;
  }

  static int nearRow(int heading, int axis) {
    return heading >>> (8 * axis) & ROW_BITS;
  }

  static int farRow(int heading, int axis) {
    return (heading >>> (8 * axis) ^ FAR) & ROW_BITS;
  }

  /** Returns which of x, y and z is the ray's own first, second or third axis. */
  static int axis(int heading, int own) {
    return heading >>> (8 * own) & AXIS_BITS;
  }
}
