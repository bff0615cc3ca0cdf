package dev.boxwood.builder.internal.winding;

import java.util.Arrays;

/** Numbers keys from zero in the order of their first appearance, with no object for each. */
final class Numbering {
  /** Holds a number plus one, or zero. */
  private final int[] slots;

  private long[] keys = new long[16];
  private int count;

  Numbering(int mostKeys) {
    slots = new int[mostKeys + mostKeys / 2 + 1];
  }

  int of(long key) {
    int slot = (int) (((mix(key) >>> 32) * slots.length) >>> 32);
    for (; slots[slot] != 0; slot = slot + 1 == slots.length ? 0 : slot + 1) {
      if (keys[slots[slot] - 1] == key) {
        return slots[slot] - 1;
      }
    }
    if (count == keys.length) {
      keys = Arrays.copyOf(keys, count + count / 2);
    }
    keys[count] = key;
    slots[slot] = ++count;
    return count - 1;
  }

  /** Returns bits that look random, so that sums of them tell sets apart. */
  static long mix(long key) {
    long bits = (key + 1) * 0x9e3779b97f4a7c15L;
    bits = (bits ^ bits >>> 32) * 0x9e3779b97f4a7c15L;
    return bits ^ bits >>> 29;
  }
}
