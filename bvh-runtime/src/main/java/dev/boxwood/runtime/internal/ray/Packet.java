package dev.boxwood.runtime.internal.ray;

import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.boxwood.runtime.internal.tree.Tree;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The constants of {@link RayState} for a run of a batch, a row for each, so that a vector holds
 * one constant of many rays. A set of the rays is a long.
 */
final class Packet {
  static final int SIZE = Long.SIZE;
  static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
  static final VectorSpecies<Float> HALF =
      VectorSpecies.of(float.class, VectorShape.forBitSize(DOUBLES.vectorBitSize() / 2));

  // Rows of the doubles. The first two kinds have one for each of x, y and z.
  static final int ORIGINS = 0;
  private static final int DIRECTIONS = 3 * SIZE;
  static final int DISTANCE = 6 * SIZE;
  static final int T_MIN = 7 * SIZE;
  static final int T_MAX = 8 * SIZE;
  static final int ORIGIN_U = 9 * SIZE;
  static final int ORIGIN_V = 10 * SIZE;
  static final int ORIGIN_W = 11 * SIZE;
  static final int EXACT_SHEAR_U = 12 * SIZE;
  static final int EXACT_SHEAR_V = 13 * SIZE;
  static final int DIRECTION_W = 14 * SIZE;
  static final int AXIS_W = 15 * SIZE;

  // Rows of the floats. The first three kinds have one for each of x, y and z.
  static final int SLOPES = 0;
  static final int NEAR_OFFSETS = 3 * SIZE;
  static final int FAR_OFFSETS = 6 * SIZE;
  static final int NEAREST = 9 * SIZE;
  static final int FARTHEST = 10 * SIZE;
  static final int SHEAR_U = 11 * SIZE;
  static final int SHEAR_V = 12 * SIZE;
  static final int CENTRE_U = 13 * SIZE;
  static final int CENTRE_V = 14 * SIZE;
  static final int SLACK = 15 * SIZE;

  /** How far each origin lies from the first. */
  static final int SPREAD = 16 * SIZE;

  final double[] doubles = new double[16 * SIZE];
  final float[] floats = new float[17 * SIZE];

  // Each ray's place in its batch, and the instance that it is in.
  final int[] rays = new int[SIZE];
  final int[] instances = new int[SIZE];

  // The rays whose longest axis is y, and z.
  private long alongY;
  private long alongZ;

  /** For each axis, the rays that go down it. */
  private final long[] negative = new long[3];

  /** Returns the set of the first so many rays, from 1 to 64. */
  static long all(int count) {
    return -1L >>> (SIZE - count);
  }

  /** Returns the first member of a set if a value is negative, and otherwise no member. */
  static long firstIfNegative(long set, int value) {
    return Long.lowestOneBit(set) & (value >> 31);
  }

  /** Sets a ray from its line in stored coordinates and the state that it has in the scene. */
  void set(int i, double[] line, RayState outer, int instance) {
    for (int row = 0; row < line.length; row++) {
      doubles[ORIGINS + row * SIZE + i] = line[row];
    }
    doubles[T_MIN + i] = outer.tMin;
    doubles[T_MAX + i] = outer.tMax;
    rays[i] = outer.index;
    instances[i] = instance;
  }

  /** Derives the constants. Returns the rays that are sound, and near enough for floats to hold. */
  long aim(Tree tree, int count) {
    return aimAcross(tree.reach, count) & aimAtBoxes(count) & all(count);
  }

  double direction(int i, int axis) {
    return doubles[DIRECTIONS + axis * SIZE + i];
  }

  private int axisW(int i) {
    return (int) (alongY >>> i & 1) + 2 * (int) (alongZ >>> i & 1);
  }

  /** Returns the rays that have the octant and the longest axis of a given one. */
  long alike(int i) {
    return same(alongY, i)
        & same(alongZ, i)
        & same(negative[0], i)
        & same(negative[1], i)
        & same(negative[2], i);
  }

  private static long same(long set, int i) {
    return set ^ ((set >>> i & 1) - 1);
  }

