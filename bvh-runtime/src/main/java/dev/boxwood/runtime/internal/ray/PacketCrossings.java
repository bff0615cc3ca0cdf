package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.ray.Packet.DOUBLES;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.F2D;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * The vector twin of {@link ExactTest}'s common case, for a triangle in each ray's lane. It does
 * the same operations in the same order, and so gets the same bits.
 */
final class PacketCrossings {
  private static final int ROW = Packet.SIZE;
  private static final int LANES = DOUBLES.length();
  private static final long GROUP = Packet.all(LANES);

  /** A row for U, V and W of each corner, as its ray sees it. */
  private final double[] sheared = new double[9 * ROW];

  /** Rows of t, u, v and the area. */
  private final double[] found = new double[4 * ROW];

  /** The rays of the last test that pass too near an edge for the common case. */
  long unsure;

  private final Packet packet;

  PacketCrossings(Packet packet) {
    this.packet = packet;
  }

  /** Writes a crossing that the last test found as the exact test would. */
  void copyTo(ExactTest exact, int i) {
    exact.counterClockwise =
        ExactTest.differInSign(found[3 * ROW + i], packet.doubles[Packet.DIRECTION_W + i]);
    exact.t = found[i];
    exact.u = found[ROW + i];
    exact.v = found[2 * ROW + i];
    exact.contact = ExactTest.OWNED;
  }

  /** Returns the rays of a set that cross their triangle within their interval. */
  long test(long set, float[] corners) {
    double[] rows = packet.doubles;
    long crossing = 0;
    long sure = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (ROW - LANES);
      left &= ~(GROUP << i);
      DoubleVector originU = fromArray(DOUBLES, rows, Packet.ORIGIN_U + i);
      DoubleVector originV = fromArray(DOUBLES, rows, Packet.ORIGIN_V + i);
      DoubleVector originW = fromArray(DOUBLES, rows, Packet.ORIGIN_W + i);
      DoubleVector shearU = fromArray(DOUBLES, rows, Packet.EXACT_SHEAR_U + i);
      DoubleVector shearV = fromArray(DOUBLES, rows, Packet.EXACT_SHEAR_V + i);
      DoubleVector axis = fromArray(DOUBLES, rows, Packet.AXIS_W + i);
      VectorMask<Double> y = axis.eq(1);
      VectorMask<Double> z = axis.eq(2);
      for (int at = i; at < 9 * ROW; at += 3 * ROW) {
        DoubleVector px =
            (DoubleVector)
                FloatVector.fromArray(Packet.HALF, corners, at).convertShape(F2D, DOUBLES, 0);
        DoubleVector py =
            (DoubleVector)
                FloatVector.fromArray(Packet.HALF, corners, at + ROW).convertShape(F2D, DOUBLES, 0);
        DoubleVector pz =
            (DoubleVector)
                FloatVector.fromArray(Packet.HALF, corners, at + 2 * ROW)
                    .convertShape(F2D, DOUBLES, 0);
        DoubleVector w = px.blend(py, y).blend(pz, z).sub(originW);
        DoubleVector u = py.blend(pz, y).blend(px, z).sub(originU).add(shearU.mul(w));
        DoubleVector v = pz.blend(px, y).blend(py, z).sub(originV).add(shearV.mul(w));
        w.intoArray(sheared, at + 2 * ROW);
        v.intoArray(sheared, at + ROW);
        u.intoArray(sheared, at);
      }
    }
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (ROW - LANES);
      left &= ~(GROUP << i);
      DoubleVector cw = fromArray(DOUBLES, sheared, 8 * ROW + i);
      DoubleVector cv = fromArray(DOUBLES, sheared, 7 * ROW + i);
      DoubleVector cu = fromArray(DOUBLES, sheared, 6 * ROW + i);
      DoubleVector bw = fromArray(DOUBLES, sheared, 5 * ROW + i);
      DoubleVector bv = fromArray(DOUBLES, sheared, 4 * ROW + i);
      DoubleVector bu = fromArray(DOUBLES, sheared, 3 * ROW + i);
      DoubleVector aw = fromArray(DOUBLES, sheared, 2 * ROW + i);
      DoubleVector av = fromArray(DOUBLES, sheared, ROW + i);
      DoubleVector au = fromArray(DOUBLES, sheared, i);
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
      DoubleVector t = w.div(fromArray(DOUBLES, rows, Packet.DIRECTION_W + i));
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
