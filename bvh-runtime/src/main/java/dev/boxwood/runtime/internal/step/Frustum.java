package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Packet.ROW;
import static dev.boxwood.runtime.internal.step.VectorSteps.FLOATS;
import static dev.boxwood.runtime.internal.step.VectorSteps.INTS;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * Bounds all the rays of a bundle, so that one test rules out most boxes of a node or lanes of a
 * block. No ray enters a slab before the steepest would from the foremost start, or leaves it after
 * the shallowest would from the hindmost.
 */
public final class Frustum {
  /** A lane's box has no padding, so each start is moved by this part of the tree's reach. */
  private static final float MARGIN = 0x1p-20f;

  private static final int STRIDE = 4;
  private static final int[] LANE_BITS = {1, 2, 4, 8, 16, 32, 64, 128};

  /** For each axis, the slope and offset for near planes, and then for far planes. */
  private final float[] lines = new float[3 * STRIDE];

  /** The least distance of each box of the last node, as the bits of a float. */
  public final int[] distances = new int[NodeLayout.WIDTH];

  /** No ray goes beyond this. */
  public int farthest;

  private final Packet packet;
  private int heading;

  // What the last call of range found.
  private float low;
  private float high;

  public Frustum(Packet packet) {
    this.packet = packet;
  }

  public void enclose(Tree tree, long bundle) {
    heading = packet.heading(Long.numberOfTrailingZeros(bundle));
    for (int axis = 0; axis < 3; axis++) {
      range(Packet.SLOPES + axis * ROW, bundle);
      float near = low > 0 ? low : high;
      float far = low > 0 ? high : low;
      range(Packet.STARTS + axis * ROW, bundle);
      float margin = MARGIN * ((float) tree.reach + Math.abs(low) + Math.abs(high));
      lines[STRIDE * axis] = near;
      lines[STRIDE * axis + 1] = -(near > 0 ? high + margin : low - margin) * near;
      lines[STRIDE * axis + 2] = far;
      lines[STRIDE * axis + 3] = -(near > 0 ? low - margin : high + margin) * far;
    }
    shorten(bundle);
  }

  /** Takes the rays' ends anew. */
  public void shorten(long bundle) {
    range(Packet.FARTHEST, bundle);
    farthest = Float.floatToRawIntBits(high) + RayState.FAR_ULPS;
  }

  private void range(int row, long set) {
    float[] floats = packet.floats;
    IntVector laneBits = IntVector.fromArray(INTS, LANE_BITS, 0);
    // A member stands in for the rays that are not.
    FloatVector member =
        FloatVector.broadcast(FLOATS, floats[row + Long.numberOfTrailingZeros(set)]);
    IntVector lows = IntVector.broadcast(INTS, Integer.MAX_VALUE);
    IntVector highs = IntVector.broadcast(INTS, Integer.MIN_VALUE);
    for (int i = 0; i < Flight.SIZE; i += FLOATS.length()) {
      VectorMask<Integer> absent = laneBits.and((int) (set >>> i)).eq(0);
      IntVector bits =
          fromArray(FLOATS, floats, row + i)
              .reinterpretAsInts()
              .blend(member.reinterpretAsInts(), absent);
      bits = bits.lanewise(XOR, bits.lanewise(ASHR, 31).lanewise(LSHR, 1));
      lows = lows.min(bits);
      highs = highs.max(bits);
    }
    low = fromOrdered(lows.reduceLanes(MIN));
    high = fromOrdered(highs.reduceLanes(MAX));
  }

  /** Undoes the flip that makes the bits of negative floats order as the floats do. */
  private static float fromOrdered(int bits) {
    return Float.intBitsToFloat(bits ^ (bits >> 31 >>> 1));
  }

  /** Returns the columns of a node whose boxes some ray may enter. */
  public int columns(Tree tree, int reference) {
    MemorySegment memory = tree.memory();
    long node = tree.touchNode(reference);
    float[] lines = this.lines;
    IntVector near = IntVector.zero(INTS);
    IntVector far = IntVector.broadcast(INTS, farthest);
    for (int axis = 0; axis < 3; axis++) {
      int row = heading >>> (8 * axis);
      far =
          fromMemorySegment(
                  FLOATS, memory, node + ((row ^ Heading.FAR) & Heading.ROW_BITS), LITTLE_ENDIAN)
              .fma(lines[STRIDE * axis + 2], lines[STRIDE * axis + 3])
              .reinterpretAsInts()
              .min(far);
      near =
          fromMemorySegment(FLOATS, memory, node + (row & Heading.ROW_BITS), LITTLE_ENDIAN)
              .fma(lines[STRIDE * axis], lines[STRIDE * axis + 1])
              .reinterpretAsInts()
              .max(near);
    }
    near.intoArray(distances, 0);
    return (int) far.lt(near).toLong() ^ 0xff;
  }

  /** Returns the lanes of a block whose boxes some ray may enter. */
  public int lanes(Tree tree, int reference) {
    MemorySegment memory = tree.memory();
    long block = tree.block(reference);
    int present = tree.intAt(block);
    long row = Tree.rowBytes(reference);
    IntVector near = IntVector.zero(INTS);
    IntVector far = IntVector.broadcast(INTS, farthest);
    for (int axis = 0; axis < 3; axis++) {
      long at = block + LeafLayout.ROWS + axis * (LeafLayout.POINTS * row);
      FloatVector a = fromMemorySegment(FLOATS, memory, at, LITTLE_ENDIAN);
      FloatVector b = fromMemorySegment(FLOATS, memory, at + row, LITTLE_ENDIAN);
      FloatVector c = fromMemorySegment(FLOATS, memory, at + 2 * row, LITTLE_ENDIAN);
      FloatVector d = fromMemorySegment(FLOATS, memory, at + 3 * row, LITTLE_ENDIAN);
      FloatVector offset = FloatVector.broadcast(FLOATS, lines[STRIDE * axis + 3]);
      FloatVector slope = FloatVector.broadcast(FLOATS, lines[STRIDE * axis + 2]);
      far =
          a.fma(slope, offset)
              .reinterpretAsInts()
              .max(b.fma(slope, offset).reinterpretAsInts())
              .max(c.fma(slope, offset).reinterpretAsInts())
              .max(d.fma(slope, offset).reinterpretAsInts())
              .min(far);
      offset = FloatVector.broadcast(FLOATS, lines[STRIDE * axis + 1]);
      slope = FloatVector.broadcast(FLOATS, lines[STRIDE * axis]);
      near =
          a.fma(slope, offset)
              .reinterpretAsInts()
              .min(b.fma(slope, offset).reinterpretAsInts())
              .min(c.fma(slope, offset).reinterpretAsInts())
              .min(d.fma(slope, offset).reinterpretAsInts())
              .max(near);
    }
    return ~(int) far.lt(near).toLong() & present & 0xff;
  }
}
