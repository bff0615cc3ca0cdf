package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.ShearedRay;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * One ray's constants for the steps. These are fields, not array slots, so that the steps load them
 * with no bounds check. {@link PacketAim} derives the same for many rays at once.
 *
 * <p>The box step measures distance from a start on the ray that is near the tree.
 * docs/architecture.md derives the margins.
 */
public final class RayState extends ShearedRay {
  /** A far distance is raised by so many units in its last place. */
  static final int FAR_ULPS = 16;

  /** The bits of 2^63, beyond which nothing lies. */
  static final int MAX_DISTANCE = 0x5f00_0000;

  /** The start lies at most so many times the tree's reach before its middle. */
  static final double LEAD = 32;

  /** It also keeps this part of the way, so that the margins cover the exact test's rounding. */
  static final double LEAD_PART = 0x1p-28;

  /** The rounding of a depth, as a part of the depths that it is made from. */
  static final float DEPTH_ROUNDING = 0x1p-21f;

  /** Up to this size of tree and origin, a product of three lengths fits a float. */
  static final double MAX_ORDINARY = 0x1p38;

  /** The bits of the least error that a depth can have, which covers underflow. */
  static final int LEAST_DEPTH_ERROR = 0x0080_0000;

  /** Beyond this, floats cannot hold a start, and the exact test decides alone. */
  private static final double MAX_START = 0x1p61;

  int heading;

  /** The places of the ray's stack that count. */
  long live;

  // Where the flight keeps that stack, and the highest of those places.
  int stack;
  int top;

  // The box step: distance to a plane = plane * slope + offset.
  float slopeX;
  float slopeY;
  float slopeZ;
  float offsetX;
  float offsetY;
  float offsetZ;

  // The interval, as the bits of floats that are not negative: these order as the floats do.
  int nearest;
  int farthest;

  // The triangle step: a point's place across the ray = point + w * shear - centre.
  float roughShearU;
  float roughShearV;
  float centreU;
  float centreV;
  float slack;

  // The interval again, as values of W that are rounded outward.
  float firstDepth;
  float lastDepth;

  // The last depth = farthest * slope + offset.
  float depthSlope;
  float depthOffset;

  /** A crossing this far inside the first and last depth is surely no surface that they lie on. */
  float depthMargin;

  int leastDepthError = LEAST_DEPTH_ERROR;

  /** The distance that one of t makes: 1, or the length of the direction along W. */
  private double unit;

  /** The distance from the origin to the start. */
  private double skipped;

  // The last block, the slots of it that may be hit, and the block that follows it.
  public int block;
  public int slots;
  int nextBlock;

  // Where that block lies, the bytes of one of its rows, and how far in those of U, V and W start.
  long address;
  char rowBytes;
  char rowU;
  char rowV;
  char rowW;

  /** The tag of a triangle that needs no test: the one that the ray leaves, or its last hit. */
  public int knownTag;

  // The ray's place in its batch, and the instance that it is in.
  public int index;
  public int instance;

  /**
   * Derives the constants of the box step. Returns false if the ray can hit nothing.
   *
   * @param end the line's tMax, or less after a hit elsewhere
   */
  public boolean aimAtBoxes(Tree tree, double end) {
    if (!begin()) {
      return false;
    }
    boolean held = aimPlainly(tree.reach) || aimWithCare(tree.reach);
    heading = Heading.of(sign(line[3]) + 2 * sign(line[4]) + 4 * sign(line[5]));
    tMax = end;
    nearest = held ? Math.max(0, along(tMin)) : 0;
    farthest = along(end);
    return true;
  }

  /** Measures in t from the origin, which is quickest. Returns false if floats cannot do that. */
  private boolean aimPlainly(double reach) {
    float x = 1 / (float) line[3];
    float y = 1 / (float) line[4];
    float z = 1 / (float) line[5];
    unit = 1;
    skipped = 0;
    setSlabs(x, y, z, (float) line[0], (float) line[1], (float) line[2]);
    return distance <= LEAD * reach
        && isPlain(reach)
        && isPlain(length)
        && Math.abs(x) + Math.abs(y) + Math.abs(z) < 0x1p60f;
  }

  private static boolean isPlain(double size) {
    return size > 0x1p-24 && size < 0x1p24;
  }