  /** Gives a state what the steps need to know of a ray. */
  void copyTo(RayState ray, int i) {
    float[] floats = this.floats;
    ray.slack = floats[SLACK + i];
    ray.slopeX = floats[SLOPES + i];
    ray.slopeY = floats[SLOPES + SIZE + i];
    ray.slopeZ = floats[SLOPES + 2 * SIZE + i];
    ray.nearOffsetX = floats[NEAR_OFFSETS + i];
    ray.nearOffsetY = floats[NEAR_OFFSETS + SIZE + i];
    ray.nearOffsetZ = floats[NEAR_OFFSETS + 2 * SIZE + i];
    ray.farOffsetX = floats[FAR_OFFSETS + i];
    ray.farOffsetY = floats[FAR_OFFSETS + SIZE + i];
    ray.farOffsetZ = floats[FAR_OFFSETS + 2 * SIZE + i];
    ray.nearest = Float.floatToRawIntBits(floats[NEAREST + i]);
    ray.farthest = Float.floatToRawIntBits(floats[FARTHEST + i]);
    ray.shearU = floats[SHEAR_U + i];
    ray.shearV = floats[SHEAR_V + i];
    ray.centreU = floats[CENTRE_U + i];
    ray.centreV = floats[CENTRE_V + i];
    ray.setAxes(axisW(i));
    ray.setOctant(
        (int) (negative[0] >>> i & 1),
        (int) (negative[1] >>> i & 1),
        (int) (negative[2] >>> i & 1));
  }

  /** Gives a state what the exact test needs to know of a ray. */
  void copyExactTo(RayState ray, int i) {
    ray.setAxes(axisW(i));
    ray.originU = doubles[ORIGIN_U + i];
    ray.originV = doubles[ORIGIN_V + i];
    ray.originW = doubles[ORIGIN_W + i];
    ray.exactShearU = doubles[EXACT_SHEAR_U + i];
    ray.exactShearV = doubles[EXACT_SHEAR_V + i];
    ray.directionW = doubles[DIRECTION_W + i];
    ray.tMin = doubles[T_MIN + i];
    ray.tMax = doubles[T_MAX + i];
  }

  /** Ends a ray at t. */
  void shorten(int i, double t) {
    doubles[T_MAX + i] = t;
    floats[FARTHEST + i] = (float) (t * Math.abs(doubles[DIRECTION_W + i]));
  }

  /** Sets the rays from a run of a batch on one mesh. */
  void load(Tree tree, RayArray rays, int first, int count) {
    double[] doubles = this.doubles;
    for (int i = 0; i < count; i++) {
      doubles[T_MAX + i] = rays.get(first + i, 7);
      doubles[ORIGINS + i] = rays.get(first + i, 0) - tree.originX;
      doubles[ORIGINS + SIZE + i] = rays.get(first + i, 1) - tree.originY;
      doubles[ORIGINS + 2 * SIZE + i] = rays.get(first + i, 2) - tree.originZ;
      doubles[DIRECTIONS + i] = rays.get(first + i, 3);
      doubles[DIRECTIONS + SIZE + i] = rays.get(first + i, 4);
      doubles[DIRECTIONS + 2 * SIZE + i] = rays.get(first + i, 5);
      doubles[T_MIN + i] = rays.get(first + i, 6);
      this.rays[i] = first + i;
    }
  }

