package dev.boxwood.runtime.internal.proximity;

import java.util.Arrays;

/** A set of triangle numbers that clears in time proportional to what it holds. */
final class SeenTriangles {
  private long[] bits = new long[0];
  private int[] usedWords = new int[16];
  private int used;

  /** Returns whether the triangle is new. */
  boolean add(int triangle) {
    int word = triangle >>> 6;
    if (word >= bits.length) {
      bits = Arrays.copyOf(bits, Math.max(word + 1, 2 * bits.length));
    }
    long before = bits[word];
    if (before == 0) {
      if (used == usedWords.length) {
        usedWords = Arrays.copyOf(usedWords, 2 * used);
      }
      usedWords[used++] = word;
    }
    bits[word] |= 1L << triangle;
    return bits[word] != before;
  }

  void clear() {
    while (used > 0) {
      bits[usedWords[--used]] = 0;
    }
  }
}
