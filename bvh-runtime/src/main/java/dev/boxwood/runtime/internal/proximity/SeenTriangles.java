package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;

/** A set of triangle numbers that grows with what it holds, and clears in constant time. */
public final class SeenTriangles {
  /** A cell has the bits of 32 triangles. */
  private static final int RUN_SHIFT = 5;

  private static final int ROUND_SHIFT =
      Integer.numberOfTrailingZeros(LeafLayout.MAX_TRIANGLES) - RUN_SHIFT;

  /** Open addressing. A cell's key is its round and its run, and those of old rounds are free. */
  private long[] keys = new long[16];

  private int[] bits = new int[16];
  private long round = 1;
  private int used;

  /** Returns whether the triangle is new. */
  public boolean add(int triangle) {
    if (2 * used >= keys.length) {
      grow();
    }
    int cell = claim(round << ROUND_SHIFT | triangle >>> RUN_SHIFT);
    int before = bits[cell];
    bits[cell] |= 1 << triangle;
    return bits[cell] != before;
  }

  private int claim(long key) {
    int cell = (int) ((key * 0x9e37_79b9_7f4a_7c15L) >>> 40) & (keys.length - 1);
    for (; keys[cell] != key; cell = (cell + 1) & (keys.length - 1)) {
      if (keys[cell] >>> ROUND_SHIFT != round) {
        keys[cell] = key;
        bits[cell] = 0;
        used++;
        break;
      }
    }
    return cell;
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldBits = bits;
    keys = new long[2 * oldKeys.length];
    bits = new int[keys.length];
    used = 0;
    for (int cell = 0; cell < oldKeys.length; cell++) {
      if (oldKeys[cell] >>> ROUND_SHIFT == round) {
        bits[claim(oldKeys[cell])] = oldBits[cell];
      }
    }
  }

  public void clear() {
    if (used > 0) {
      round++;
      used = 0;
    }
  }
}
