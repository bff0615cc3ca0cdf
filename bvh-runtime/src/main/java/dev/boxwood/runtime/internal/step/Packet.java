package dev.boxwood.runtime.internal.step;

import dev.boxwood.runtime.internal.geometry.Departure;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * The rays of a flight in rows, so that a vector holds one value of many rays. The walks set their
 * lines, and {@link PacketAim} derives from those what a {@link RayState} holds.
 */
public final class Packet {
  /**
   * From one row to the next. Four values go to and from doubles in a vector with room for eight.
   */
  public static final int ROW = Flight.SIZE + 8;

  /** The first eight rows of the doubles are the values of {@link RayState#line}. */
  public static final int DIRECTIONS = 3 * ROW;

  public static final int T_MIN = 6 * ROW;
  public static final int T_MAX = 7 * ROW;
  public static final int WORLD_BLUR = 8 * ROW;

  /** Where each ray ends: at first by its hits in other instances, and then by all. */
  public static final int END = 9 * ROW;

  // Derived rows of the doubles. Origins has one for each of U, V and W, and shears for U and V.
  static final int ORIGINS = 10 * ROW;
  static final int EXACT_SHEARS = 13 * ROW;
  static final int DIRECTION_W = 15 * ROW;
  static final int BEGINNING = 16 * ROW;
  static final int DOUBT = 17 * ROW;
  static final int SKIPPED = 18 * ROW;

  /** The t, u and v of the last exact test, and room for its sums. */
  public static final int FOUND = 19 * ROW;

  static final int SUMS = 22 * ROW;

  // Rows of the floats. The first three kinds have one for each of x, y and z.
  static final int STARTS = 0;
  static final int SLOPES = 3 * ROW;
  static final int OFFSETS = 6 * ROW;
  static final int SHEARS = 9 * ROW;
  static final int CENTRES = 11 * ROW;
  static final int NEAREST = 13 * ROW;
  static final int FARTHEST = 14 * ROW;
  static final int SLACK = 15 * ROW;
  static final int FIRST_DEPTH = 16 * ROW;
  static final int DEPTH_OFFSET = 17 * ROW;
  static final int DEPTH_MARGIN = 18 * ROW;
  static final int DEPTH_SLOPE = 19 * ROW;
  static final int HEADING = 20 * ROW;

  /** Where the rays enter each box of the last node. */
  static final int ENTRIES = 21 * ROW;

  // The five edge functions of the last lane, and U and V of its points.
  static final int EDGES = 29 * ROW;
  static final int POINTS = 34 * ROW;

  // Rows of the ints.
  public static final int INDEX = 0;
  public static final int INSTANCE = ROW;
  public static final int KNOWN_TAG = 2 * ROW;

  // The candidate that a ray is tested against next. The corners are the bits of U, V and W.
  static final int CORNERS = 3 * ROW;
  public static final int TAG = 12 * ROW;
  public static final int BLOCK = 13 * ROW;
  public static final int SLOT = 14 * ROW;

  // With one array of each type, a loop needs few registers and few bounds checks.
  public final double[] doubles = new double[29 * ROW];
  final float[] floats = new float[POINTS + 8];
  public final int[] ints = new int[15 * ROW];

  /** A ray's candidate is in the column {@code ray & columns}, so that all can share one. */
  public int columns;

  /** The rays that may have an open end. */
  public long openEnds;

  /** Whether some ray may have been spawned from a triangle of the mesh. */
  public boolean departing;

  /** Sets a ray from the line of a state. */
  public void set(int i, RayState ray, double end) {
    doubles[END + i] = end;
    doubles[WORLD_BLUR + i] = ray.worldBlur;
    for (int row = 0; row < 8; row++) {
      doubles[row * ROW + i] = ray.line[row];
    }
    ints[KNOWN_TAG + i] = ray.knownTag;
    ints[INSTANCE + i] = ray.instance;
    ints[INDEX + i] = ray.index;
    departing = (departing && i > 0) || ray.knownTag != Departure.NO_TAG;
    openEnds = (openEnds & ~(1L << i)) | (Departure.hasOpenEnd(ray.line[6]) ? 1L << i : 0);
  }

