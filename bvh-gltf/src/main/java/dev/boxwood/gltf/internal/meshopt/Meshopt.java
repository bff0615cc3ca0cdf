package dev.boxwood.gltf.internal.meshopt;

import static dev.boxwood.gltf.internal.meshopt.MeshoptException.require;

import dev.boxwood.builder.internal.UserText;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Decodes the bitstreams of Khronos's KHR_meshopt_compression, which include those of
 * EXT_meshopt_compression. The formats are Arseny Kapoulkine's.
 */
public final class Meshopt {
  static final String DAMAGED = "holds damaged meshopt data";

  /** The most that a byte of an attribute stream stands for: four bytes of a block's elements. */
  private static final int MAX_EXPANSION = 4 * 256;

  private Meshopt() {}

  /** Returns {@code count} elements of {@code stride} bytes, in little-endian order. */
  public static ByteBuffer decode(
      ByteBuffer compressed, int count, int stride, String mode, String filter)
      throws MeshoptException {
    boolean attributes = mode.equals("ATTRIBUTES");
    boolean triangles = mode.equals("TRIANGLES");
    require(
        attributes || triangles || mode.equals("INDICES"),
        "has the unknown mode " + UserText.quote(mode));
    require(
        attributes ? stride > 0 && stride <= 256 && stride % 4 == 0 : stride == 2 || stride == 4,
        "has a stride of " + stride + ", which its mode does not allow");
    long bytes = (long) count * stride;
    long most =
        (long) compressed.limit() * (attributes ? MAX_EXPANSION : triangles ? 3 * stride : stride);
    require(bytes <= most, "counts " + count + " elements, which its bytes cannot hold");
    require(bytes < Integer.MAX_VALUE - 8, "decodes to more than 2 GiB, which is the limit");
    ByteBuffer in = compressed.slice();
    ByteBuffer out = ByteBuffer.allocate((int) bytes).order(ByteOrder.LITTLE_ENDIAN);
    try {
      if (attributes) {
        new AttributeStream(in, stride).decode(count, out);
      } else if (triangles) {
        new TriangleStream(in, count).decode(out, stride);
      } else {
        decodeIndices(in, out, stride);
      }
    } catch (BufferUnderflowException e) {
      throw new MeshoptException(DAMAGED);
    }
    require(!in.hasRemaining(), DAMAGED);
    Filters.apply(filter, out.rewind(), stride);
    return out;
  }

  /** Shortens a stream by its tail, and returns that. */
  static byte[] cutTail(ByteBuffer in, int length) throws MeshoptException {
    require(in.remaining() >= length, DAMAGED);
    byte[] tail = new byte[length];
    in.get(in.limit() - length, tail).limit(in.limit() - length);
    return tail;
  }

  static int varint(ByteBuffer in) {
    int value = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7f) << shift;
      if (next >= 0) {
        break;
      }
    }
    return value;
  }

  static int unzigzag(int value) {
    return (value >>> 1) ^ -(value & 1);
  }

  static void putIndex(ByteBuffer out, int stride, int index) {
    if (stride == Short.BYTES) {
      out.putShort((short) index);
    } else {
      out.putInt(index);
    }
  }

  /** Each index is a step from one of two earlier ones, which its lowest bit chooses. */
  private static void decodeIndices(ByteBuffer in, ByteBuffer out, int stride)
      throws MeshoptException {
    require(in.get() == (byte) 0xd1, DAMAGED);
    cutTail(in, 4);
    int[] last = new int[2];
    while (out.hasRemaining()) {
      int code = varint(in);
      last[code & 1] += unzigzag(code >>> 1);
      putIndex(out, stride, last[code & 1]);
    }
  }
}
