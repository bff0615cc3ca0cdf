package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Packet.ROW;
import static dev.boxwood.runtime.internal.step.VectorSteps.FLOATS;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.boxwood.runtime.internal.geometry.ExactTest;
import dev.boxwood.runtime.internal.geometry.ShearedRay;
import dev.boxwood.runtime.internal.tree.Tree;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The vector twin of {@link RayState}'s two aims, for rays and trees of ordinary size. */
public final class PacketAim {
  static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_256;

  /** No start is above 2^38, so this keeps each offset within a float. */
  private static final float MAX_SLOPE = 0x1p88f;

  private PacketAim() {}

  /** Derives the rows of the first so many rays. Returns those that are sound and ordinary. */
  public static long aim(Packet packet, Tree tree, int count) {
    turn(packet, count);
    long ordinary = shear(packet, tree.reach, count);
    slant(packet, count);
    finish(packet, (float) tree.reach, count);
    return ordinary & Flight.all(count);
  }

  /** Returns the rays that have the heading of a given one. */
  public static long alike(Packet packet, int ray) {
    float heading = packet.floats[Packet.HEADING + ray];
    long alike = 0;
    for (int i = 0; i < Flight.SIZE; i += FLOATS.length()) {
      alike |=
          FloatVector.fromArray(FLOATS, packet.floats, Packet.HEADING + i).eq(heading).toLong()
              << i;
    }
    return alike;
  }

