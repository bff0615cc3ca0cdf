package dev.boxwood.runtime.internal.surface;

import java.util.Arrays;

/**
 * Hits packed into one array, so that writing one takes a single bounds check.
 *
 * <pre>
 * t, u, v                                         the bits of doubles
 * triangle (high half), face                      both -1 for a miss
 * block (high half), instance, contact, front, slot
 * </pre>
 */
public final class HitRecords {
  public static final int MAX_INSTANCES = 1 << 24;

  private static final int WORDS = 5;
  public static final int MAX_COUNT = (Integer.MAX_VALUE - 8) / WORDS;
  private static final int FRONT = 1 << 4;
  private static final int CONTACT_SHIFT = 5;
  private static final int INSTANCE_SHIFT = 7;
  private static final long INFINITY = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

  /** How many commits the scene had had when these were found. */
  public long version;

  private long[] words = new long[WORDS];
  private int count;

  /** Returns what orders two answers that tie. */
  public static long key(int instance, int triangle) {
    return (long) instance << 32 | triangle;
  }

  public int count() {
    return count;
  }

  /** Sets the count, and keeps the records that there are. */
  public void resize(int count) {
    if (count > MAX_COUNT) {
      throw new IllegalArgumentException("more than " + MAX_COUNT + " hits in one batch");
    }
    if (count * WORDS > words.length) {
      long doubled = Math.min(2L * words.length, (long) MAX_COUNT * WORDS);
      words = Arrays.copyOf(words, Math.max(count * WORDS, (int) doubled));
    }
    this.count = count;
  }

  /** Makes room for one more record, and returns its index. */
  public int add() {
    resize(count + 1);
    return count - 1;
  }

  public void setMiss(int index) {
    words[index * WORDS + 3] = -1;
    words[index * WORDS] = INFINITY;
  }

  public void set(int index, double t, double u, double v, int triangle, int face, long place) {
    long[] words = this.words;
    int at = index * WORDS;
    words[at + 4] = place;
    words[at] = Double.doubleToRawLongBits(t);
    words[at + 1] = Double.doubleToRawLongBits(u);
    words[at + 2] = Double.doubleToRawLongBits(v);
    words[at + 3] = (long) triangle << 32 | (face & 0xffff_ffffL);
  }

  /** Moves a hit to another point on the front of its triangle. */
  public void moveTo(int index, double u, double v) {
    set(index, 0, u, v, triangle(index), face(index), words[index * WORDS + 4] | FRONT);
  }

  public static long place(int instance, int block, int slot, boolean front, int contact) {
    int low = instance << INSTANCE_SHIFT | contact << CONTACT_SHIFT | (front ? FRONT : 0) | slot;
    return (long) block << 32 | low;
  }

  public void copy(int from, HitRecords target, int to) {
    System.arraycopy(words, from * WORDS, target.words, to * WORDS, WORDS);
  }

  public void swap(int a, int b) {
    for (int word = 0; word < WORDS; word++) {
      long kept = words[a * WORDS + word];
      words[a * WORDS + word] = words[b * WORDS + word];
      words[b * WORDS + word] = kept;
    }
  }

  public boolean isHit(int index) {
    return triangle(index) >= 0;
  }

  public double t(int index) {
    return Double.longBitsToDouble(words[index * WORDS]);
  }

  public double u(int index) {
    return isHit(index) ? Double.longBitsToDouble(words[index * WORDS + 1]) : 0;
  }

  public double v(int index) {
    return isHit(index) ? Double.longBitsToDouble(words[index * WORDS + 2]) : 0;
  }

  public int triangle(int index) {
    return (int) (words[index * WORDS + 3] >> 32);
  }

  public int face(int index) {
    return (int) words[index * WORDS + 3];
  }

  public int instance(int index) {
    return isHit(index) ? (int) words[index * WORDS + 4] >>> INSTANCE_SHIFT : -1;
  }

  public boolean front(int index) {
    return isHit(index) && (words[index * WORDS + 4] & FRONT) != 0;
  }

  public int block(int index) {
    return (int) (words[index * WORDS + 4] >> 32);
  }

  public int slot(int index) {
    return (int) words[index * WORDS + 4] & (FRONT - 1);
  }

  public boolean has(int index, int contact) {
    return (words[index * WORDS + 4] >>> CONTACT_SHIFT & contact) != 0;
  }
}