  private long aimAcross(double reach, int count) {
    double[] doubles = this.doubles;
    float[] floats = this.floats;
    long usable = 0;
    long alongY = 0;
    long alongZ = 0;
    for (int i = 0; i < count; i += DOUBLES.length()) {
      DoubleVector dx = fromArray(DOUBLES, doubles, DIRECTIONS + i);
      DoubleVector dy = fromArray(DOUBLES, doubles, DIRECTIONS + SIZE + i);
      DoubleVector dz = fromArray(DOUBLES, doubles, DIRECTIONS + 2 * SIZE + i);
      VectorMask<Double> y = dx.abs().lt(dy.abs());
      VectorMask<Double> z = dx.blend(dy, y).abs().lt(dz.abs());
      alongY |= y.toLong() << i;
      alongZ |= z.toLong() << i;
      DoubleVector directionW = dx.blend(dy, y).blend(dz, z);
      DoubleVector shearU = dy.blend(dz, y).blend(dx, z).div(directionW.neg());
      DoubleVector shearV = dz.blend(dx, y).blend(dy, z).div(directionW.neg());
      DoubleVector ox = fromArray(DOUBLES, doubles, ORIGINS + i);
      DoubleVector oy = fromArray(DOUBLES, doubles, ORIGINS + SIZE + i);
      DoubleVector oz = fromArray(DOUBLES, doubles, ORIGINS + 2 * SIZE + i);
      DoubleVector originU = oy.blend(oz, y).blend(ox, z);
      DoubleVector originV = oz.blend(ox, y).blend(oy, z);
      DoubleVector originW = ox.blend(oy, y).blend(oz, z);
      DoubleVector distance = ox.abs().add(oy.abs()).add(oz.abs());
      ((FloatVector)
              ox.sub(doubles[ORIGINS])
                  .abs()
                  .add(oy.sub(doubles[ORIGINS + SIZE]).abs())
                  .add(oz.sub(doubles[ORIGINS + 2 * SIZE]).abs())
                  .convertShape(D2F, HALF, 0))
          .intoArray(floats, SPREAD + i);
      DoubleVector blur = distance.mul(RayState.BLUR);
      directionW.intoArray(doubles, DIRECTION_W + i);
      DoubleVector.zero(DOUBLES).blend(1, y).blend(2, z).intoArray(doubles, AXIS_W + i);
      distance.intoArray(doubles, DISTANCE + i);
      originU.intoArray(doubles, ORIGIN_U + i);
      originV.intoArray(doubles, ORIGIN_V + i);
      originW.intoArray(doubles, ORIGIN_W + i);
      shearU.intoArray(doubles, EXACT_SHEAR_U + i);
      shearV.intoArray(doubles, EXACT_SHEAR_V + i);
      ((FloatVector) blur.add(16 * reach).mul(blur).convertShape(D2F, HALF, 0))
          .intoArray(floats, SLACK + i);
      ((FloatVector) shearU.convertShape(D2F, HALF, 0)).intoArray(floats, SHEAR_U + i);
      ((FloatVector) shearV.convertShape(D2F, HALF, 0)).intoArray(floats, SHEAR_V + i);
      ((FloatVector) shearU.mul(originW).add(originU).convertShape(D2F, HALF, 0))
          .intoArray(floats, CENTRE_U + i);
      ((FloatVector) shearV.mul(originW).add(originV).convertShape(D2F, HALF, 0))
          .intoArray(floats, CENTRE_V + i);
      // The shears are at most 1, or else NaN for a direction that is zero or not a number.
      usable |= shearU.add(shearV).add(distance).compare(LE, RayState.MAX_ORIGIN).toLong() << i;
    }
    this.alongY = alongY & ~alongZ;
    this.alongZ = alongZ;
    return usable;
  }

  private long aimAtBoxes(int count) {
    double[] doubles = this.doubles;
    float[] floats = this.floats;
    long usable = 0;
    for (int i = 0; i < count; i += DOUBLES.length()) {
      DoubleVector length = fromArray(DOUBLES, doubles, DIRECTION_W + i).abs();
      DoubleVector tMin = fromArray(DOUBLES, doubles, T_MIN + i);
      DoubleVector tMax = fromArray(DOUBLES, doubles, T_MAX + i);
      tMin = tMin.blend(0, tMin.compare(LE, 0));
      tMin.intoArray(doubles, T_MIN + i);
      ((FloatVector) tMin.mul(length).convertShape(D2F, HALF, 0)).intoArray(floats, NEAREST + i);
      ((FloatVector) tMax.mul(length).convertShape(D2F, HALF, 0)).intoArray(floats, FARTHEST + i);
      usable |= tMin.lt(tMax).and(length.compare(LE, Double.MAX_VALUE)).toLong() << i;
    }
    for (int axis = 0; axis < 3; axis++) {
      int row = axis * SIZE;
      long down = 0;
      for (int i = 0; i < count; i += DOUBLES.length()) {
        DoubleVector exact =
            fromArray(DOUBLES, doubles, DIRECTION_W + i)
                .abs()
                .div(fromArray(DOUBLES, doubles, DIRECTIONS + row + i));
        down |= exact.lt(0).toLong() << i;
        FloatVector slope = (FloatVector) exact.convertShape(D2F, HALF, 0);
        slope =
            slope
                .blend(RayState.MAX_SLOPE, slope.compare(GT, RayState.MAX_SLOPE))
                .blend(-RayState.MAX_SLOPE, slope.lt(-RayState.MAX_SLOPE));
        FloatVector offset =
            slope.mul(fromArray(DOUBLES, doubles, ORIGINS + row + i).convertShape(D2F, HALF, 0));
        FloatVector margin =
            slope
                .abs()
                .mul(RayState.ORIGIN_MARGIN)
                .mul(fromArray(DOUBLES, doubles, DISTANCE + i).convertShape(D2F, HALF, 0));
        slope.intoArray(floats, SLOPES + row + i);
        margin.add(offset).neg().intoArray(floats, NEAR_OFFSETS + row + i);
        margin.sub(offset).intoArray(floats, FAR_OFFSETS + row + i);
      }
      negative[axis] = down;
    }
    return usable;
  }
}
