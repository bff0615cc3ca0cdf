package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Packet.ROW;
import static dev.boxwood.runtime.internal.step.PacketAim.DOUBLES;
import static dev.boxwood.runtime.internal.step.VectorSteps.INTS;
import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.F2D;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.boxwood.runtime.internal.geometry.ExactTest;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/**
 * The vector twin of {@link ExactTest}'s common case, with a ray and its candidate in each lane. It
 * does the same operations in the same order, and so gets the same bits. As one loop it would wait
 * on its own chain of results; as two, the vectors overlap.
 */
public final class PacketCrossings {
  private static final int LANES = 4;

  // What the first loop leaves for the second.
  private static final int EDGES = Packet.SUMS;
  private static final int DEPTHS = EDGES + 3 * ROW;
  private static final int SIZE = DEPTHS + 3 * ROW;

  /** The rays that see the corners run clockwise. */
  public long clockwise;

  /** The rays of the last test that the common case does not decide. */
  public long unsure;

  private final Packet packet;

  public PacketCrossings(Packet packet) {
    this.packet = packet;
  }

  /** Returns the rays of a set that cross their candidates within their intervals. */
  public long test(long set) {
    return divide(shear(set));
  }

  /** Returns the rays of a set whose candidate is not the triangle that they already know. */
  private long shear(long set) {
    double[] rows = packet.doubles;
    int[] ints = packet.ints;
    long known = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - LANES);
      left &= -1L << LANES << i;
      int k = Packet.CORNERS + (i & packet.columns);
      long same =
          IntVector.fromArray(INTS, ints, k + Packet.TAG - Packet.CORNERS)
              .eq(IntVector.fromArray(INTS, ints, Packet.KNOWN_TAG + i))
              .toLong();
      known |= (same & 0xf) << i;
      DoubleVector shearU = fromArray(DOUBLES, rows, Packet.EXACT_SHEARS + i);
      DoubleVector shearV = fromArray(DOUBLES, rows, Packet.EXACT_SHEARS + ROW + i);
      DoubleVector originU = fromArray(DOUBLES, rows, Packet.ORIGINS + i);
      DoubleVector originV = fromArray(DOUBLES, rows, Packet.ORIGINS + ROW + i);
      DoubleVector originW = fromArray(DOUBLES, rows, Packet.ORIGINS + 2 * ROW + i);
      DoubleVector aw =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + 2 * ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originW);
      DoubleVector bw =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + 5 * ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originW);
      DoubleVector cw =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + 8 * ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originW);
      DoubleVector au =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originU)
              .add(shearU.mul(aw));
      DoubleVector av =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originV)
              .add(shearV.mul(aw));
      DoubleVector bu =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + 3 * ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originU)
              .add(shearU.mul(bw));
      DoubleVector bv =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + 4 * ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originV)
              .add(shearV.mul(bw));
      DoubleVector cu =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + 6 * ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originU)
              .add(shearU.mul(cw));
      DoubleVector cv =
          ((DoubleVector)
                  IntVector.fromArray(INTS, ints, k + 7 * ROW)
                      .reinterpretAsFloats()
                      .convertShape(F2D, DOUBLES, 0))
              .sub(originV)
              .add(shearV.mul(cw));
      bu.sub(au)
          .abs()
          .add(bv.sub(av).abs())
          .add(cu.sub(au).abs().add(cv.sub(av).abs()))
          .intoArray(rows, SIZE + i);
      aw.intoArray(rows, DEPTHS + i);
      bw.sub(aw).intoArray(rows, DEPTHS + ROW + i);
      cw.sub(aw).intoArray(rows, DEPTHS + 2 * ROW + i);
      bu.mul(cv).sub(bv.mul(cu)).intoArray(rows, EDGES + i);
      cu.mul(av).sub(cv.mul(au)).intoArray(rows, EDGES + ROW + i);
      au.mul(bv).sub(av.mul(bu)).intoArray(rows, EDGES + 2 * ROW + i);
    }
    return set & ~known;
  }

  private long divide(long set) {
    double[] rows = packet.doubles;
    long hit = 0;
    long missed = 0;
    long clockwise = 0;
    for (long left = set; left != 0; ) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - LANES);
      left &= -1L << LANES << i;
      DoubleVector across = fromArray(DOUBLES, rows, SIZE + i);
      DoubleVector end = fromArray(DOUBLES, rows, Packet.END + i);
      DoubleVector a = fromArray(DOUBLES, rows, EDGES + i);
      DoubleVector b = fromArray(DOUBLES, rows, EDGES + ROW + i);
      DoubleVector c = fromArray(DOUBLES, rows, EDGES + 2 * ROW + i);
      DoubleVector aw = fromArray(DOUBLES, rows, DEPTHS + i);
      DoubleVector riseB = fromArray(DOUBLES, rows, DEPTHS + ROW + i);
      DoubleVector riseC = fromArray(DOUBLES, rows, DEPTHS + 2 * ROW + i);
      DoubleVector directionW = fromArray(DOUBLES, rows, Packet.DIRECTION_W + i);
      DoubleVector area = a.add(b).add(c);
      DoubleVector u = b.div(area);
      DoubleVector v = c.div(area);
      DoubleVector w = aw.add(u.mul(riseB)).add(v.mul(riseC));
      DoubleVector t = w.div(directionW);
      DoubleVector size = across.add(riseB.abs().add(riseC.abs()));
      DoubleVector doubt =
          size.add(size)
              .add(aw.abs())
              .fma(broadcast(DOUBLES, ExactTest.DOUBT), fromArray(DOUBLES, rows, Packet.DOUBT + i));
      DoubleVector wide = doubt.mul(across);
      DoubleVector sign = broadcast(DOUBLES, 1).blend(-1, area.lt(0));
      clockwise |= sign.mul(directionW).compare(GT, 0).toLong() << i;
      missed |=
          a.mul(sign)
                  .add(wide)
                  .lt(0)
                  .or(b.mul(sign).add(wide).lt(0))
                  .or(c.mul(sign).add(wide).lt(0))
                  .and(wide.mul(3).lt(area.abs()))
                  .toLong()
              << i;
      VectorMask<Double> inside = a.mul(b).compare(GT, 0).and(b.mul(c).compare(GT, 0));
      VectorMask<Double> begun = t.compare(GT, fromArray(DOUBLES, rows, Packet.BEGINNING + i));
      hit |=
          inside
                  .and(begun)
                  .and(t.lt(end))
                  .and(doubt.mul(size.mul(size)).lt(area.mul(w).abs()))
                  .toLong()
              << i;
      missed |=
          inside
                  .andNot(begun.and(t.compare(LE, end)))
                  .and(across.mul(across).mul(ExactTest.DOUBT).lt(area.abs()))
                  .toLong()
              << i;
      t.intoArray(rows, Packet.FOUND + i);
      u.intoArray(rows, Packet.FOUND + ROW + i);
      v.intoArray(rows, Packet.FOUND + 2 * ROW + i);
    }
    this.clockwise = clockwise;
    unsure = set & ~hit & ~missed;
    return set & hit;
  }
}
