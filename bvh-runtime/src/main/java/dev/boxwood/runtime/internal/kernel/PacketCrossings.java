package dev.boxwood.runtime.internal.kernel;

import static dev.boxwood.runtime.internal.kernel.Packet.DOUBLES;
import static dev.boxwood.runtime.internal.kernel.Tree.FLOAT;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.boxwood.proto.LeafLayout;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;

/**
 * The vector twin of {@link ExactTest}'s common case, for a triangle in each ray's lane. It does
 * the same operations in the same order, and so gets the same bits.
 */
final class PacketCrossings {
  private static final int ROW = Flight.SIZE;
  private static final int LANES = DOUBLES.length();
  private static final long GROUP = Flight.all(LANES);

  /** A row for U, V and W of each corner. */
  private final double[] corners = new double[9 * ROW];

  // The triangle that each ray was given.
  final int[] slot = new int[ROW];
  final int[] tags = new int[ROW];

  /** Rows of t, u, v and the area. */
  final double[] found = new double[4 * ROW];

  /** The rays of the last test that pass too near an edge for the common case. */
  long unsure;

  /** Takes from each ray of a set its lowest slot, to test next. Returns the rays with more. */
  long gather(Tree tree, RayState leader, int block, long set, int[] slots) {
    MemorySegment memory = tree.memory();
    long address = tree.block(block);
    long row = RayState.rowBytes(block);
    long u = address + LeafLayout.ROWS + leader.axisU * (LeafLayout.POINTS * row);
    long v = address + LeafLayout.ROWS + leader.axisV * (LeafLayout.POINTS * row);
    long w = address + LeafLayout.ROWS + leader.axisW * (LeafLayout.POINTS * row);
    double[] corners = this.corners;
    long more = 0;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set) & 63;
      int slot = Integer.numberOfTrailingZeros(slots[i]) & 15;
      int tag = memory.get(Tree.INT, address + LeafLayout.tagAt(LeafLayout.lanes(block), slot));
      int points = LeafLayout.corners(slot, tag);
      tags[i] = tag;
      this.slot[i] = slot;
      slots[i] &= slots[i] - 1;
      more |= Flight.firstIfNegative(set, -slots[i]);
      for (int corner = 2; corner >= 0; corner--) {
        long at = (slot & 7) * 4L + (points >>> (2 * corner) & 3) * row;
        corners[(3 * corner + 2) * ROW + i] = memory.get(FLOAT, w + at);
        corners[(3 * corner + 1) * ROW + i] = memory.get(FLOAT, v + at);
        corners[3 * corner * ROW + i] = memory.get(FLOAT, u + at);
      }
    }
    return more;
  }

  /** Returns the rays of a set that cross their triangle within their interval. */
  long test(Packet packet, long set) {
    double[] rows = packet.doubles;
    RayState leader = packet.leader;
    long crossing = 0;
    long sure = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (ROW - LANES);
      left &= ~(GROUP << i);
      DoubleVector originU = fromArray(DOUBLES, rows, Packet.ORIGINS + leader.axisU * ROW + i);
      DoubleVector originV = fromArray(DOUBLES, rows, Packet.ORIGINS + leader.axisV * ROW + i);
      DoubleVector originW = fromArray(DOUBLES, rows, Packet.ORIGINS + leader.axisW * ROW + i);
      DoubleVector shearU = fromArray(DOUBLES, rows, Packet.EXACT_SHEARS + i);
      DoubleVector shearV = fromArray(DOUBLES, rows, Packet.EXACT_SHEARS + ROW + i);
      DoubleVector aw = fromArray(DOUBLES, corners, 2 * ROW + i).sub(originW);
      DoubleVector bw = fromArray(DOUBLES, corners, 5 * ROW + i).sub(originW);
      DoubleVector cw = fromArray(DOUBLES, corners, 8 * ROW + i).sub(originW);
      DoubleVector au = fromArray(DOUBLES, corners, i).sub(originU).add(shearU.mul(aw));
      DoubleVector bu = fromArray(DOUBLES, corners, 3 * ROW + i).sub(originU).add(shearU.mul(bw));
      DoubleVector cu = fromArray(DOUBLES, corners, 6 * ROW + i).sub(originU).add(shearU.mul(cw));
      DoubleVector av = fromArray(DOUBLES, corners, ROW + i).sub(originV).add(shearV.mul(aw));
      DoubleVector bv = fromArray(DOUBLES, corners, 4 * ROW + i).sub(originV).add(shearV.mul(bw));
      DoubleVector cv = fromArray(DOUBLES, corners, 7 * ROW + i).sub(originV).add(shearV.mul(cw));
      DoubleVector a = bu.mul(cv).sub(bv.mul(cu));
      DoubleVector b = cu.mul(av).sub(cv.mul(au));
      DoubleVector c = au.mul(bv).sub(av.mul(bu));
      DoubleVector area = a.add(b).add(c);
      DoubleVector noise =
          bu.mul(cv).abs().add(cu.mul(av).abs()).add(au.mul(bv).abs()).mul(ExactTest.NOISE);
      VectorMask<Double> inside =
          a.mul(b).compare(GT, 0).and(b.mul(c).compare(GT, 0)).and(noise.lt(area.abs()));
      sure |= inside.or(a.mul(b).lt(0)).or(b.mul(c).lt(0)).toLong() << i;
      DoubleVector u = b.div(area);
      DoubleVector v = c.div(area);
      DoubleVector w = aw.add(u.mul(bw.sub(aw))).add(v.mul(cw.sub(aw)));
      DoubleVector rounding = aw.abs().add(bw.abs()).add(cw.abs()).mul(ExactTest.ROUNDING);
      DoubleVector t = w.div(fromArray(DOUBLES, rows, Packet.DIRECTIONS + leader.axisW * ROW + i));
      t.intoArray(found, i);
      u.intoArray(found, ROW + i);
      v.intoArray(found, 2 * ROW + i);
      area.intoArray(found, 3 * ROW + i);
      VectorMask<Double> within =
          t.compare(GT, fromArray(DOUBLES, rows, Packet.T_MIN + i))
              .and(t.compare(LE, fromArray(DOUBLES, rows, Packet.T_MAX + i)));
      crossing |= inside.and(rounding.lt(w.abs())).and(within).toLong() << i;
    }
    unsure = set & ~sure;
    return set & crossing;
  }
}
