package dev.boxwood.runtime.internal.sah;

import dev.boxwood.runtime.internal.geometry.Box;

/**
 * Boxes inside an int array, six words each: low x, y, z, then high x, y, z.
 *
 * <p>A word is a float with its bits changed so that ints order as the floats do. An int minimum is
 * two instructions, and a float minimum with Java's rules for NaN is three times that.
 */
public final class PackedBoxes {
  public static final int HIGH = 3;

  /** Words from one box to the next. The last two of them are free for the array's owner. */
  public static final int STRIDE = 8;

  public static final int EMPTY_LOW = pack(Float.POSITIVE_INFINITY);
  public static final int EMPTY_HIGH = pack(Float.NEGATIVE_INFINITY);

  private PackedBoxes() {}

  public static int pack(float value) {
    return flip(Float.floatToRawIntBits(value));
  }

  public static float unpack(int word) {
    return Float.intBitsToFloat(flip(word));
  }

  private static int flip(int bits) {
    return bits ^ (bits >> 31 >>> 1);
  }

  public static float center(int[] boxes, int at, int axis) {
    return 0.5f * (unpack(boxes[at + axis]) + unpack(boxes[at + HIGH + axis]));
  }

  public static float side(int[] boxes, int at, int axis) {
    return unpack(boxes[at + HIGH + axis]) - unpack(boxes[at + axis]);
  }

  public static double area(int[] boxes, int at) {
    return Box.area(
        unpack(boxes[at + 3]) - unpack(boxes[at]),
        unpack(boxes[at + 4]) - unpack(boxes[at + 1]),
        unpack(boxes[at + 5]) - unpack(boxes[at + 2]));
  }

  /** Empties a box and zeroes the two words after it. */
  public static void clear(int[] boxes, int at) {
    boxes[at] = boxes[at + 1] = boxes[at + 2] = EMPTY_LOW;
    boxes[at + 3] = boxes[at + 4] = boxes[at + 5] = EMPTY_HIGH;
    boxes[at + 6] = boxes[at + 7] = 0;
  }

  public static void grow(int[] boxes, int at, int[] others, int otherAt) {
    boxes[at] = Math.min(boxes[at], others[otherAt]);
    boxes[at + 1] = Math.min(boxes[at + 1], others[otherAt + 1]);
    boxes[at + 2] = Math.min(boxes[at + 2], others[otherAt + 2]);
    boxes[at + 3] = Math.max(boxes[at + 3], others[otherAt + 3]);
    boxes[at + 4] = Math.max(boxes[at + 4], others[otherAt + 4]);
    boxes[at + 5] = Math.max(boxes[at + 5], others[otherAt + 5]);
  }

  /** Makes a box reach a packed coordinate on one axis. */
  public static void grow(int[] boxes, int at, int axis, int word) {
    boxes[at + axis] = Math.min(boxes[at + axis], word);
    boxes[at + HIGH + axis] = Math.max(boxes[at + HIGH + axis], word);
  }

  /** Returns the box around the boxes between two addresses. */
  public static Box bound(int[] boxes, int begin, int end) {
    int minX = EMPTY_LOW;
    int minY = EMPTY_LOW;
    int minZ = EMPTY_LOW;
    int maxX = EMPTY_HIGH;
    int maxY = EMPTY_HIGH;
    int maxZ = EMPTY_HIGH;
    for (int at = begin; at < end; at += STRIDE) {
      minX = Math.min(minX, boxes[at]);
      minY = Math.min(minY, boxes[at + 1]);
      minZ = Math.min(minZ, boxes[at + 2]);
      maxX = Math.max(maxX, boxes[at + 3]);
      maxY = Math.max(maxY, boxes[at + 4]);
      maxZ = Math.max(maxZ, boxes[at + 5]);
    }
    Box box = new Box();
    read(new int[] {minX, minY, minZ, maxX, maxY, maxZ}, 0, box);
    return box;
  }

  public static void read(int[] boxes, int at, Box box) {
    box.minX = unpack(boxes[at]);
    box.minY = unpack(boxes[at + 1]);
    box.minZ = unpack(boxes[at + 2]);
    box.maxX = unpack(boxes[at + 3]);
    box.maxY = unpack(boxes[at + 4]);
    box.maxZ = unpack(boxes[at + 5]);
  }

  public static void write(int[] boxes, int at, Box box) {
    boxes[at] = pack(box.minX);
    boxes[at + 1] = pack(box.minY);
    boxes[at + 2] = pack(box.minZ);
    boxes[at + 3] = pack(box.maxX);
    boxes[at + 4] = pack(box.maxY);
    boxes[at + 5] = pack(box.maxZ);
  }
}
