package dev.boxwood.builder.internal.write;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.MeshSummary;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/**
 * One section of a file, which is encoded in slabs so that no whole copy of it is ever in memory.
 *
 * @param field the section's field number in {@code BvhFile}
 * @param length payload bytes
 */
record Section(int field, long length, Encoder encoder) {
  /** Encodes slabs, in any order and on any thread. */
  interface Encoder {
    /** Fills a little-endian buffer, from zero to its limit, with the payload from a byte on. */
    void encode(long from, ByteBuffer slab);
  }

  static Section of(int field, int[] words) {
    return of(field, IntBuffer.wrap(words));
  }

  /** Takes the words up to a buffer's limit. */
  static Section of(int field, IntBuffer words) {
    return new Section(
        field,
        (long) Integer.BYTES * words.limit(),
        (from, slab) -> slab.asIntBuffer().put(0, words, (int) (from >> 2), wordsIn(slab.limit())));
  }

  static Section of(int field, float[] words) {
    return new Section(
        field,
        (long) Float.BYTES * words.length,
        (from, slab) -> slab.asFloatBuffer().put(words, (int) (from >> 2), wordsIn(slab.limit())));
  }

  static Section of(int field, double[] values) {
    return new Section(
        field,
        (long) Double.BYTES * values.length,
        (from, slab) -> slab.asDoubleBuffer().put(values, (int) (from >> 3), slab.limit() >> 3));
  }

  static Section of(int field, byte[] bytes) {
    return new Section(
        field, bytes.length, (from, slab) -> slab.put(0, bytes, (int) from, slab.limit()));
  }

  /** Returns whether a reader that skipped this section would give wrong answers. */
  boolean changesAnswers(MeshSummary mesh) {
    // Without weights, a reader refuses to say what is inside an open mesh, which is not wrong.
    return field <= BvhFile.LEAVES_FIELD_NUMBER
        || field == BvhFile.REMAINDERS_FIELD_NUMBER
        || (field == BvhFile.WEIGHTS_FIELD_NUMBER && mesh.getOpenEdges() == 0);
  }

  static int wordsIn(int bytes) {
    return bytes >> 2;
  }

  /** Returns the size of a slab: one that stays in a core's cache and never spans two chunks. */
  static int slabBytes(int chunkShift) {
    return 1 << Math.min(chunkShift, 16);
  }
}
