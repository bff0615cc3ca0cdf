package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;

/**
 * One ray in flight: its constants for the box step, the triangle step and the exact test, and its
 * stack. These are fields, not array slots, so that the steps load them with no bounds check.
 *
 * <p>Names ending in U, V and W follow the ray's own axes: W is its longest, U and V the next two
 * in turn. The box step measures distance along W, whatever the length of the direction.
 */
public final class RayState {
  /** Lies at the bottom of each stack. No block has this reference. */
  static final int DONE = -1;

  /** Stands in for an infinite slope; times any coordinate, it still fits a float. */
  static final float MAX_SLOPE = 0x1p60f;

  /** Covers the origin's share of the slab test's rounding, as a part of its largest coordinate. */
  static final float ORIGIN_MARGIN = 0x1p-20f;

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

  // Where the near row of each axis lies in its pair of rows. As chars, these have a range from
  // which
  // the JIT can tell that an address is in bounds.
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

  final int[] references;
  final int[] distances;

  // Kept while a batch works on other rays: the stack's top entry, the reference taken off it, and
  // the last block with the slots of it that may be hit.
  int top;
  int reference;
  boolean unordered;
  int block;
  int slots;
  int nextBlock;
  int entered;

  /** The origin and then the direction as x, y, z, x, y, so that any three in a row are W, U, V. */
  private final double[] turned = new double[10];

  RayState(int stackSize) {
    references = new int[stackSize];
    distances = new int[stackSize];
    references[0] = DONE;
    distances[0] = Integer.MIN_VALUE;
  }

  /**
   * Derives the constants of the triangle step and the exact test.
   *
   * @param reach the tree's largest coordinate
   */
  void aimAcross(double reach, double ox, double oy, double oz, double dx, double dy, double dz) {
    double[] turned = this.turned;
    turned[9] = turned[6] = dy;
    turned[8] = turned[5] = dx;
    turned[7] = dz;
    turned[4] = turned[1] = oy;
    turned[3] = turned[0] = ox;
    turned[2] = oz;
    int w = longestAxis(dx, dy, dz);
    axisW = (char) w;
    axisU = (char) (0b00_10_01 >>> (2 * w) & 3);
    axisV = (char) (0b01_00_10 >>> (2 * w) & 3);
    double directionV = turned[w + 7];
    originW = turned[w];
    originU = turned[w + 1];
    originV = turned[w + 2];
    directionW = turned[w + 5];
    exactShearU = turned[w + 6] / -directionW;
    exactShearV = directionV / -directionW;
    shearU = (float) exactShearU;
    shearV = (float) exactShearV;
    centreU = (float) (originU + exactShearU * originW);
    centreV = (float) (originV + exactShearV * originW);
    // Seen from very far, even the rounding of doubles shows.
    double distance = Math.abs(ox) + Math.abs(oy) + Math.abs(oz);
    double blur = distance * 0x1p-48;
    slack = (float) (blur * (16 * reach + blur));
    if (distance > MAX_ORIGIN) {
      shearU = shearV = centreU = centreV = 0;
      slack = Float.POSITIVE_INFINITY;
    }
  }

  /** Derives every constant from an origin and a direction. See {@link #aimAtBoxes}. */
  boolean aim(double reach, double[] line, double tMin, double tMax) {
    setInterval(tMin, tMax);
    aimAcross(reach, line[0], line[1], line[2], line[3], line[4], line[5]);
    return aimAtBoxes(line[0], line[1], line[2], line[3], line[4], line[5]);
  }

  void setInterval(double tMin, double tMax) {
    this.tMin = tMin <= 0 ? 0 : tMin;
    this.tMax = tMax;
  }

  /**
   * Derives the constants of the box step, after the others and the interval. Returns false for a
   * ray that can hit nothing.
   */
  boolean aimAtBoxes(double ox, double oy, double oz, double dx, double dy, double dz) {
    double length =
        Double.longBitsToDouble(larger(larger(magnitude(dx), magnitude(dy)), magnitude(dz)));
    double distance = Math.abs(ox) + Math.abs(oy) + Math.abs(oz);
    if (!(length > 0 && length <= Double.MAX_VALUE && tMin < tMax)) {
      return false;
    }
    float margin = (float) distance * ORIGIN_MARGIN;
    float x = slope(length, dx);
    float y = slope(length, dy);
    float z = slope(length, dz);
    slopeX = x;
    slopeY = y;
    slopeZ = z;
    float offsetX = (float) ox * x;
    float offsetY = (float) oy * y;
    float offsetZ = (float) oz * z;
    float marginX = margin * Math.abs(x);
    float marginY = margin * Math.abs(y);
    float marginZ = margin * Math.abs(z);
    nearOffsetX = -(marginX + offsetX);
    nearOffsetY = -(marginY + offsetY);
    nearOffsetZ = -(marginZ + offsetZ);
    farOffsetX = marginX - offsetX;
    farOffsetY = marginY - offsetY;
    farOffsetZ = marginZ - offsetZ;
    setOctant(sign(dx), sign(dy), sign(dz));
    nearest = along(tMin, length);
    farthest = along(tMax, length);
    return distance <= MAX_ORIGIN || passEverything(distance);
  }

