package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.LaneBatch;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.runtime.internal.geometry.Box;

/** Cuts the box of a triangle or a pair at a plane, so that the two pieces still cover it. */
final class Clipper {
  final Box below = new Box();
  final Box above = new Box();

  private final LaneBatch lane;
  private final float[] points;
  private final Box section = new Box();

  Clipper(Pairs pairs) {
    lane = new LaneBatch(pairs, 1);
    points = lane.points;
  }

  void load(int item) {
    lane.items[0] = item;
    lane.load(1);
  }

  /**
   * Sets {@link #below} and {@link #above} to cover what of the item lies in a box. Either may come
   * out empty.
   */
  void cut(Box box, int axis, float plane) {
    findSection(axis, plane);
    below.set(section);
    above.set(section);
    for (int at = 0; at < LaneBatch.LANE_FLOATS; at += 3) {
      Box side = points[at + axis] < plane ? below : above;
      side.grow(points[at], points[at + 1], points[at + 2]);
    }
    trim(below, box);
    trim(above, box);
  }

  /**
   * A ray hits if it passes an edge within the rounding of its corners. Near zero a piece's own
   * padding is less than that, so it grows by the rounding of the whole item.
   */
  private void trim(Box piece, Box box) {
    piece.intersect(box);
    for (int axis = 0; axis < 3 && !piece.isEmpty(); axis++) {
      float largest = 0;
      for (int at = axis; at < LaneBatch.LANE_FLOATS; at += 3) {
        largest = Math.max(largest, Math.abs(points[at]));
      }
      float rounding = 0x1p-23f * largest;
      piece.setSide(axis, piece.min(axis) - rounding, piece.max(axis) + rounding);
    }
  }

  private void findSection(int axis, float plane) {
    section.clear();
    for (int edge = 0; edge < LaneBatch.edges(lane.items[0]); edge++) {
      int from = 3 * LaneBatch.edgeStart(edge);
      int to = 3 * LaneBatch.edgeEnd(edge);
      double start = points[from + axis];
      double end = points[to + axis];
      if ((start < plane) != (end < plane)) {
        double share = (plane - start) / (end - start);
        growSection(0, from, to, share);
        growSection(1, from, to, share);
        growSection(2, from, to, share);
      }
    }
    if (!section.isEmpty()) {
      section.setSide(axis, plane, plane);
    }
  }

  private void growSection(int axis, int from, int to, double share) {
    double start = points[from + axis];
    double step = points[to + axis] - start;
    double crossing = start + share * step;
    // The first term covers the rounding in doubles, and the others make a float round outward.
    double margin = 0x1p-40 * Math.abs(step) + 0x1p-23 * Math.abs(crossing) + Float.MIN_VALUE;
    section.setSide(
        axis,
        Math.min(section.min(axis), (float) (crossing - margin)),
        Math.max(section.max(axis), (float) (crossing + margin)));
  }
}
