package dev.boxwood.builder.internal.tree;

import static dev.boxwood.proto.LeafLayout.POINTS;

/**
 * The points and triangles of some items, in the order of their lanes: the edge that a pair shares
 * runs from point 2 to point 0, and a single triangle repeats point 2.
 *
 * <p>The time goes on cache misses in the mesh, so each hop from item to coordinate is a short loop
 * over the whole batch, in which the misses overlap.
 */
public final class LaneBatch {
  public static final int LANE_FLOATS = 3 * POINTS;

  /** The caller fills these in before it loads them. */
  public final int[] items;

  /** For each lane, x, y and z of each point. */
  public final float[] points;

  private final Pairs pairs;
  private final int[] mates;
  private final int[] places;

  public LaneBatch(Pairs pairs, int capacity) {
    this.pairs = pairs;
    items = new int[capacity];
    mates = new int[capacity];
    places = new int[capacity * POINTS];
    points = new float[capacity * LANE_FLOATS];
  }

  /** Returns how many edges an item has. The last two of a pair's five are the partner's. */
  public static int edges(int item) {
    return Pairs.isPair(item) ? 5 : 3;
  }

  /** Returns the point at which an edge starts: 0, 1, 2, 2 or 3. */
  public static int edgeStart(int edge) {
    return (0x32210 >> (4 * edge)) & 3;
  }

  /** Returns the point at which an edge ends: 1, 2, 0, 3 or 0. */
  public static int edgeEnd(int edge) {
    return (0x03021 >> (4 * edge)) & 3;
  }

  public void load(int count) {
    findMates(count);
    findPlaces(count);
    copyPoints(count * POINTS);
  }

  private void findMates(int count) {
    for (int lane = 0; lane < count; lane++) {
      mates[lane] = pairs.mateInLane(items[lane]);
    }
  }

  private void findPlaces(int count) {
    for (int lane = 0; lane < count; lane++) {
      int triangle = Pairs.triangle(items[lane]);
      int edge = Pairs.ownEdge(mates[lane]);
      places[POINTS * lane] = pairs.corner(triangle, edge + 1);
      places[POINTS * lane + 1] = pairs.corner(triangle, edge + 2);
      places[POINTS * lane + 2] = pairs.corner(triangle, edge);
      places[POINTS * lane + 3] = pairs.corner(partner(lane), Pairs.partnerEdge(mates[lane]) + 2);
    }
  }

  private void copyPoints(int count) {
    float[] positions = pairs.mesh.positions;
    for (int point = 0; point < count; point++) {
      int place = places[point];
      points[3 * point] = positions[place];
      points[3 * point + 1] = positions[place + 1];
      points[3 * point + 2] = positions[place + 2];
    }
  }

  /** Returns the second triangle of a pair. */
  public int partner(int lane) {
    return Pairs.partnerOf(mates[lane]);
  }

  /** Returns which of the points 0, 1 and 2 is the first triangle's first corner. */
  public int rotation(int lane) {
    return 2 - Pairs.ownEdge(mates[lane]);
  }

  /** Returns which of the points 0, 2 and 3, counted from 0, is the partner's first corner. */
  public int partnerRotation(int lane) {
    return Pairs.wrap(3 - Pairs.partnerEdge(mates[lane]));
  }
}
