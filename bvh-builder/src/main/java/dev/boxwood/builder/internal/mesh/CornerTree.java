package dev.boxwood.builder.internal.mesh;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Finds those of a changing set of an outline's corners that may lie in a triangle. It is a k-d
 * tree whose boxes are turned along their corners, so that a thin triangle beside a slanted row of
 * corners does not visit them all. Node n has the children 2n and 2n + 1.
 */
final class CornerTree {
  private static final int LEAF_CORNERS = 8;

  /** A box around a centre, with half its length along the unit vector u and half its width. */
  private record Box(double x, double y, double ux, double uy, double length, double width) {
    /** Returns how far the box reaches along a direction, from a point. */
    double reach(double fromX, double fromY, double dx, double dy) {
      return (x - fromX) * dx
          + (y - fromY) * dy
          + length * Math.abs(ux * dx + uy * dy)
          + width * Math.abs(ux * dy - uy * dx);
    }
  }

  private final Outline outline;
  private final int[] order;
  private final int[] leaves;
  private final boolean[] members;
  private final int[] memberCounts;
  private final Box[] boxes;
  private long steps;

  /** Makes a tree with no members. */
  CornerTree(Outline outline) {
    this.outline = outline;
    order = new int[outline.size];
    Arrays.setAll(order, i -> i);
    leaves = new int[outline.size];
    members = new boolean[outline.size];
    memberCounts = new int[4 * Math.ceilDiv(outline.size, LEAF_CORNERS)];
    boxes = new Box[memberCounts.length];
    build(1, 0, outline.size, new long[outline.size]);
  }

  void set(int corner, boolean member) {
    if (members[corner] != member) {
      members[corner] = member;
      for (int node = leaves[corner]; node > 0; node /= 2) {
        memberCounts[node] += member ? 1 : -1;
      }
    }
  }

  /** Whether the test holds for a member in or close to a counter-clockwise triangle. */
  boolean anyNear(int a, int b, int c, IntPredicate test) {
    return search(1, 0, order.length, a, b, c, test);
  }

  /** Returns how many nodes and corners all searches have visited. */
  long steps() {
    return steps;
  }

  private boolean search(int node, int from, int to, int a, int b, int c, IntPredicate test) {
    steps++;
    if (memberCounts[node] == 0 || isApart(boxes[node], a, b, c)) {
      return false;
    }
    if (to - from > LEAF_CORNERS) {
      int middle = (from + to) >>> 1;
      return search(2 * node, from, middle, a, b, c, test)
          || search(2 * node + 1, middle, to, a, b, c, test);
    }
    for (int i = from; i < to; i++) {
      steps++;
      if (members[order[i]] && test.test(order[i])) {
        return true;
      }
    }
    return false;
  }

  /** Tries each side of the box and of the triangle as a separating line. */
  private boolean isApart(Box box, int a, int b, int c) {
    return isBeyond(box, box.ux(), box.uy(), box.length(), a, b, c)
        || isBeyond(box, -box.uy(), box.ux(), box.width(), a, b, c)
        || isRightOf(box, a, b)
        || isRightOf(box, b, c)
        || isRightOf(box, c, a);
  }

  private boolean isBeyond(Box box, double dx, double dy, double half, int a, int b, int c) {
    double centre = box.x() * dx + box.y() * dy;
    double toA = along(a, dx, dy) - centre;
    double toB = along(b, dx, dy) - centre;
    double toC = along(c, dx, dy) - centre;
    return (toA > half && toB > half && toC > half) || (toA < -half && toB < -half && toC < -half);
  }

  private boolean isRightOf(Box box, int from, int to) {
    double[] x = outline.x;
    double[] y = outline.y;
    return box.reach(x[from], y[from], y[from] - y[to], x[to] - x[from]) < 0;
  }

  private double along(int corner, double dx, double dy) {
    return outline.x[corner] * dx + outline.y[corner] * dy;
  }

  private void build(int node, int from, int to, long[] keys) {
    Box box = enclose(from, to);
    boxes[node] = box;
    if (to - from <= LEAF_CORNERS) {
      for (int i = from; i < to; i++) {
        leaves[order[i]] = node;
      }
      return;
    }
    double centre = box.x() * box.ux() + box.y() * box.uy();
    for (int i = from; i < to; i++) {
      double place = (along(order[i], box.ux(), box.uy()) - centre) / box.length();
      keys[i] = (long) (int) (place * Integer.MAX_VALUE) << 32 | order[i];
    }
    Arrays.sort(keys, from, to);
    for (int i = from; i < to; i++) {
      order[i] = (int) keys[i];
    }
    int middle = (from + to) >>> 1;
    build(2 * node, from, middle, keys);
    build(2 * node + 1, middle, to, keys);
  }

  /** Returns a box along the line between two corners that are far apart. */
  private Box enclose(int from, int to) {
    int start = farthest(order[from], from, to);
    int end = farthest(start, from, to);
    double distance = Math.sqrt(outline.dot(end, start, end));
    double ux = distance > 0 ? (outline.x[end] - outline.x[start]) / distance : 1;
    double uy = distance > 0 ? (outline.y[end] - outline.y[start]) / distance : 0;
    double lowU = Double.MAX_VALUE;
    double highU = -Double.MAX_VALUE;
    double lowV = Double.MAX_VALUE;
    double highV = -Double.MAX_VALUE;
    for (int i = from; i < to; i++) {
      lowU = Math.min(lowU, along(order[i], ux, uy));
      highU = Math.max(highU, along(order[i], ux, uy));
      lowV = Math.min(lowV, along(order[i], -uy, ux));
      highV = Math.max(highV, along(order[i], -uy, ux));
    }
    double u = (lowU + highU) / 2;
    double v = (lowV + highV) / 2;
    double margin = 4 * outline.error;
    return new Box(
        u * ux - v * uy, u * uy + v * ux, ux, uy, highU - u + margin, highV - v + margin);
  }

  private int farthest(int corner, int from, int to) {
    int farthest = corner;
    for (int i = from; i < to; i++) {
      farthest =
          outline.span(corner, order[i]) > outline.span(corner, farthest) ? order[i] : farthest;
    }
    return farthest;
  }
}