  /** Puts each ray on its own axes. */
  private static void turn(Packet packet, int count) {
    double[] doubles = packet.doubles;
    for (long left = Flight.all(count); left != 0; left &= left << DOUBLES.length()) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - DOUBLES.length());
      DoubleVector dz = fromArray(DOUBLES, doubles, Packet.DIRECTIONS + 2 * ROW + i);
      DoubleVector dy = fromArray(DOUBLES, doubles, Packet.DIRECTIONS + ROW + i);
      DoubleVector dx = fromArray(DOUBLES, doubles, Packet.DIRECTIONS + i);
      DoubleVector ox = fromArray(DOUBLES, doubles, i);
      DoubleVector oy = fromArray(DOUBLES, doubles, ROW + i);
      DoubleVector oz = fromArray(DOUBLES, doubles, 2 * ROW + i);
      VectorMask<Double> y = dx.abs().lt(dy.abs());
      VectorMask<Double> z = dx.blend(dy, y).abs().lt(dz.abs());
      DoubleVector directionW = dx.blend(dy, y).blend(dz, z);
      directionW.intoArray(doubles, Packet.DIRECTION_W + i);
      dy.blend(dz, y)
          .blend(dx, z)
          .div(directionW.neg())
          .intoArray(doubles, Packet.EXACT_SHEARS + i);
      dz.blend(dx, y)
          .blend(dy, z)
          .div(directionW.neg())
          .intoArray(doubles, Packet.EXACT_SHEARS + ROW + i);
      oy.blend(oz, y).blend(ox, z).intoArray(doubles, Packet.ORIGINS + i);
      oz.blend(ox, y).blend(oy, z).intoArray(doubles, Packet.ORIGINS + ROW + i);
      ox.blend(oy, y).blend(oz, z).intoArray(doubles, Packet.ORIGINS + 2 * ROW + i);
      // The heading is put together in the bits of 2^23 that a float keeps.
      LongVector octant =
          dx.reinterpretAsLongs()
              .lanewise(VectorOperators.LSHR, 63)
              .lanewise(VectorOperators.LSHL, 29)
              .or(
                  dy.reinterpretAsLongs()
                      .lanewise(VectorOperators.LSHR, 63)
                      .lanewise(VectorOperators.LSHL, 30))
              .or(
                  dz.reinterpretAsLongs()
                      .lanewise(VectorOperators.LSHR, 63)
                      .lanewise(VectorOperators.LSHL, 31));
      DoubleVector heading =
          DoubleVector.broadcast(DOUBLES, 0x1p23)
              .blend(0x1p23 + 8, y)
              .blend(0x1p23 + 16, z)
              .reinterpretAsLongs()
              .or(octant)
              .reinterpretAsDoubles();
      ((FloatVector) heading.convertShape(D2F, FLOATS, 0))
          .intoArray(packet.floats, Packet.HEADING + i);
    }
  }

  /** Derives what needs doubles. */
  private static long shear(Packet packet, double reach, int count) {
    double[] doubles = packet.doubles;
    float[] floats = packet.floats;
    long ordinary = 0;
    for (long left = Flight.all(count); left != 0; left &= left << DOUBLES.length()) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - DOUBLES.length());
      DoubleVector directionW = fromArray(DOUBLES, doubles, Packet.DIRECTION_W + i);
      DoubleVector tMin = fromArray(DOUBLES, doubles, Packet.T_MIN + i);
      DoubleVector tMax = fromArray(DOUBLES, doubles, Packet.END + i);
      DoubleVector shearU = fromArray(DOUBLES, doubles, Packet.EXACT_SHEARS + i);
      DoubleVector shearV = fromArray(DOUBLES, doubles, Packet.EXACT_SHEARS + ROW + i);
      DoubleVector originU = fromArray(DOUBLES, doubles, Packet.ORIGINS + i);
      DoubleVector originV = fromArray(DOUBLES, doubles, Packet.ORIGINS + ROW + i);
      DoubleVector originW = fromArray(DOUBLES, doubles, Packet.ORIGINS + 2 * ROW + i);
      DoubleVector distance = originU.abs().add(originV.abs()).add(originW.abs());
      DoubleVector blur =
          distance.mul(ShearedRay.BLUR).add(fromArray(DOUBLES, doubles, Packet.WORLD_BLUR + i));
      VectorMask<Double> down = directionW.lt(0);
      DoubleVector skipped =
          originW
              .neg()
              .blend(originW, down)
              .sub(distance.fma(RayState.LEAD_PART, RayState.LEAD * reach));
      skipped = skipped.blend(0, skipped.lt(0));
      DoubleVector length = directionW.abs();
      tMin = tMin.blend(0, tMin.compare(LE, 0));
      // The shears are at most 1, or else NaN for a direction that is zero or not a number.
      ordinary |=
          shearU
                  .add(shearV)
                  .add(distance)
                  .compare(LE, RayState.MAX_ORDINARY - reach)
                  .and(tMin.lt(tMax))
                  .and(length.compare(LE, Double.MAX_VALUE))
                  .toLong()
              << i;
      skipped.intoArray(doubles, Packet.SKIPPED + i);
      tMin.intoArray(doubles, Packet.BEGINNING + i);
      distance.mul(ExactTest.DOUBT).add(blur).intoArray(doubles, Packet.DOUBT + i);
      ((FloatVector) blur.convertShape(D2F, FLOATS, 0)).intoArray(floats, Packet.SLACK + i);
      ((FloatVector) shearU.convertShape(D2F, FLOATS, 0)).intoArray(floats, Packet.SHEARS + i);
      ((FloatVector) shearV.convertShape(D2F, FLOATS, 0))
          .intoArray(floats, Packet.SHEARS + ROW + i);
      ((FloatVector) directionW.convertShape(D2F, FLOATS, 0))
          .intoArray(floats, Packet.DEPTH_SLOPE + i);
      ((FloatVector) shearU.fma(originW, originU).convertShape(D2F, FLOATS, 0))
          .intoArray(floats, Packet.CENTRES + i);
      ((FloatVector) shearV.fma(originW, originV).convertShape(D2F, FLOATS, 0))
          .intoArray(floats, Packet.CENTRES + ROW + i);
      ((FloatVector) originW.add(skipped.blend(skipped.neg(), down)).convertShape(D2F, FLOATS, 0))
          .intoArray(floats, Packet.DEPTH_OFFSET + i);
      ((FloatVector) tMin.mul(length).sub(skipped).convertShape(D2F, FLOATS, 0))
          .intoArray(floats, Packet.NEAREST + i);
      ((FloatVector) tMax.mul(length).sub(skipped).convertShape(D2F, FLOATS, 0))
          .intoArray(floats, Packet.FARTHEST + i);
    }
    return ordinary;
  }

  /** Derives the starts, and leaves the reciprocals of the slopes. */
  private static void slant(Packet packet, int count) {
    double[] doubles = packet.doubles;
    float[] floats = packet.floats;
    for (long left = Flight.all(count); left != 0; left &= left << DOUBLES.length()) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - DOUBLES.length());
      DoubleVector skipped = fromArray(DOUBLES, doubles, Packet.SKIPPED + i);
      DoubleVector length = fromArray(DOUBLES, doubles, Packet.DIRECTION_W + i).abs();
      for (int row = 0; row < 3 * ROW; row += ROW) {
        DoubleVector rate = fromArray(DOUBLES, doubles, Packet.DIRECTIONS + row + i).div(length);
        DoubleVector start = rate.fma(skipped, fromArray(DOUBLES, doubles, row + i));
        ((FloatVector) rate.convertShape(D2F, FLOATS, 0))
            .intoArray(floats, Packet.SLOPES + row + i);
        ((FloatVector) start.convertShape(D2F, FLOATS, 0))
            .intoArray(floats, Packet.STARTS + row + i);
      }
    }
  }

  /** Derives the rest in floats, from the blur, and from direction and start along W. */
  private static void finish(Packet packet, float reach, int count) {
    float[] floats = packet.floats;
    for (long left = Flight.all(count); left != 0; left &= left << FLOATS.length()) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - FLOATS.length());
      FloatVector sign =
          FloatVector.fromArray(FLOATS, floats, Packet.DEPTH_SLOPE + i)
              .reinterpretAsInts()
              .and(Integer.MIN_VALUE)
              .or(Float.floatToRawIntBits(1))
              .reinterpretAsFloats();
      FloatVector blur = FloatVector.fromArray(FLOATS, floats, Packet.SLACK + i);
      FloatVector startW = FloatVector.fromArray(FLOATS, floats, Packet.DEPTH_OFFSET + i);
      FloatVector nearest =
          FloatVector.fromArray(FLOATS, floats, Packet.NEAREST + i)
              .reinterpretAsInts()
              .max(0)
              .reinterpretAsFloats();
      FloatVector margin = startW.abs().mul(RayState.DEPTH_ROUNDING).add(blur);
      sign.mul(1 + RayState.DEPTH_ROUNDING).intoArray(floats, Packet.DEPTH_SLOPE + i);
      margin.add(RayState.DEPTH_ROUNDING * reach).mul(8).intoArray(floats, Packet.DEPTH_MARGIN + i);
      margin.fma(sign, startW).intoArray(floats, Packet.DEPTH_OFFSET + i);
      nearest
          .mul(1 - RayState.DEPTH_ROUNDING)
          .sub(margin)
          .fma(sign, startW)
          .intoArray(floats, Packet.FIRST_DEPTH + i);
      blur.add(16 * reach).mul(blur).intoArray(floats, Packet.SLACK + i);
      nearest.intoArray(floats, Packet.NEAREST + i);
      FloatVector.fromArray(FLOATS, floats, Packet.FARTHEST + i)
          .reinterpretAsInts()
          .min(RayState.MAX_DISTANCE)
          .reinterpretAsFloats()
          .intoArray(floats, Packet.FARTHEST + i);
      for (int row = 0; row < 3 * ROW; row += ROW) {
        FloatVector slope =
            FloatVector.broadcast(FLOATS, 1)
                .div(FloatVector.fromArray(FLOATS, floats, Packet.SLOPES + row + i));
        slope =
            slope
                .blend(MAX_SLOPE, slope.compare(GT, MAX_SLOPE))
                .blend(-MAX_SLOPE, slope.lt(-MAX_SLOPE));
        slope.intoArray(floats, Packet.SLOPES + row + i);
        FloatVector.fromArray(FLOATS, floats, Packet.STARTS + row + i)
            .mul(slope)
            .neg()
            .intoArray(floats, Packet.OFFSETS + row + i);
      }
    }
  }
}
