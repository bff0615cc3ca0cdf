package dev.boxwood.builder.internal.stl;

import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.Limits;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Numbers the different positions among a file's corners, in the order of their first use. STL
 * spells a vertex out about six times, and a mesh that kept them all would be as much larger.
 */
final class DistinctPoints {
  private static final int CACHED_SLOTS = 1 << 17;

  /** Odd, and unknown to a file that is made to collide. The numbers do not depend on it. */
  private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

  private final int width;
  private int[] words;

  /** Each holds a point's number plus one, or zero. At most half are in use. */
  private int[] slots;

  private int count;

  @SuppressWarnings("UnusedVariable") // Keeps the loads that fill the cache from being dropped.
  private int touched;

  /** A position is so many 32-bit words: three for floats, six for doubles. */
  DistinctPoints(int width, int expected) {
    this.width = width;
    slots = new int[4 * Integer.highestOneBit(Math.max(expected, 8))];
    words = new int[width * slots.length / 2];
  }

  /**
   * Writes the numbers of some positions, from an index of the array on. A new position gets the
   * next number.
   */
  void number(int[] positions, int length, int[] numbers, int first) {
    while (width * (count + length) >= words.length) {
      grow();
    }
    // In loops of their own, the cache misses of many positions overlap.
    for (int i = 0; i < length; i++) {
      numbers[first + i] = home(positions, width * i);
    }
    for (int i = 0; slots.length > CACHED_SLOTS && i < length; i++) {
      touched += words[width * slots[numbers[first + i]]];
    }
    for (int i = 0; i < length; i++) {
      numbers[first + i] = find(numbers[first + i], positions, width * i);
    }
  }

  /** Returns the words of the points from this number on. */
  int[] wordsFrom(int first) {
    return Arrays.copyOfRange(words, width * first, width * count);
  }

  void clear() {
    Arrays.fill(slots, 0);
    count = 0;
  }

  int count() {
    return count;
  }

  private int find(int home, int[] positions, int at) {
    int slot = home;
    for (int point; (point = slots[slot] - 1) >= 0; slot = (slot + 1) & (slots.length - 1)) {
      if (matches(width * point, positions, at)
          && (width == 3 || matches(width * point + 3, positions, at + 3))) {
        return point;
      }
    }
    for (int i = 0; i < width; i += 3) {
      words[width * count + i] = positions[at + i];
      words[width * count + i + 1] = positions[at + i + 1];
      words[width * count + i + 2] = positions[at + i + 2];
    }
    slots[slot] = count + 1;
    return count++;
  }

  private boolean matches(int own, int[] other, int at) {
    return ((words[own] ^ other[at])
            | (words[own + 1] ^ other[at + 1])
            | (words[own + 2] ^ other[at + 2]))
        == 0;
  }

  private int home(int[] positions, int at) {
    long hash = mix(0, positions, at);
    hash = width == 3 ? hash : mix(hash, positions, at + 3);
    return (int) (((hash >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
  }

  private long mix(long hash, int[] positions, int at) {
    long two = (long) positions[at] << Integer.SIZE | Integer.toUnsignedLong(positions[at + 1]);
    return (Long.rotateLeft((hash ^ two) * multiplier, 32) ^ positions[at + 2]) * multiplier;
  }

  private void grow() {
    if (words.length > Integer.MAX_VALUE / 2) {
      throw new GeometryException(Limits.exceeded(count, "different vertices in an STL file"));
    }
    words = Arrays.copyOf(words, 2 * words.length);
    slots = new int[2 * slots.length];
    for (int point = 0; point < count; point++) {
      int slot = home(words, width * point);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = point + 1;
    }
  }
}
