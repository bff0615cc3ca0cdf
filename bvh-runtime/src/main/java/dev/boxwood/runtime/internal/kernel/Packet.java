package dev.boxwood.runtime.internal.kernel;

import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The constants of {@link RayState} for a whole flight, a row for each, so that a vector holds one
 * constant of many rays. They are derived for one bundle at a time: the rays that share an octant
 * and a longest axis.
 */
final class Packet {
  private static final int ROW = Flight.SIZE;
  static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
  static final VectorSpecies<Float> HALF =
      VectorSpecies.of(float.class, VectorShape.forBitSize(DOUBLES.vectorBitSize() / 2));

  // Rows of the doubles; origins and directions have one for each of x, y and z.
  static final int ORIGINS = 0;
  static final int DIRECTIONS = 3 * ROW;
  static final int T_MIN = 6 * ROW;
  static final int T_MAX = 7 * ROW;
  private static final int DISTANCE = 8 * ROW;
  static final int EXACT_SHEARS = 9 * ROW;

  // Rows of the floats; the first three kinds have one for each of x, y and z.
  static final int SLOPES = 0;
  static final int NEAR_OFFSETS = 3 * ROW;
  static final int FAR_OFFSETS = 6 * ROW;
  static final int NEAREST = 9 * ROW;
  static final int FARTHEST = 10 * ROW;
  static final int SHEARS = 11 * ROW;
  static final int CENTRES = 13 * ROW;
  static final int SLACK = 15 * ROW;

  final double[] doubles = new double[11 * ROW];
  final float[] floats = new float[16 * ROW];

  /** A ray of the bundle, whose axes and octant are those of all. */
  final RayState leader = new RayState(1);

  void load(Tree tree, RayArray rays, int from, int count) {
    double[] doubles = this.doubles;
    for (int i = 0; i < count; i++) {
      doubles[T_MAX + i] = rays.get(from + i, 7);
      doubles[ORIGINS + i] = rays.get(from + i, 0) - tree.originX;
      doubles[ORIGINS + ROW + i] = rays.get(from + i, 1) - tree.originY;
      doubles[ORIGINS + 2 * ROW + i] = rays.get(from + i, 2) - tree.originZ;
      doubles[DIRECTIONS + i] = rays.get(from + i, 3);
      doubles[DIRECTIONS + ROW + i] = rays.get(from + i, 4);
      doubles[DIRECTIONS + 2 * ROW + i] = rays.get(from + i, 5);
      doubles[T_MIN + i] = rays.get(from + i, 6);
    }
  }

  /** Derives the floats for the leader's bundle, and returns its rays that floats can hold. */
  long aim(double reach) {
    long bundle = aimAlong(reach);
    bundle &= aimSlabs(0, leader.nearX) & aimSlabs(1, leader.nearY) & aimSlabs(2, leader.nearZ);
    aimAcross(0, leader.axisU);
    aimAcross(ROW, leader.axisV);
    return bundle;
  }

  /** Ends a ray of the bundle at t. */
  void shorten(int i, double t) {
    doubles[T_MAX + i] = t;
    floats[FARTHEST + i] = (float) (t * Math.abs(doubles[DIRECTIONS + leader.axisW * ROW + i]));
  }

  private long aimAlong(double reach) {
    int w = DIRECTIONS + leader.axisW * ROW;
    long usable = 0;
    for (int i = 0; i < ROW; i += DOUBLES.length()) {
      DoubleVector distance =
          fromArray(DOUBLES, doubles, ORIGINS + i)
              .abs()
              .add(fromArray(DOUBLES, doubles, ORIGINS + ROW + i).abs())
              .add(fromArray(DOUBLES, doubles, ORIGINS + 2 * ROW + i).abs());
      distance.intoArray(doubles, DISTANCE + i);
      DoubleVector blur = distance.mul(0x1p-48);
      ((FloatVector) blur.add(16 * reach).mul(blur).convertShape(D2F, HALF, 0))
          .intoArray(floats, SLACK + i);
      DoubleVector length = fromArray(DOUBLES, doubles, w + i).abs();
      DoubleVector tMin = fromArray(DOUBLES, doubles, T_MIN + i);
      DoubleVector tMax = fromArray(DOUBLES, doubles, T_MAX + i);
      tMin = tMin.blend(0, tMin.compare(LE, 0));
      tMin.intoArray(doubles, T_MIN + i);
      ((FloatVector) tMin.mul(length).convertShape(D2F, HALF, 0)).intoArray(floats, NEAREST + i);
      ((FloatVector) tMax.mul(length).convertShape(D2F, HALF, 0)).intoArray(floats, FARTHEST + i);
      VectorMask<Double> fits =
          tMin.lt(tMax)
              .and(distance.compare(LE, RayState.MAX_ORIGIN))
              .and(length.compare(LE, Double.MAX_VALUE));
      usable |= fits.toLong() << i;
    }
    return usable;
  }

  private long aimSlabs(int axis, int near) {
    int row = axis * ROW;
    int w = DIRECTIONS + leader.axisW * ROW;
    float sign = near == 0 ? 1 : -1;
    // A tie for the longest axis goes to the first.
    double least = axis < leader.axisW ? Math.nextUp(1.0) : 1;
    long alike = 0;
    for (int i = 0; i < ROW; i += DOUBLES.length()) {
      DoubleVector exact =
          fromArray(DOUBLES, doubles, w + i)
              .abs()
              .div(fromArray(DOUBLES, doubles, DIRECTIONS + row + i))
              .mul(sign);
      alike |= exact.compare(GE, least).toLong() << i;
      FloatVector size = (FloatVector) exact.convertShape(D2F, HALF, 0);
      size = size.blend(RayState.MAX_SLOPE, size.compare(GT, RayState.MAX_SLOPE));
      FloatVector slope = size.mul(sign);
      FloatVector offset =
          slope.mul(fromArray(DOUBLES, doubles, ORIGINS + row + i).convertShape(D2F, HALF, 0));
      FloatVector margin =
          size.mul(RayState.ORIGIN_MARGIN)
              .mul(fromArray(DOUBLES, doubles, DISTANCE + i).convertShape(D2F, HALF, 0));
      slope.intoArray(floats, SLOPES + row + i);
      margin.add(offset).neg().intoArray(floats, NEAR_OFFSETS + row + i);
      margin.sub(offset).intoArray(floats, FAR_OFFSETS + row + i);
    }
    return alike;
  }

  private void aimAcross(int row, int axis) {
    int w = leader.axisW * ROW;
    for (int i = 0; i < ROW; i += DOUBLES.length()) {
      DoubleVector shear =
          fromArray(DOUBLES, doubles, DIRECTIONS + axis * ROW + i)
              .div(fromArray(DOUBLES, doubles, DIRECTIONS + w + i).neg());
      DoubleVector centre =
          shear
              .mul(fromArray(DOUBLES, doubles, ORIGINS + w + i))
              .add(fromArray(DOUBLES, doubles, ORIGINS + axis * ROW + i));
      shear.intoArray(doubles, EXACT_SHEARS + row + i);
      ((FloatVector) shear.convertShape(D2F, HALF, 0)).intoArray(floats, SHEARS + row + i);
      ((FloatVector) centre.convertShape(D2F, HALF, 0)).intoArray(floats, CENTRES + row + i);
    }
  }
}