  /** Returns false if floats cannot hold even the start that is nearest to the tree. */
  private boolean aimWithCare(double reach) {
    int w = longestAxis();
    double way = (line[3 + w] > 0 ? -line[w] : line[w]) - (LEAD * reach + LEAD_PART * distance);
    unit = length;
    skipped = way > 0 ? way : 0;
    double x = line[0] + line[3] / length * skipped;
    double y = line[1] + line[4] / length * skipped;
    double z = line[2] + line[5] / length * skipped;
    if (Math.abs(x) + Math.abs(y) + Math.abs(z) > MAX_START) {
      // Every box is then entered at distance zero.
      skipped = 0;
      slopeX = slopeY = slopeZ = offsetX = offsetY = offsetZ = 0;
      return false;
    }
    setSlabs(
        slope(line[3], x), slope(line[4], y), slope(line[5], z), (float) x, (float) y, (float) z);
    return true;
  }

  /** Returns a slope, or stands in for one so steep that its offset would not fit a float. */
  private float slope(double direction, double start) {
    double slope = length / direction;
    double limit = 0x1p126 / (1 + Math.abs(start));
    return (float) (Math.abs(slope) > limit ? Math.copySign(limit, slope) : slope);
  }

  private void setSlabs(float x, float y, float z, float startX, float startY, float startZ) {
    slopeX = x;
    slopeY = y;
    slopeZ = z;
    offsetX = -startX * x;
    offsetY = -startY * y;
    offsetZ = -startZ * z;
  }

  /** Derives the constants of the triangle step and the exact test, after those of the box step. */
  public void aimAtTriangles(Tree tree) {
    shear();
    double reach = tree.reach;
    float sign = Math.copySign(1f, (float) directionW);
    float startW = (float) (originW + sign * skipped);
    float margin = (float) blur + DEPTH_ROUNDING * Math.abs(startW);
    heading = (heading & ~Heading.AXES) | (Heading.of(8 * axisW) & Heading.AXES);
    roughShearU = (float) shearU;
    roughShearV = (float) shearV;
    centreU = (float) (originU + shearU * originW);
    centreV = (float) (originV + shearV * originW);
    slack = (float) (blur * (16 * reach + blur));
    float rate = unit == 1 ? (float) directionW : sign;
    firstDepth =
        startW + (Float.intBitsToFloat(nearest) * rate * (1 - DEPTH_ROUNDING) - sign * margin);
    depthSlope = rate * (1 + DEPTH_ROUNDING);
    depthOffset = startW + sign * margin;
    depthMargin = 8 * (margin + DEPTH_ROUNDING * (float) reach);
    endAt(farthest);
    leastDepthError = LEAST_DEPTH_ERROR;
    if (distance + reach > MAX_ORDINARY) {
      allowForSize(reach);
    }
  }

  /** Turns off the tests that floats cannot hold. */
  private void allowForSize(double reach) {
    leastDepthError = Integer.MAX_VALUE;
    if (!(Math.abs(centreU) + Math.abs(centreV) + reach <= 2 * MAX_START)) {
      roughShearU = roughShearV = centreU = centreV = 0;
      slack = Float.POSITIVE_INFINITY;
    }
  }

  private static int sign(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }

  private int along(double t) {
    float distance = (float) (t * unit - skipped);
    return Math.min(Float.floatToRawIntBits(distance), MAX_DISTANCE);
  }

  /** Takes a block as the one that the next triangle step tests. */
  void reach(Tree tree, int reference) {
    long at = tree.block(reference);
    int row = Tree.rowBytes(reference);
    // One product for the three axes, each of which stays within its byte.
    int axes = (heading & Heading.AXES) * row;
    block = reference;
    slots = tree.intAt(at) & LeafLayout.SLOT_MASK;
    nextBlock = tree.intAt(at + LeafLayout.NEXT);
    address = at;
    rowBytes = (char) row;
    rowU = (char) ((axes & 0xff) * LeafLayout.POINTS);
    rowV = (char) ((axes >>> 8 & 0xff) * LeafLayout.POINTS);
    rowW = (char) ((axes >>> 16) * LeafLayout.POINTS);
  }

  /** Ends the ray at t. Its stack keeps what lies beyond until a step drops that. */
  public void shorten(double t) {
    tMax = t;
    endAt(along(t));
  }

  void endAt(int farthest) {
    this.farthest = farthest;
    lastDepth = Float.intBitsToFloat(farthest) * depthSlope + depthOffset;
  }
}
