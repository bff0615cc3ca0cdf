package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.NodeLayout;

/**
 * One ray in flight: its constants for the box step, the triangle step and the exact test. These
 * are fields, not array slots, so that the steps load them with no bounds check.
 *
 * <p>Names ending in U, V and W follow the ray's own axes: W is its longest, U and V the next two
 * in turn. The box step measures distance along W, whatever the length of the direction.
 */
final class RayState extends RayStack {
  /** Stands in for an infinite slope; times any coordinate, it still fits a float. */
  static final float MAX_SLOPE = 0x1p60f;

  /** Covers the origin's share of the slab test's rounding, as a part of its coordinates' sum. */
  static final float ORIGIN_MARGIN = 0x1p-20f;

  /** Seen from very far, even the rounding of doubles shows: this part of the distance. */
  static final double BLUR = 0x1p-48;

  /** Beyond this, floats cannot hold the ray, and the exact test decides alone. */
  static final double MAX_ORIGIN = 0x1p61;

  // The box step: distance to a plane = plane * slope + offset.
  float slopeX;
  float slopeY;
  float slopeZ;
  float nearOffsetX;
  float nearOffsetY;
  float nearOffsetZ;
  float farOffsetX;
  float farOffsetY;
  float farOffsetZ;

  // Where the near and the far row of each axis lie in its pair of rows. As chars, these have a
  // range from which the JIT can tell that an address is in bounds.
  char nearX;
  char nearY;
  char nearZ;
  char farX;
  char farY;
  char farZ;

  /** Where the ray's octant lies in a word of a node's order. */
  int orderShift;

  // The interval, as the bits of floats that are not negative: these order as the floats do.
  int nearest;
  int farthest;

  // The triangle step: a point's place across the ray = point + w * shear - centre.
  char axisU;
  char axisV;
  char axisW;
  float shearU;
  float shearV;
  float centreU;
  float centreV;
  float slack;

  // The exact test.
  double originU;
  double originV;
  double originW;
  double exactShearU;
  double exactShearV;
  double directionW;
  double tMin;
  double tMax;

  /** The ray's place in its batch. */
  int index;

  /** The origin and the direction, in the tree's stored coordinates. */
  final double[] line = new double[6];

  RayState(int stackSize) {
    super(stackSize);
  }

  /** Derives the constants of the box step from the line. Returns false if it can hit nothing. */
  boolean aimAtBoxes(double tMin, double tMax) {
    double dz = line[5];
    double dy = line[4];
    double dx = line[3];
    long longest = longest();
    double length = Double.longBitsToDouble(longest);
    double distance = distance();
    tMin = tMin <= 0 ? 0 : tMin;
    if (!(longest > 0 && longest < magnitude(Double.POSITIVE_INFINITY) && tMin < tMax)) {
      return false;
    }
    this.tMin = tMin;
    this.tMax = tMax;
    nearest = along(tMin, length);
    farthest = along(tMax, length);
    setOctant(sign(dx), sign(dy), sign(dz));
    float x = (float) (length / dx);
    float y = (float) (length / dy);
    float z = (float) (length / dz);
    if (Math.abs(x) + Math.abs(y) + Math.abs(z) > MAX_SLOPE) {
      x = Math.clamp(x, -MAX_SLOPE, MAX_SLOPE);
      y = Math.clamp(y, -MAX_SLOPE, MAX_SLOPE);
      z = Math.clamp(z, -MAX_SLOPE, MAX_SLOPE);
    }
    setSlabs(x, y, z, (float) distance * ORIGIN_MARGIN);
    return distance <= MAX_ORIGIN || enterEveryBox(distance);
  }

  private void setSlabs(float x, float y, float z, float margin) {
    slopeX = x;
    slopeY = y;
    slopeZ = z;
    float offsetZ = (float) line[2] * z;
    float offsetY = (float) line[1] * y;
    float offsetX = (float) line[0] * x;
    float marginX = margin * Math.abs(x);
    float marginY = margin * Math.abs(y);
    float marginZ = margin * Math.abs(z);
    nearOffsetX = -(marginX + offsetX);
    nearOffsetY = -(marginY + offsetY);
    nearOffsetZ = -(marginZ + offsetZ);
    farOffsetX = marginX - offsetX;
    farOffsetY = marginY - offsetY;
    farOffsetZ = marginZ - offsetZ;
  }

