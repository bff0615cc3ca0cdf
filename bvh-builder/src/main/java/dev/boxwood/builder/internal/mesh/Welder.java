package dev.boxwood.builder.internal.mesh;

import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.concurrent.atomic.AtomicIntegerArray;

/** Finds the vertices that have equal positions, through a hash table that all threads fill. */
final class Welder {
  private static final int BLOCK = 1 << 10;

  /** An odd multiplier that spreads a number over the high bits: 2^64 over the golden ratio. */
  static final long MIX = 0x9e3779b97f4a7c15L;

  private final float[] positions;
  private final float[] remainders;

  /** Holds a vertex plus one, or zero. */
  private final AtomicIntegerArray slots;

  private Welder(float[] positions, float[] remainders) {
    this.positions = positions;
    this.remainders = remainders;
    this.slots = new AtomicIntegerArray(positions.length / 3 * 2 + 1);
  }

  /**
   * Returns for each vertex one that stands for all at its position. Which one depends on timing,
   * so no result may depend on more than their equality.
   */
  static int[] weld(float[] positions, float[] remainders) {
    Welder welder = new Welder(positions, remainders);
    int[] welded = new int[positions.length / 3];
    Parallel.forBlocks(
        welded.length,
        BLOCK,
        (block, from, to) -> {
          for (int vertex = from; vertex < to; vertex++) {
            welded[vertex] = welder.insert(vertex);
          }
        });
    return welded;
  }

  /** Whether two vertices lie at one place. There may be no remainders. */
  static boolean same(float[] positions, float[] remainders, int a, int b) {
    return same(positions, a, b) && (remainders.length == 0 || same(remainders, a, b));
  }

  private static boolean same(float[] xyz, int a, int b) {
    return xyz[3 * a] == xyz[3 * b]
        && xyz[3 * a + 1] == xyz[3 * b + 1]
        && xyz[3 * a + 2] == xyz[3 * b + 2];
  }

  private int insert(int vertex) {
    long hash = mix(0, positions, vertex);
    if (remainders.length > 0) {
      hash = mix(hash, remainders, vertex);
    }
    int slot = (int) (((hash >>> 32) * slots.length()) >>> 32);
    while (true) {
      int other = slots.compareAndExchange(slot, 0, vertex + 1) - 1;
      if (other < 0) {
        return vertex;
      }
      if (same(positions, remainders, vertex, other)) {
        return other;
      }
      slot = slot + 1 == slots.length() ? 0 : slot + 1;
    }
  }

  private static long mix(long hash, float[] xyz, int vertex) {
    return mix(mix(mix(hash, xyz[3 * vertex]), xyz[3 * vertex + 1]), xyz[3 * vertex + 2]);
  }

  private static long mix(long hash, float value) {
    return (Long.rotateLeft(hash, 29) ^ Float.floatToRawIntBits(value)) * MIX;
  }
}
