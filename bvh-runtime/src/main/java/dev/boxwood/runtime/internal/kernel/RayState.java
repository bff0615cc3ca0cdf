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

  /** Bit a is set when the direction is negative on axis a. */
  int octant;

  // The interval, as the bits of floats that are not negative: these order as the floats do.
  int nearest;
  int farthest;

  // The triangle step: a point's place across the ray = point + w * shear + shift.
  int axisU;
  int axisV;
  int axisW;
  float shearU;
  float shearV;
  float shiftU;
  float shiftV;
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

  /** Instance and triangle of the best hit, which a hit at the same t must be below. */
  long bestKey;

  /** The ray's place in its batch. */
  int index;

  final int[] references;
  final int[] distances;

  /** The stack's top entry, while a batch works on other rays. */
  int top;

  /** Origin, relative to the tree's, then direction. The caller fills it before {@link #aim}. */
  final double[] line = new double[6];

  RayState(int stackSize) {
    references = new int[stackSize];
    distances = new int[stackSize];
    references[0] = DONE;
    distances[0] = Integer.MIN_VALUE;
  }

  /** Derives every constant from {@link #line}. Returns false for a ray that can hit nothing. */
  boolean aim(double reach, double tMin, double tMax) {
    double[] line = this.line;
    double dz = line[5];
    double dy = line[4];
    double dx = line[3];
    double oz = line[2];
    double oy = line[1];
    double ox = line[0];
    // Magnitudes compare as integers, with no branch to mispredict and NaN above all.
    long sizeX = magnitude(dx);
    long sizeY = magnitude(dy);
    long sizeZ = magnitude(dz);
    int yOverX = (int) ((sizeX - sizeY) >>> 63);
    int zOverBoth = (int) (((sizeX - sizeZ) & (sizeY - sizeZ)) >>> 63);
    int w = (yOverX & ~zOverBoth) | (zOverBoth << 1);
    double length = Math.abs(line[3 + w]);
    double distance = Math.abs(ox) + Math.abs(oy) + Math.abs(oz);
    if (!(length > 0
        && length <= Double.MAX_VALUE
        && distance <= Double.MAX_VALUE
        && tMin < tMax)) {
      return false;
    }
    aimAcross(w, tMin, tMax, reach, distance);

    float margin = (float) distance * ORIGIN_MARGIN;
    float x = slope(length, dx);
    float y = slope(length, dy);
    float z = slope(length, dz);
    slopeX = x;
    slopeY = y;
    slopeZ = z;
    float offsetX = -(float) ox * x;
    float offsetY = -(float) oy * y;
    float offsetZ = -(float) oz * z;
    nearOffsetX = offsetX - margin * Math.abs(x);
    nearOffsetY = offsetY - margin * Math.abs(y);
    nearOffsetZ = offsetZ - margin * Math.abs(z);
    farOffsetX = offsetX + margin * Math.abs(x);
    farOffsetY = offsetY + margin * Math.abs(y);
    farOffsetZ = offsetZ + margin * Math.abs(z);
    octant = sign(dx) | sign(dy) << 1 | sign(dz) << 2;
    nearest = along(this.tMin);
    farthest = along(tMax);
    if (distance > MAX_ORIGIN || !(tMax > 0)) {
      passEverything();
      return tMax > 0;
    }
    return true;
  }

  /** Derives the constants of the triangle step and the exact test, with w the longest axis. */
  void aimAcross(int w, double tMin, double tMax, double reach, double distance) {
    double[] line = this.line;
    int u = 0b00_10_01 >>> (2 * w) & 3;
    int v = 0b01_00_10 >>> (2 * w) & 3;
    axisU = u;
    axisV = v;
    axisW = w;
    originU = line[u];
    originV = line[v];
    originW = line[w];
    directionW = line[3 + w];
    exactShearU = line[3 + u] / directionW;
    exactShearV = line[3 + v] / directionW;
    shearU = (float) -exactShearU;
    shearV = (float) -exactShearV;
    shiftU = (float) (exactShearU * originW - originU);
    shiftV = (float) (exactShearV * originW - originV);
    // Seen from very far, even the rounding of doubles shows.
    double blur = distance * 0x1p-48;
    slack = (float) (blur * (16 * reach + blur));
    this.tMin = tMin > 0 ? tMin : 0;
    this.tMax = tMax;
    bestKey = Long.MAX_VALUE;
  }

  private void passEverything() {
    slopeX = slopeY = slopeZ = 0;
    nearOffsetX = nearOffsetY = nearOffsetZ = 0;
    farOffsetX = farOffsetY = farOffsetZ = 0;
    nearest = 0;
    shearU = shearV = shiftU = shiftV = 0;
    slack = Float.POSITIVE_INFINITY;
  }

  boolean holds(double t) {
    return t > tMin && t <= tMax;
  }

  /** Ends the ray at t. */
  void shorten(double t) {
    tMax = t;
    farthest = along(t);
  }

  private int along(double t) {
    return Float.floatToRawIntBits((float) (t * Math.abs(directionW)));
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

  /** Returns where a step may leave one distance for each column. */
  int spare() {
    return distances.length - NodeLayout.WIDTH;
  }

  /** Returns the bytes between two rows of a block. */
  static int rowBytes(int block) {
    return LeafLayout.lanes(block) * Float.BYTES;
  }

  private static float slope(double length, double component) {
    float slope = (float) (length / component);
    return Math.abs(slope) <= MAX_SLOPE ? slope : Math.copySign(MAX_SLOPE, slope);
  }

  private static long magnitude(double value) {
    return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
  }

  private static int sign(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }
}