  /**
   * Derives the constants of the triangle step and the exact test.
   *
   * @param reach the tree's largest coordinate
   */
  void aimAcross(double reach) {
    double[] line = this.line;
    int w = longestAxis(line[3], line[4], line[5]);
    setAxes(w);
    originU = line[axisU];
    originV = line[axisV];
    originW = line[w];
    directionW = line[3 + w];
    exactShearU = line[3 + axisU] / -directionW;
    exactShearV = line[3 + axisV] / -directionW;
    shearU = (float) exactShearU;
    shearV = (float) exactShearV;
    centreU = (float) (originU + exactShearU * originW);
    centreV = (float) (originV + exactShearV * originW);
    double distance = distance();
    double blur = distance * BLUR;
    slack = (float) (blur * (16 * reach + blur));
    if (distance > MAX_ORIGIN) {
      shearU = shearV = centreU = centreV = 0;
      slack = Float.POSITIVE_INFINITY;
    }
  }

  /** Returns the bits of the size of the direction's largest component, or of NaN. */
  private long longest() {
    return Math.max(Math.max(magnitude(line[3]), magnitude(line[4])), magnitude(line[5]));
  }

  private double distance() {
    return Math.abs(line[0]) + Math.abs(line[1]) + Math.abs(line[2]);
  }

  private static int longestAxis(double x, double y, double z) {
    // Magnitudes compare as integers, with no branch to mispredict and NaN above all.
    long sizeX = magnitude(x);
    long sizeY = magnitude(y);
    long sizeZ = magnitude(z);
    int yOverX = (int) ((sizeX - sizeY) >>> 63);
    int zOverBoth = (int) (((sizeX - sizeZ) & (sizeY - sizeZ)) >>> 63);
    return (yOverX & ~zOverBoth) | (zOverBoth << 1);
  }

  void setAxes(int w) {
    axisU = (char) (0b00_10_01 >>> (2 * w) & 3);
    axisV = (char) (0b01_00_10 >>> (2 * w) & 3);
    axisW = (char) w;
  }

  void setOctant(int negativeX, int negativeY, int negativeZ) {
    nearX = (char) (negativeX * NodeLayout.ROW_BYTES);
    nearY = (char) (negativeY * NodeLayout.ROW_BYTES);
    nearZ = (char) (negativeZ * NodeLayout.ROW_BYTES);
    farX = far(nearX);
    farY = far(nearY);
    farZ = far(nearZ);
    orderShift = (negativeX + 2 * negativeY + 4 * negativeZ) * NodeLayout.ORDER_BITS;
  }

  private boolean enterEveryBox(double distance) {
    slopeX = slopeY = slopeZ = 0;
    nearOffsetX = nearOffsetY = nearOffsetZ = 0;
    farOffsetX = farOffsetY = farOffsetZ = 0;
    nearest = 0;
    return distance <= Double.MAX_VALUE;
  }

  private static char far(char near) {
    return (char) (near ^ NodeLayout.ROW_BYTES);
  }

  double acrossU(double u, double w) {
    return u - originU + exactShearU * (w - originW);
  }

  double acrossV(double v, double w) {
    return v - originV + exactShearV * (w - originW);
  }

  boolean holds(double t) {
    return t > tMin && t <= tMax;
  }

  /** Ends the ray at t, which may change its next reference. */
  void shorten(double t) {
    tMax = t;
    farthest = along(t, Double.longBitsToDouble(longest()));
    dropBeyond(farthest);
    pop(top);
  }

  /** Moves on from an instance, in which the ray came to end at t or found all that it needs. */
  void leaveInstance(double t, boolean settled) {
    pop(settled ? 0 : top);
    if (t < tMax) {
      shorten(t);
    }
  }

  /** Ends the ray's walk. */
  void stop() {
    slots = 0;
    pop(0);
  }

  private static int along(double t, double length) {
    return Float.floatToRawIntBits((float) (t * length));
  }

  private static long magnitude(double value) {
    return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
  }

  private static int sign(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }
}