  static int longestAxis(double x, double y, double z) {
    // Magnitudes compare as integers, with no branch to mispredict and NaN above all.
    long sizeX = magnitude(x);
    long sizeY = magnitude(y);
    long sizeZ = magnitude(z);
    int yOverX = (int) ((sizeX - sizeY) >>> 63);
    int zOverBoth = (int) (((sizeX - sizeZ) & (sizeY - sizeZ)) >>> 63);
    return (yOverX & ~zOverBoth) | (zOverBoth << 1);
  }

  static int orderShift(int negativeX, int negativeY, int negativeZ) {
    return (negativeX + 2 * negativeY + 4 * negativeZ) * NodeLayout.ORDER_BITS;
  }

  private void setOctant(int negativeX, int negativeY, int negativeZ) {
    nearX = (char) (negativeX * NodeLayout.ROW_BYTES);
    nearY = (char) (negativeY * NodeLayout.ROW_BYTES);
    nearZ = (char) (negativeZ * NodeLayout.ROW_BYTES);
    farX = far(nearX);
    farY = far(nearY);
    farZ = far(nearZ);
    orderShift = orderShift(negativeX, negativeY, negativeZ);
  }

  private boolean passEverything(double distance) {
    slopeX = slopeY = slopeZ = 0;
    nearOffsetX = nearOffsetY = nearOffsetZ = 0;
    farOffsetX = farOffsetY = farOffsetZ = 0;
    nearest = 0;
    return distance <= Double.MAX_VALUE;
  }

  /** Returns where the far row of an axis lies in its pair of rows. */
  static char far(char near) {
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

  /** Ends the ray at t. */
  void shorten(double t) {
    tMax = t;
    farthest = along(t, Math.abs(directionW));
  }

  private static int along(double t, double length) {
    return Float.floatToRawIntBits((float) (t * length));
  }

  /**
   * Pushes some children of a node, the farthest first. Their distances lie in column order above
   * the top of the stack's room, where {@link #spare} points.
   *
   * @param columns whether to push node and column in place of the child's reference
   */
  int push(Tree tree, int reference, int children, int top, boolean columns) {
    long node = tree.node(reference);
    int[] distances = this.distances;
    int[] references = this.references;
    int first = top + 1;
    if (top + NodeLayout.WIDTH >= spare()) {
      throw tree.notATree();
    }
    for (; children != 0; children &= children - 1) {
      int column = Integer.numberOfTrailingZeros(children);
      int distance = distances[spare() + column];
      int place = ++top;
      for (; place > first && distances[place - 1] < distance; place--) {
        distances[place] = distances[place - 1];
        references[place] = references[place - 1];
      }
      distances[place] = distance;
      references[place] = columns ? reference << 3 | column : tree.child(node, column);
    }
    return top;
  }

  /** Takes the entry at the given top as the next reference, and returns it. */
  int pop(int top) {
    this.top = top - 1;
    reference = references[top];
    return reference;
  }

  /** Moves on from the block in hand to the next of its leaf, or else to the top of the stack. */
  void leaveBlock() {
    int next = nextBlock;
    block = reference;
    if (next != LeafLayout.NONE) {
      references[++top] = next;
      distances[top] = 0;
    }
  }

  /** Drops from the stack what lies beyond the ray's end, so that no pop has to look. */
  void dropBeyondEnd() {
    int[] distances = this.distances;
    int[] references = this.references;
    int kept = 1;
    for (int at = 1; at <= top; at++) {
      int distance = distances[at];
      distances[kept] = distance;
      references[kept] = references[at];
      kept += ~(farthest - distance) >>> 31;
    }
    top = kept - 1;
  }

  /** Returns where a step may leave one distance for each column. */
  int spare() {
    return distances.length - NodeLayout.WIDTH;
  }

  /** Returns the bytes between two rows of a block. */
  static int rowBytes(int block) {
    // The mask changes nothing, but keeps the JIT from spreading the constants over each use.
    return (LeafLayout.lanes(block) * Float.BYTES) & 0x7c;
  }

  private static float slope(double length, double component) {
    float slope = (float) (length / component);
    return Math.abs(slope) <= MAX_SLOPE ? slope : Math.copySign(MAX_SLOPE, slope);
  }

  private static long larger(long a, long b) {
    return a - ((a - b) & ((a - b) >> 63));
  }

  private static long magnitude(double value) {
    return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
  }

  private static int sign(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }
}
