package dev.boxwood.proto;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Where the records of a file lie. See docs/format.md. */
public final class FileLayout {
  public static final int FORMAT_VERSION = 1;

  /** The bytes "BXWD", read as a little-endian integer. */
  public static final int MAGIC = 0x44575842;

  public static final byte MAGIC_TAG = BvhFile.MAGIC_FIELD_NUMBER << 3 | 5;
  public static final byte HEADER_TAG = BvhFile.HEADER_FIELD_NUMBER << 3 | 2;
  public static final byte CHECKSUM_TAG = BvhFile.CHECKSUM_FIELD_NUMBER << 3 | 5;

  /** Size of the magic record and of the checksum record: a tag and a fixed32. */
  public static final int FIXED_RECORD_BYTES = 5;

  public static final int MAX_HEADER_BYTES = 1 << 20;
  public static final int ALIGNMENT = 64;
  public static final int MIN_CHUNK_SHIFT = 10;
  public static final int MAX_CHUNK_SHIFT = 30;

  /** Framing between two chunks of a section: a whole node, so that references stay whole. */
  public static final int CHUNK_GAP = 256;

  /** Words for each run in the parts section: first triangle, object, group, material. */
  public static final int PART_WORDS = 4;

  /** Words for each triangle in the remainders section: x, y, z of three corners. */
  public static final int REMAINDER_WORDS = 9;

  /** Words for each run in the weights section: first triangle, weight. */
  public static final int WEIGHT_WORDS = 2;

  /** No stored coordinate is larger, so the product of two fits a float. */
  public static final float MAX_COORDINATE = 1e18f;

  /** Room for a padding record's head and a chunk's tag and length. */
  private static final int MIN_FRAMING = 16;

  private FileLayout() {}

  /** Returns where the first payload byte of a section goes, after a record that ends at end. */
  public static long sectionStart(long end) {
    return (end + MIN_FRAMING + ALIGNMENT - 1) & -ALIGNMENT;
  }

  /** Returns how far a section's payload byte lies from its first, counting the gaps. */
  public static long position(long payloadByte, int chunkShift) {
    return payloadByte + (payloadByte >>> chunkShift) * CHUNK_GAP;
  }

  /** Returns the bytes from a section's first payload byte through its last. */
  public static long span(long length, int chunkShift) {
    return length == 0 ? 0 : position(length - 1, chunkShift) + 1;
  }

  /** Returns the chunk shift of one section. The catalog is a message, so it is never cut. */
  public static int chunkShift(int field, int fileChunkShift) {
    return field == BvhFile.CATALOG_FIELD_NUMBER ? MAX_CHUNK_SHIFT : fileChunkShift;
  }

  /** Returns the {@code size} bytes before a chunk: padding, then the chunk's tag and length. */
  public static byte[] framing(int size, int field, int chunkBytes) {
    ByteBuffer buffer = ByteBuffer.allocate(10);
    putVarint(buffer, field << 3 | 2);
    putVarint(buffer, chunkBytes);
    byte[] chunkHead = Arrays.copyOf(buffer.array(), buffer.position());
    // The padding's length always takes two bytes, or some sizes could not be met.
    int zeros = size - 3 - chunkHead.length;
    return ByteBuffer.allocate(size)
        .put((byte) (BvhFile.PADDING_FIELD_NUMBER << 3 | 2))
        .put((byte) (zeros | 0x80))
        .put((byte) (zeros >>> 7))
        .put(size - chunkHead.length, chunkHead)
        .array();
  }

  private static void putVarint(ByteBuffer buffer, int value) {
    for (; value >>> 7 != 0; value >>>= 7) {
      buffer.put((byte) (value | 0x80));
    }
    buffer.put((byte) value);
  }
}
