package dev.boxwood.builder.internal.mesh;

import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.concurrent.atomic.AtomicIntegerArray;

/** Finds the vertices that have equal positions, through a hash table that all threads fill. */
final class Welder {
  private static final int BLOCK = 1 << 12;

  /** An odd multiplier that spreads a number over the high bits: 2^64 over the golden ratio. */
  static final long MIX = 0x9e3779b97f4a7c15L;

  private final float[] positions;

  /** Holds a vertex plus one, or zero. */
  private final AtomicIntegerArray slots;

  private Welder(float[] positions) {
    this.positions = positions;
    this.slots = new AtomicIntegerArray(positions.length / 3 * 2 + 1);
  }

  /**
   * Returns for each vertex one that stands for all at its position. Which one depends on timing,
   * so no result may depend on more than their equality.
   */
  static int[] weld(float[] positions) {
    Welder welder = new Welder(positions);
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

  private int insert(int vertex) {
    float x = positions[3 * vertex];
    float y = positions[3 * vertex + 1];
    float z = positions[3 * vertex + 2];
    int slot = (int) (((mix(mix(mix(0, x), y), z) >>> 32) * slots.length()) >>> 32);
    while (true) {
      int other = slots.compareAndExchange(slot, 0, vertex + 1) - 1;
      if (other < 0) {
        return vertex;
      }
      if (positions[3 * other] == x
          && positions[3 * other + 1] == y
          && positions[3 * other + 2] == z) {
        return other;
      }
      slot = slot + 1 == slots.length() ? 0 : slot + 1;
    }
  }

  private static long mix(long hash, float value) {
    return (Long.rotateLeft(hash, 29) ^ Float.floatToRawIntBits(value)) * MIX;
  }
}
