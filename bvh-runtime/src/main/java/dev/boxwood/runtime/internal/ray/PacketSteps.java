package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.tree.Tree.FLOAT;
import static dev.boxwood.runtime.internal.tree.Tree.Y;
import static dev.boxwood.runtime.internal.tree.Tree.Z;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The steps turned sideways: a ray in each lane, against one box or pair of triangles. The sums are
 * those of {@link VectorSteps}, which says why they cannot be put in a method for both to call.
 */
final class PacketSteps {
  private static final int ROW = Packet.SIZE;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();
  private static final long GROUP = Packet.all(LANES);

  private static final long FIRST_LANES = Long.divideUnsigned(-1L, GROUP);

  // Where each axis starts in the copy of a block's points, at eight lanes a point.
  private static final int U = 0;
  private static final int V = LeafLayout.POINTS * LeafLayout.LANES;
  private static final int W = 2 * V;

  private PacketSteps() {}

  /** Returns how many vectors hold a ray of a set. */
  static int groups(long set) {
    for (int shift = 1; shift < LANES; shift *= 2) {
      set |= set >>> shift;
    }
    return Long.bitCount(set & FIRST_LANES);
  }

  /** For each of a set of columns, adds to its entry the given rays that may enter its box. */
  static void boxes(
      Tree tree,
      Packet packet,
      RayState leader,
      int reference,
      int columns,
      long set,
      long[] entering) {
    MemorySegment memory = tree.memory();
    long node = tree.node(reference);
    long nearX = node + leader.nearX;
    long nearY = node + Y + leader.nearY;
    long nearZ = node + Z + leader.nearZ;
    long farX = node + leader.farX;
    long farY = node + Y + leader.farY;
    long farZ = node + Z + leader.farZ;
    float[] rows = packet.floats;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (ROW - LANES);
      left &= ~(GROUP << i);
      FloatVector slopeX = fromArray(FLOATS, rows, Packet.SLOPES + i);
      FloatVector slopeY = fromArray(FLOATS, rows, Packet.SLOPES + ROW + i);
      FloatVector slopeZ = fromArray(FLOATS, rows, Packet.SLOPES + 2 * ROW + i);
      FloatVector nearOffsetX = fromArray(FLOATS, rows, Packet.NEAR_OFFSETS + i);
      FloatVector nearOffsetY = fromArray(FLOATS, rows, Packet.NEAR_OFFSETS + ROW + i);
      FloatVector nearOffsetZ = fromArray(FLOATS, rows, Packet.NEAR_OFFSETS + 2 * ROW + i);
      FloatVector farOffsetX = fromArray(FLOATS, rows, Packet.FAR_OFFSETS + i);
      FloatVector farOffsetY = fromArray(FLOATS, rows, Packet.FAR_OFFSETS + ROW + i);
      FloatVector farOffsetZ = fromArray(FLOATS, rows, Packet.FAR_OFFSETS + 2 * ROW + i);
      IntVector nearest = fromArray(FLOATS, rows, Packet.NEAREST + i).reinterpretAsInts();
      IntVector farthest = fromArray(FLOATS, rows, Packet.FARTHEST + i).reinterpretAsInts();
      for (int rest = columns; rest != 0; rest &= rest - 1) {
        int column = Integer.numberOfTrailingZeros(rest) & 7;
        long at = column * 4L;
        IntVector near =
            broadcast(FLOATS, memory.get(FLOAT, nearX + at))
                .fma(slopeX, nearOffsetX)
                .reinterpretAsInts()
                .max(
                    broadcast(FLOATS, memory.get(FLOAT, nearY + at))
                        .fma(slopeY, nearOffsetY)
                        .reinterpretAsInts())
                .max(
                    broadcast(FLOATS, memory.get(FLOAT, nearZ + at))
                        .fma(slopeZ, nearOffsetZ)
                        .reinterpretAsInts()
                        .max(nearest));
        IntVector far =
            broadcast(FLOATS, memory.get(FLOAT, farX + at))
                .fma(slopeX, farOffsetX)
                .reinterpretAsInts()
                .min(
                    broadcast(FLOATS, memory.get(FLOAT, farY + at))
                        .fma(slopeY, farOffsetY)
                        .reinterpretAsInts())
                .min(
                    broadcast(FLOATS, memory.get(FLOAT, farZ + at))
                        .fma(slopeZ, farOffsetZ)
                        .reinterpretAsInts()
                        .min(farthest));
        entering[column] |= near.compare(LE, far).toLong() << i;
      }
    }
  }

  /** Writes the slots of a block that each ray's line may cross. Returns the rays that have any. */
  static long triangles(
      Tree tree, Packet packet, RayState leader, int reference, long set, Candidates candidates) {
    MemorySegment memory = tree.memory();
    long block = tree.block(reference);
    int head = tree.intAt(block);
    long row = Tree.rowBytes(reference);
    // Copied first, as twelve checked loads in the loop below make more code than the JIT finishes.
    float[] points = candidates.points;
    for (int at = 0; at < 3 * LeafLayout.POINTS; at++) {
      int axis =
          at < LeafLayout.POINTS
              ? leader.axisU
              : at < 2 * LeafLayout.POINTS ? leader.axisV : leader.axisW;
      long from = block + LeafLayout.ROWS + (axis * LeafLayout.POINTS + (at & 3)) * row;
      FloatVector.fromMemorySegment(VectorSteps.FLOATS, memory, from, LITTLE_ENDIAN)
          .intoArray(points, at * LeafLayout.LANES);
    }
    float[] rows = packet.floats;
    int lanes = LeafLayout.lanes(reference);
    long mayHit = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (ROW - LANES);
      left &= ~(GROUP << i);
      FloatVector shearU = fromArray(FLOATS, rows, Packet.SHEAR_U + i);
      FloatVector shearV = fromArray(FLOATS, rows, Packet.SHEAR_V + i);
      FloatVector centreU = fromArray(FLOATS, rows, Packet.CENTRE_U + i);
      FloatVector centreV = fromArray(FLOATS, rows, Packet.CENTRE_V + i);
      FloatVector tolerance =
          fromArray(FLOATS, rows, Packet.SLACK + i).add(Float.intBitsToFloat(head));
      IntVector outside = IntVector.zero(INTS);
      for (int lane = lanes - 1; lane >= 0; lane--) {
        FloatVector w3 = broadcast(FLOATS, points[W + 24 + lane]);
        FloatVector u3 = w3.fma(shearU, broadcast(FLOATS, points[U + 24 + lane])).sub(centreU);
        FloatVector v3 = w3.fma(shearV, broadcast(FLOATS, points[V + 24 + lane])).sub(centreV);
        FloatVector w2 = broadcast(FLOATS, points[W + 16 + lane]);
        FloatVector u2 = w2.fma(shearU, broadcast(FLOATS, points[U + 16 + lane])).sub(centreU);
        FloatVector v2 = w2.fma(shearV, broadcast(FLOATS, points[V + 16 + lane])).sub(centreV);
        FloatVector w1 = broadcast(FLOATS, points[W + 8 + lane]);
        FloatVector u1 = w1.fma(shearU, broadcast(FLOATS, points[U + 8 + lane])).sub(centreU);
        FloatVector v1 = w1.fma(shearV, broadcast(FLOATS, points[V + 8 + lane])).sub(centreV);
        FloatVector w0 = broadcast(FLOATS, points[W + lane]);
        FloatVector u0 = w0.fma(shearU, broadcast(FLOATS, points[U + lane])).sub(centreU);
        FloatVector v0 = w0.fma(shearV, broadcast(FLOATS, points[V + lane])).sub(centreV);
        FloatVector minusV0 = v0.neg();
        FloatVector minusV2 = v2.neg();
        FloatVector edge01 = u0.fma(v1, minusV0.mul(u1));
        FloatVector edge03 = u0.fma(v3, minusV0.mul(u3));
        FloatVector edge20 = u2.fma(v0, minusV2.mul(u0));
        FloatVector edge21 = u2.fma(v1, minusV2.mul(u1));
        FloatVector edge23 = u2.fma(v3, minusV2.mul(u3));
        IntVector negative20 = tolerance.add(edge20).reinterpretAsInts();
        IntVector positive20 = tolerance.sub(edge20).reinterpretAsInts();
        IntVector first =
            negative20
                .or(tolerance.add(edge01).reinterpretAsInts())
                .or(tolerance.sub(edge21).reinterpretAsInts())
                .and(
                    positive20
                        .or(tolerance.sub(edge01).reinterpretAsInts())
                        .or(tolerance.add(edge21).reinterpretAsInts()));
        IntVector second =
            positive20
                .or(tolerance.add(edge23).reinterpretAsInts())
                .or(tolerance.sub(edge03).reinterpretAsInts())
                .and(
                    negative20
                        .or(tolerance.sub(edge23).reinterpretAsInts())
                        .or(tolerance.add(edge03).reinterpretAsInts()));
        outside =
            outside
                .add(outside)
                .or(first.lanewise(LSHR, 31))
                .or(second.lanewise(LSHR, 31).lanewise(LSHL, LeafLayout.LANES));
      }
      IntVector inside = outside.not().and(head & LeafLayout.SLOT_MASK);
      inside.intoArray(candidates.slots, i);
      IntVector.broadcast(INTS, reference).intoArray(candidates.blocks, i);
      mayHit |= inside.compare(NE, 0).toLong() << i;
    }
    return mayHit & set;
  }
}
