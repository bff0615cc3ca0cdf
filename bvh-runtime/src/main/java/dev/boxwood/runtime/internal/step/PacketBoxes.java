package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Packet.ROW;
import static dev.boxwood.runtime.internal.step.VectorSteps.FLOATS;
import static dev.boxwood.runtime.internal.step.VectorSteps.INTS;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * The box step turned sideways: a ray in each lane, against one box. The rays may go any way, so it
 * serves all that pass the same nodes, as those from one place do.
 */
public final class PacketBoxes {
  private static final int LANES = VectorSteps.LANES;
  private static final int[] PLACE_NUMBERS = {1, 2, 3, 4, 5, 6, 7, 8};

  /** For each column that was tested, the rays that may enter its box. */
  public final long[] entering = new long[NodeLayout.WIDTH];

  private final Packet packet;

  public PacketBoxes(Packet packet) {
    this.packet = packet;
  }

  /** Returns the columns of a node that hold a child. */
  public static int used(Tree tree, int reference) {
    long row = tree.touchNode(reference) + NodeLayout.CHILDREN;
    long unused = 0;
    for (int column = 0; column < NodeLayout.WIDTH; column += LANES) {
      unused |=
          IntVector.fromMemorySegment(INTS, tree.memory(), row + column * 4L, LITTLE_ENDIAN)
                  .eq(LeafLayout.NONE)
                  .toLong()
              << column;
    }
    return (int) unused ^ 0xff;
  }

  /** Returns the places of some columns in a node's order, which runs from farthest to nearest. */
  public static int places(Tree tree, int reference, int heading, int columns) {
    long row = tree.touchNode(reference) + NodeLayout.ORDER;
    int shift = Heading.orderShift(heading);
    long places = 0;
    for (int place = 0; place < NodeLayout.WIDTH; place += LANES) {
      IntVector order =
          IntVector.fromMemorySegment(INTS, tree.memory(), row + place * 4L, LITTLE_ENDIAN)
              .lanewise(LSHR, shift)
              .and(7);
      places |=
          IntVector.broadcast(INTS, columns).lanewise(LSHR, order).and(1).eq(1).toLong() << place;
    }
    return (int) places;
  }

  /** Tests a set of rays against some columns of a node. Returns the columns that any enters. */
  public int test(Tree tree, int reference, int columns, long set) {
    long node = tree.node(reference);
    float[] rows = packet.floats;
    int entered = 0;
    for (; columns != 0; columns &= columns - 1) {
      int column = Integer.numberOfTrailingZeros(columns) & 7;
      long at = node + column * 4L;
      float x = tree.floatAt(at);
      float otherX = tree.floatAt(at + NodeLayout.ROW_BYTES);
      float y = tree.floatAt(at + Tree.Y);
      float otherY = tree.floatAt(at + Tree.Y + NodeLayout.ROW_BYTES);
      float z = tree.floatAt(at + Tree.Z);
      float otherZ = tree.floatAt(at + Tree.Z + NodeLayout.ROW_BYTES);
      FloatVector lowX = broadcast(FLOATS, x);
      FloatVector highX = broadcast(FLOATS, otherX);
      FloatVector lowY = broadcast(FLOATS, y);
      FloatVector highY = broadcast(FLOATS, otherY);
      FloatVector lowZ = broadcast(FLOATS, z);
      FloatVector highZ = broadcast(FLOATS, otherZ);
      long missed = 0;
      // Testing every ray is quicker than a loop whose end the processor must guess.
      for (int i = 0; i < Flight.SIZE; i += LANES) {
        FloatVector slope = fromArray(FLOATS, rows, Packet.SLOPES + i);
        FloatVector offset = fromArray(FLOATS, rows, Packet.OFFSETS + i);
        IntVector x0 = lowX.fma(slope, offset).reinterpretAsInts();
        IntVector x1 = highX.fma(slope, offset).reinterpretAsInts();
        slope = fromArray(FLOATS, rows, Packet.SLOPES + ROW + i);
        offset = fromArray(FLOATS, rows, Packet.OFFSETS + ROW + i);
        IntVector y0 = lowY.fma(slope, offset).reinterpretAsInts();
        IntVector y1 = highY.fma(slope, offset).reinterpretAsInts();
        slope = fromArray(FLOATS, rows, Packet.SLOPES + 2 * ROW + i);
        offset = fromArray(FLOATS, rows, Packet.OFFSETS + 2 * ROW + i);
        IntVector z0 = lowZ.fma(slope, offset).reinterpretAsInts();
        IntVector z1 = highZ.fma(slope, offset).reinterpretAsInts();
        IntVector nearest = fromArray(FLOATS, rows, Packet.NEAREST + i).reinterpretAsInts();
        IntVector farthest = fromArray(FLOATS, rows, Packet.FARTHEST + i).reinterpretAsInts();
        IntVector near = x0.min(x1).max(y0.min(y1)).max(z0.min(z1).max(nearest));
        IntVector far = x0.max(x1).min(y0.max(y1)).min(z0.max(z1).min(farthest));
        near.reinterpretAsFloats().intoArray(rows, Packet.ENTRIES + column * ROW + i);
        missed |= far.add(RayState.FAR_ULPS).lt(near).toLong() << i;
      }
      long rays = set & ~missed;
      entering[column] = rays;
      entered |= (int) ((rays | -rays) >>> 63) << column;
    }
    return entered;
  }

  /**
   * Puts a child of the last node on the own stacks of a set of rays. The lowest places of a stack
   * are kept in order, the nearest on top.
   */
  public void handOver(Flight flight, int reference, int column, long set) {
    int[] words = flight.words;
    long used = flight.used;
    int ordered = flight.unordered ? 0 : LANES;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set) & (Flight.SIZE - 1);
      RayState ray = flight.rays[i];
      int distance = Float.floatToRawIntBits(packet.floats[Packet.ENTRIES + column * ROW + i]);
      int stack = ray.stack;
      int top = ++ray.top;
      ray.live = 2 * ray.live + 1;
      used |= ray.live;
      if (top - stack > ordered) {
        words[top + Flight.PLACES] = distance;
        words[top] = reference;
        continue;
      }
      IntVector own = IntVector.fromArray(INTS, words, stack + Flight.PLACES + 1);
      IntVector below = IntVector.fromArray(INTS, words, stack + Flight.PLACES);
      own = own.blend(-1, IntVector.fromArray(INTS, PLACE_NUMBERS, 0).eq(top - stack));
      IntVector references =
          IntVector.fromArray(INTS, words, stack + 1)
              .blend(reference, own.lt(distance))
              .blend(IntVector.fromArray(INTS, words, stack), below.lt(distance));
      own.max(distance).min(below).intoArray(words, stack + Flight.PLACES + 1);
      references.intoArray(words, stack + 1);
    }
    flight.used = used;
  }
}
