package dev.boxwood.runtime.internal.collision;

/** A set of pairs of numbers that are not negative. It clears in the time that it took to fill. */
final class SeenPairs {
  /** Open addressing. A cell has a pair's complement, so that zero is free. */
  private long[] cells = new long[16];

  /** The cells in use. */
  private int[] used = new int[cells.length / 2];

  private int count;

  /** Returns whether the pair is new. */
  boolean add(int first, int second) {
    if (count == used.length) {
      long[] old = cells;
      cells = new long[2 * old.length];
      used = new int[old.length];
      count = 0;
      for (long key : old) {
        if (key != 0) {
          add(key);
        }
      }
    }
    return add(~((long) first << 32 | Integer.toUnsignedLong(second)));
  }

  private boolean add(long key) {
    int cell = (int) ((key * 0x9e37_79b9_7f4a_7c15L) >>> 32) & (cells.length - 1);
    for (; cells[cell] != 0; cell = (cell + 1) & (cells.length - 1)) {
      if (cells[cell] == key) {
        return false;
      }
    }
    cells[cell] = key;
    used[count++] = cell;
    return true;
  }

  void clear() {
    while (count > 0) {
      cells[used[--count]] = 0;
    }
  }
}
