package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Box;
import dev.boxwood.builder.internal.tree.LaneBatch;
import dev.boxwood.builder.internal.tree.Pairs;

/** Cuts the box of a triangle or a pair at a plane, so that the two pieces still cover it. */
final class Clipper {
  /** The ends of the edges. Point 3 and the last two edges are the partner's. */
  private static final int[] EDGES = {0, 1, 1, 2, 2, 0, 2, 3, 3, 0};

  final Box below = new Box();
  final Box above = new Box();

  private final LaneBatch lane;
  private final float[] points;
  private final Box section = new Box();
  private int pointCount;

  Clipper(Pairs pairs) {
    lane = new LaneBatch(pairs, 1);
    points = lane.points;
  }

  void load(int item) {
    lane.items[0] = item;
    lane.load(1);
    pointCount = Pairs.isPair(item) ? 4 : 3;
  }

  /**
   * Sets {@link #below} and {@link #above} to cover what of the item lies in a box. Either may come
   * out empty.
   */
  void cut(Box box, int axis, float plane) {
    findSection(axis, plane);
    below.set(section);
    above.set(section);
    for (int at = 0; at < 3 * pointCount; at += 3) {
      Box side = points[at + axis] < plane ? below : above;
      side.grow(points[at], points[at + 1], points[at + 2]);
    }
    below.intersect(box);
    above.intersect(box);
  }

  private void findSection(int axis, float plane) {
    section.clear();
    for (int edge = 0; edge < 2 * pointCount - 3; edge++) {
      int from = 3 * EDGES[2 * edge];
      int to = 3 * EDGES[2 * edge + 1];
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