  /** Aims a state by a ray's line, with no vectors. Returns false if it can hit nothing. */
  public boolean aim(int i, Tree tree, RayState ray) {
    ray.worldBlur = doubles[WORLD_BLUR + i];
    for (int row = 7; row >= 0; row--) {
      ray.line[row] = doubles[row * ROW + i];
    }
    ray.knownTag = ints[KNOWN_TAG + i];
    ray.instance = ints[INSTANCE + i];
    ray.index = ints[INDEX + i];
    if (!ray.aimAtBoxes(tree, doubles[END + i])) {
      return false;
    }
    ray.aimAtTriangles(tree);
    return true;
  }

  /** Gives a set of a flight's rays what was derived for the steps. */
  public void copyTo(Flight flight, long set) {
    float[] floats = this.floats;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set) & (Flight.SIZE - 1);
      RayState ray = flight.rays[i];
      ray.heading = heading(i);
      ray.knownTag = ints[KNOWN_TAG + i];
      ray.slopeX = floats[SLOPES + i];
      ray.slopeY = floats[SLOPES + ROW + i];
      ray.slopeZ = floats[SLOPES + 2 * ROW + i];
      ray.offsetX = floats[OFFSETS + i];
      ray.offsetY = floats[OFFSETS + ROW + i];
      ray.offsetZ = floats[OFFSETS + 2 * ROW + i];
      ray.roughShearU = floats[SHEARS + i];
      ray.roughShearV = floats[SHEARS + ROW + i];
      ray.centreU = floats[CENTRES + i];
      ray.centreV = floats[CENTRES + ROW + i];
      ray.slack = floats[SLACK + i];
      ray.firstDepth = floats[FIRST_DEPTH + i];
      ray.depthSlope = floats[DEPTH_SLOPE + i];
      ray.depthOffset = floats[DEPTH_OFFSET + i];
      ray.depthMargin = floats[DEPTH_MARGIN + i];
      ray.leastDepthError = RayState.LEAST_DEPTH_ERROR;
      ray.nearest = Float.floatToRawIntBits(floats[NEAREST + i]);
      ray.endAt(Float.floatToRawIntBits(floats[FARTHEST + i]));
    }
  }

  /** Sets the rows of the box step from a ray that was aimed by itself. */
  public void copyFrom(RayState ray, int i) {
    floats[NEAREST + i] = Float.intBitsToFloat(ray.nearest);
    floats[SLOPES + i] = ray.slopeX;
    floats[SLOPES + ROW + i] = ray.slopeY;
    floats[SLOPES + 2 * ROW + i] = ray.slopeZ;
    floats[OFFSETS + i] = ray.offsetX;
    floats[OFFSETS + ROW + i] = ray.offsetY;
    floats[OFFSETS + 2 * ROW + i] = ray.offsetZ;
    copyEndFrom(ray, i);
  }

  public void copyEndFrom(RayState ray, int i) {
    floats[FARTHEST + i] = Float.intBitsToFloat(ray.farthest);
    doubles[END + i] = ray.tMax;
  }

  /** Gives a set of a flight's rays their ends anew. */
  public void copyEndsTo(Flight flight, long set) {
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set);
      flight.rays[i].endAt(Float.floatToRawIntBits(floats[FARTHEST + i]));
    }
  }

  /** Guesses from a few of the first so many rays whether all turn by less than some radians. */
  public boolean isNarrow(int count, double maxTurn) {
    double length = length(0);
    for (int part = 1; part <= 3; part++) {
      int other = (count - 1) * part / 3;
      double otherLength = length(other);
      double turn = 0;
      for (int row = DIRECTIONS; row < DIRECTIONS + 3 * ROW; row += ROW) {
        turn += Math.abs(doubles[row + other] * length - doubles[row] * otherLength);
      }
      if (!(turn < maxTurn * length * otherLength)) {
        return false;
      }
    }
    return true;
  }

  private double length(int i) {
    return Math.abs(doubles[DIRECTIONS + i])
        + Math.abs(doubles[DIRECTIONS + ROW + i])
        + Math.abs(doubles[DIRECTIONS + 2 * ROW + i]);
  }

  public int heading(int i) {
    // The row holds 2^23 plus the heading's code, whose bits are then the lowest.
    return Heading.of(Float.floatToRawIntBits(floats[HEADING + i]));
  }

  /** Ends a ray at t. */
  public void shorten(int i, double t) {
    double distance = t * Math.abs(doubles[DIRECTION_W + i]) - doubles[SKIPPED + i];
    doubles[END + i] = t;
    floats[FARTHEST + i] = (float) distance;
  }
}
