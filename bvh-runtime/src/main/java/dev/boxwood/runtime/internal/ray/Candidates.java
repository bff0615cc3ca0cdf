package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.ray.VectorSteps.INTS;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** The triangles that the steps let through for a packet's rays, handed out one for each ray. */
final class Candidates {
  private static final int ROW = Packet.SIZE;

  // The bits of a tag whose corners are rotated so often. The second has all that rotation uses.
  private static final int ONCE = LeafLayout.tag(0, 1, false);
  private static final int TWICE = LeafLayout.tag(0, 2, false);

  // For each ray, a block and the slots of it that are still to be tested.
  final int[] blocks = new int[ROW];
  final int[] slots = new int[ROW];

  // The triangle that each ray took last.
  final int[] slot = new int[ROW];
  final int[] tags = new int[ROW];

  /** A row for x, y and z of each of its corners. */
  final float[] corners = new float[9 * ROW];

  /** Room for the packet's triangle step to copy a block to. */
  final float[] points = new float[3 * LeafLayout.POINTS * LeafLayout.LANES];

  /** Takes from each ray of a set its lowest slot, to test next. Returns the rays with more. */
  long take(Tree tree, long set) {
    long more = 0;
    for (long left = set; left != 0; left &= left - 1) {
      int i = Long.numberOfTrailingZeros(left) & 63;
      int candidates = slots[i];
      slot[i] = Integer.numberOfTrailingZeros(candidates);
      candidates &= candidates - 1;
      slots[i] = candidates;
      more |= Packet.firstIfNegative(left, -candidates);
    }
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set) & 63;
      int block = blocks[i];
      int slot = this.slot[i];
      int row = Tree.rowBytes(block);
      long address = tree.block(block);
      long x = address + (slot & 7) * 4L + LeafLayout.ROWS;
      long y = x + LeafLayout.POINTS * (long) row;
      long z = y + LeafLayout.POINTS * (long) row;
      int tag = tree.intAt(address + LeafLayout.tagAt(LeafLayout.lanes(block), slot & 15));
      tags[i] = tag;
      int points = LeafLayout.corners(slot, tag);
      int a = (points & 3) * row;
      int b = (points >>> 2 & 3) * row;
      int c = (points >>> 4 & 3) * row;
      // Written out, which also keeps this method too long to be inlined into the walks.
      corners[8 * ROW + i] = tree.floatAt(z + c);
      corners[i] = tree.floatAt(x + a);
      corners[ROW + i] = tree.floatAt(y + a);
      corners[2 * ROW + i] = tree.floatAt(z + a);
      corners[3 * ROW + i] = tree.floatAt(x + b);
      corners[4 * ROW + i] = tree.floatAt(y + b);
      corners[5 * ROW + i] = tree.floatAt(z + b);
      corners[6 * ROW + i] = tree.floatAt(x + c);
      corners[7 * ROW + i] = tree.floatAt(y + c);
    }
    return more;
  }

  /** As {@link #take}, for rays in one block, whose rows can be shuffled for eight at a time. */
  long takeInOneBlock(Tree tree, long set) {
    MemorySegment memory = tree.memory();
    int block = blocks[Long.numberOfTrailingZeros(set)];
    long rows = tree.block(block) + LeafLayout.ROWS;
    // Changes nothing, but is the scalar load that Tree.touchNode explains.
    int present = tree.intAt(rows - LeafLayout.ROWS);
    long row = Tree.rowBytes(block);
    long tagRows = rows + 3 * LeafLayout.POINTS * row;
    long more = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (ROW - LeafLayout.LANES);
      left &= ~(0xffL << i);
      IntVector waiting = IntVector.fromArray(INTS, slots, i).and(present);
      IntVector rest = waiting.and(waiting.sub(1));
      rest.intoArray(slots, i);
      more |= rest.compare(NE, 0).toLong() << i;
      // The exponent of the lowest bit is its place.
      IntVector lowest =
          waiting.sub(rest).convert(I2F, 0).reinterpretAsInts().lanewise(LSHR, 23).sub(127);
      lowest.intoArray(slot, i);
      VectorMask<Integer> second = lowest.compare(GE, LeafLayout.LANES);
      IntVector tag =
          lowest
              .selectFrom(IntVector.fromMemorySegment(INTS, memory, tagRows, LITTLE_ENDIAN))
              .blend(
                  lowest.selectFrom(
                      IntVector.fromMemorySegment(INTS, memory, tagRows + row, LITTLE_ENDIAN)),
                  second);
      tag.intoArray(tags, i);
      VectorMask<Integer> once = tag.and(TWICE).eq(ONCE);
      VectorMask<Integer> twice = tag.and(TWICE).eq(TWICE);
      for (int axis = 0; axis < 3; axis++) {
        long at = rows + axis * (LeafLayout.POINTS * row);
        IntVector a =
            lowest.selectFrom(IntVector.fromMemorySegment(INTS, memory, at, LITTLE_ENDIAN));
        IntVector b =
            lowest.selectFrom(IntVector.fromMemorySegment(INTS, memory, at + row, LITTLE_ENDIAN));
        IntVector c =
            lowest.selectFrom(
                IntVector.fromMemorySegment(INTS, memory, at + 2 * row, LITTLE_ENDIAN));
        IntVector d =
            lowest.selectFrom(
                IntVector.fromMemorySegment(INTS, memory, at + 3 * row, LITTLE_ENDIAN));
        b = b.blend(c, second);
        c = c.blend(d, second);
        c.blend(a, once)
            .blend(b, twice)
            .reinterpretAsFloats()
            .intoArray(corners, (6 + axis) * ROW + i);
        b.blend(c, once)
            .blend(a, twice)
            .reinterpretAsFloats()
            .intoArray(corners, (3 + axis) * ROW + i);
        a.blend(b, once).blend(c, twice).reinterpretAsFloats().intoArray(corners, axis * ROW + i);
      }
    }
    return more & set;
  }
}
