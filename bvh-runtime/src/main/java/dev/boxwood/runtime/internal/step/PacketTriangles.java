package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Packet.ROW;
import static dev.boxwood.runtime.internal.step.VectorSteps.FLOATS;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.UMAX;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * The triangle step turned sideways: a ray in each lane, against one lane of a block. The rays have
 * one heading. The sums are those of {@link VectorSteps}, which says why they cannot be put in a
 * method for both to call. Here the depths are a loop of their own, as most vectors never need it.
 */
public final class PacketTriangles {
  private static final int LANES = 8;

  // The rays whose lines may cross the first triangle of the last lane, and the second.
  public long first;
  public long second;

  /** The rays of the last test of depths that surely hit. */
  public long sure;

  private final Packet packet;

  // The rest of the last lane.
  private float limit;
  private float depth0;
  private float depth1;
  private float depth2;
  private float depth3;

  public PacketTriangles(Packet packet) {
    this.packet = packet;
  }

  /** Returns how many vectors hold a ray of a set. */
  public static int groups(long set) {
    for (int shift = 1; shift < LANES; shift *= 2) {
      set |= set >>> shift;
    }
    return Long.bitCount(set & 0x0101_0101_0101_0101L);
  }

  /** Finds the rays of a set whose lines may cross each triangle in one lane of a block. */
  public void edges(Tree tree, int heading, int reference, int lane, long set) {
    long block = tree.block(reference);
    int head = tree.intAt(block);
    long row = Tree.rowBytes(reference);
    long at = block + LeafLayout.ROWS + (lane & 7) * 4L;
    long u = at + Heading.axis(heading, 0) * (LeafLayout.POINTS * row);
    long v = at + Heading.axis(heading, 1) * (LeafLayout.POINTS * row);
    long w = at + Heading.axis(heading, 2) * (LeafLayout.POINTS * row);
    float[] rows = packet.floats;
    rows[Packet.POINTS + 7] = tree.floatAt(v + 3 * row);
    rows[Packet.POINTS] = tree.floatAt(u);
    rows[Packet.POINTS + 1] = tree.floatAt(u + row);
    rows[Packet.POINTS + 2] = tree.floatAt(u + 2 * row);
    rows[Packet.POINTS + 3] = tree.floatAt(u + 3 * row);
    rows[Packet.POINTS + 4] = tree.floatAt(v);
    rows[Packet.POINTS + 5] = tree.floatAt(v + row);
    rows[Packet.POINTS + 6] = tree.floatAt(v + 2 * row);
    depth0 = tree.floatAt(w);
    depth1 = tree.floatAt(w + row);
    depth2 = tree.floatAt(w + 2 * row);
    depth3 = tree.floatAt(w + 3 * row);
    limit = Float.intBitsToFloat(head);
    FloatVector w0 = broadcast(FLOATS, depth0);
    FloatVector w1 = broadcast(FLOATS, depth1);
    FloatVector w2 = broadcast(FLOATS, depth2);
    FloatVector w3 = broadcast(FLOATS, depth3);
    long notFirst = 0;
    long notSecond = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - LANES);
      left &= -1L << LANES << i;
      FloatVector shear = fromArray(FLOATS, rows, Packet.SHEARS + i);
      FloatVector centre = fromArray(FLOATS, rows, Packet.CENTRES + i);
      FloatVector u0 = w0.fma(shear, broadcast(FLOATS, rows[Packet.POINTS])).sub(centre);
      FloatVector u1 = w1.fma(shear, broadcast(FLOATS, rows[Packet.POINTS + 1])).sub(centre);
      FloatVector u2 = w2.fma(shear, broadcast(FLOATS, rows[Packet.POINTS + 2])).sub(centre);
      FloatVector u3 = w3.fma(shear, broadcast(FLOATS, rows[Packet.POINTS + 3])).sub(centre);
      shear = fromArray(FLOATS, rows, Packet.SHEARS + ROW + i);
      centre = fromArray(FLOATS, rows, Packet.CENTRES + ROW + i);
      FloatVector v0 = w0.fma(shear, broadcast(FLOATS, rows[Packet.POINTS + 4])).sub(centre);
      FloatVector v1 = w1.fma(shear, broadcast(FLOATS, rows[Packet.POINTS + 5])).sub(centre);
      FloatVector v2 = w2.fma(shear, broadcast(FLOATS, rows[Packet.POINTS + 6])).sub(centre);
      FloatVector v3 = w3.fma(shear, broadcast(FLOATS, rows[Packet.POINTS + 7])).sub(centre);
      FloatVector minusV0 = v0.neg();
      FloatVector minusU2 = u2.neg();
      FloatVector edge01 = u0.fma(v1, minusV0.mul(u1));
      FloatVector edge03 = u0.fma(v3, minusV0.mul(u3));
      FloatVector edge12 = u1.fma(v2, minusU2.mul(v1));
      FloatVector edge32 = u3.fma(v2, minusU2.mul(v3));
      FloatVector edge20 = u2.mul(v0).sub(v2.mul(u0));
      edge32.intoArray(rows, Packet.EDGES + 4 * ROW + i);
      edge03.intoArray(rows, Packet.EDGES + 3 * ROW + i);
      edge12.intoArray(rows, Packet.EDGES + 2 * ROW + i);
      edge01.intoArray(rows, Packet.EDGES + ROW + i);
      edge20.intoArray(rows, Packet.EDGES + i);
      FloatVector tolerance = fromArray(FLOATS, rows, Packet.SLACK + i).add(limit);
      IntVector diagonal = edge20.reinterpretAsInts();
      IntVector bits01 = edge01.reinterpretAsInts();
      IntVector bits12 = edge12.reinterpretAsInts();
      IntVector bits03 = edge03.reinterpretAsInts();
      IntVector bits32 = edge32.reinterpretAsInts();
      IntVector one =
          tolerance
              .sub(diagonal.max(bits01).max(bits12).reinterpretAsFloats())
              .reinterpretAsInts()
              .and(
                  tolerance
                      .add(
                          diagonal
                              .lanewise(UMAX, bits01)
                              .lanewise(UMAX, bits12)
                              .reinterpretAsFloats())
                      .reinterpretAsInts());
      IntVector other =
          tolerance
              .sub(diagonal.max(bits03).max(bits32).reinterpretAsFloats())
              .reinterpretAsInts()
              .and(
                  tolerance
                      .add(
                          diagonal
                              .lanewise(UMAX, bits03)
                              .lanewise(UMAX, bits32)
                              .reinterpretAsFloats())
                      .reinterpretAsInts());
      notFirst |= one.lt(0).toLong() << i;
      notSecond |= other.lt(0).toLong() << i;
    }
    first = set & ~notFirst;
    second = set & ~notSecond & -(head >>> (LeafLayout.LANES + lane) & 1);
  }

  /** Returns the rays of a set that may cross one triangle of the last lane between their ends. */
  public long depths(int half, long set) {
    float[] rows = packet.floats;
    int edges = Packet.EDGES + (1 + 2 * (half & 1)) * ROW;
    FloatVector w0 = broadcast(FLOATS, depth0);
    FloatVector rise = broadcast(FLOATS, half == 0 ? depth1 : depth3).sub(w0);
    FloatVector rise2 = broadcast(FLOATS, depth2).sub(w0);
    FloatVector spread = rise.abs().add(rise2.abs());
    long ruledOut = 0;
    long sure = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - LANES);
      left &= -1L << LANES << i;
      FloatVector edge20 = fromArray(FLOATS, rows, Packet.EDGES + i);
      FloatVector edge2 = fromArray(FLOATS, rows, edges + ROW + i);
      FloatVector edge0 = fromArray(FLOATS, rows, edges + i);
      FloatVector tolerance = fromArray(FLOATS, rows, Packet.SLACK + i).add(limit);
      FloatVector area = edge20.add(edge0).add(edge2);
      FloatVector tilt = edge20.fma(rise, edge0.mul(rise2));
      FloatVector lastDepth =
          fromArray(FLOATS, rows, Packet.FARTHEST + i)
              .fma(
                  fromArray(FLOATS, rows, Packet.DEPTH_SLOPE + i),
                  fromArray(FLOATS, rows, Packet.DEPTH_OFFSET + i));
      FloatVector atStart = w0.sub(fromArray(FLOATS, rows, Packet.FIRST_DEPTH + i)).fma(area, tilt);
      FloatVector atEnd = w0.sub(lastDepth).fma(area, tilt);
      FloatVector error = spread.fma(tolerance, broadcast(FLOATS, Float.MIN_NORMAL));
      IntVector height = atStart.abs().reinterpretAsInts().min(atEnd.abs().reinterpretAsInts());
      IntVector between = atStart.reinterpretAsInts().lanewise(XOR, atEnd.reinterpretAsInts());
      ruledOut |= error.reinterpretAsInts().sub(height).and(between.not()).lt(0).toLong() << i;
      sure |=
          edge20
                  .abs()
                  .reinterpretAsInts()
                  .min(edge0.abs().reinterpretAsInts())
                  .min(edge2.abs().reinterpretAsInts())
                  .reinterpretAsFloats()
                  .compare(GT, tolerance)
                  .and(
                      area.abs()
                          .fma(fromArray(FLOATS, rows, Packet.DEPTH_MARGIN + i), error)
                          .lt(height.reinterpretAsFloats()))
                  .toLong()
              << i;
    }
    this.sure = set & ~ruledOut & sure;
    return set & ~ruledOut;
  }
}
