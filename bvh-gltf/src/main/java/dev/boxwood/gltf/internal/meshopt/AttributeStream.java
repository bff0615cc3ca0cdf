package dev.boxwood.gltf.internal.meshopt;

import static dev.boxwood.gltf.internal.meshopt.Meshopt.DAMAGED;
import static dev.boxwood.gltf.internal.meshopt.Meshopt.unzigzag;
import static dev.boxwood.gltf.internal.meshopt.MeshoptException.require;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Elements in blocks. A block has a plane for each byte of the element, with the differences from
 * the element before, packed in groups of 16.
 */
final class AttributeStream {
  private static final int GROUP = 16;
  private static final int MAX_BLOCK = 256;

  /** The bits of a difference, by a plane's control mode and then by a group's two header bits. */
  private static final int[][] WIDTHS = {{0, 1, 2, 4}, {1, 2, 4, 8}};

  private static final int[] VERSION_0_WIDTHS = {0, 2, 4, 8};
  private static final int ALL_ZERO = 2;
  private static final int LITERAL = 3;

  // How a channel of four bytes differs from the one before.
  private static final int BY_BYTES = 0;
  private static final int BY_SHORTS = 1;
  private static final int BY_XOR = 2;

  private final ByteBuffer in;
  private final int stride;
  private final boolean version1;
  private final int[] previous;
  private final byte[] channelModes;
  private final byte[][] planes = new byte[Integer.BYTES][MAX_BLOCK];

  AttributeStream(ByteBuffer in, int stride) throws MeshoptException {
    this.in = in;
    this.stride = stride;
    int header = in.get() & 0xff;
    require(header == 0xa0 || header == 0xa1, DAMAGED);
    version1 = header == 0xa1;
    previous = new int[stride / Integer.BYTES];
    channelModes = new byte[previous.length];
    int used = stride + (version1 ? channelModes.length : 0);
    byte[] padded = Meshopt.cutTail(in, Math.max(used, version1 ? 24 : 32));
    ByteBuffer tail =
        ByteBuffer.wrap(padded, padded.length - used, used).order(ByteOrder.LITTLE_ENDIAN);
    Arrays.setAll(previous, channel -> tail.getInt());
    tail.get(channelModes, 0, used - stride);
    for (byte mode : channelModes) {
      require(mode == BY_BYTES || mode == BY_SHORTS || (mode & 0xf) == BY_XOR, DAMAGED);
    }
  }

  void decode(int count, ByteBuffer out) {
    int blockElements = Math.min((8192 / stride) & -GROUP, MAX_BLOCK);
    byte[] controls = new byte[previous.length];
    for (int first = 0; first < count; first += blockElements) {
      int elements = Math.min(blockElements, count - first);
      if (version1) {
        in.get(controls);
      }
      for (int channel = 0; channel < previous.length; channel++) {
        for (int plane = 0; plane < planes.length; plane++) {
          readPlane(planes[plane], (controls[channel] >> (2 * plane)) & 3, elements);
        }
        for (int element = 0; element < elements; element++) {
          previous[channel] = next(previous[channel], channelModes[channel], element);
          out.putInt((first + element) * stride + Integer.BYTES * channel, previous[channel]);
        }
      }
    }
  }

  private void readPlane(byte[] plane, int control, int elements) {
    if (control == ALL_ZERO) {
      Arrays.fill(plane, (byte) 0);
    } else if (control == LITERAL) {
      in.get(plane, 0, elements);
    } else {
      int[] widths = version1 ? WIDTHS[control] : VERSION_0_WIDTHS;
      int groups = Math.ceilDiv(elements, GROUP);
      int headers = (int) readBits(Math.ceilDiv(groups, 4));
      for (int group = 0; group < groups; group++) {
        readGroup(plane, GROUP * group, widths[(headers >>> (2 * group)) & 3]);
      }
    }
  }

  /** A difference with all its bits set did not fit, and follows the group as a whole byte. */
  private void readGroup(byte[] plane, int first, int width) {
    if (width == 0) {
      Arrays.fill(plane, first, first + GROUP, (byte) 0);
    } else if (width == Byte.SIZE) {
      in.get(plane, first, GROUP);
    } else {
      long bits = readBits(2 * width);
      int mask = (1 << width) - 1;
      // Wider differences start at the top of each byte.
      int flip = width == 1 ? 0 : Byte.SIZE - width;
      for (int i = 0; i < GROUP; i++) {
        int value = (int) (bits >>> ((i * width) ^ flip)) & mask;
        plane[first + i] = value == mask ? in.get() : (byte) value;
      }
    }
  }

  private long readBits(int bytes) {
    long bits = 0;
    for (int i = 0; i < bytes; i++) {
      bits |= (in.get() & 0xffL) << (Byte.SIZE * i);
    }
    return bits;
  }

  private int next(int before, int mode, int element) {
    int difference = 0;
    for (int plane = 0; plane < planes.length; plane++) {
      difference |= (planes[plane][element] & 0xff) << (Byte.SIZE * plane);
    }
    if ((mode & 0xf) == BY_XOR) {
      return before ^ Integer.rotateRight(difference, (mode >> 4) & 0xf);
    }
    int width = mode == BY_BYTES ? Byte.SIZE : Short.SIZE;
    int mask = (1 << width) - 1;
    int value = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += width) {
      value |= (((before >>> shift) + unzigzag((difference >>> shift) & mask)) & mask) << shift;
    }
    return value;
  }
}
