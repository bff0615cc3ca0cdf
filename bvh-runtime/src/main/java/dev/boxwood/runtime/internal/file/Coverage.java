package dev.boxwood.runtime.internal.file;

import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.geometry.Polygon;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Finds a triangle that the boxes of its leaves do not cover. One that spatial splits cut takes a
 * word for each of its leaves, and is checked when all of those are known.
 */
final class Coverage {
  private static final int SLOT_BITS = 4;
  private static final int TRIANGLE_SHIFT = 32 + SLOT_BITS;

  /** A block, and the box that a ray must meet to reach it. */
  private record Holder(int block, Box box) {}

  /** A convex part of a triangle, as a list of x, y, z, and the boxes that may cover it. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Piece(double[] points, List<Box> boxes) {}

  private final Tree tree;
  private final BitSet seen = new BitSet();
  private final BitSet whole = new BitSet();
  private final List<Holder> holders = new ArrayList<>();

  /** For each triangle that sticks out of a box: the triangle, the holder and the slot. */
  private long[] cuts = new long[16];

  private int cutCount;
  private final Polygon inside = new Polygon();
  private final Polygon outside = new Polygon();
  private final SplittableRandom random = new SplittableRandom(0);

  Coverage(Tree tree) {
    this.tree = tree;
  }

  /** Notes that a slot's triangle is in a leaf with this box. */
  void add(int triangle, int block, int slot, double[] corners, Box box) {
    seen.set(triangle);
    if (box.holds(corners)) {
      whole.set(triangle);
      return;
    }
    if (holders.isEmpty() || holders.getLast().block != block) {
      holders.add(new Holder(block, box));
    }
    if (cutCount == cuts.length) {
      cuts = Arrays.copyOf(cuts, cutCount + cutCount / 2);
    }
    cuts[cutCount++] =
        (long) triangle << TRIANGLE_SHIFT | (holders.size() - 1L) << SLOT_BITS | slot;
  }

  int triangles() {
    return seen.cardinality();
  }

  /** Returns a triangle with a part outside all of its boxes, or -1. */
  int findExposed() {
    Arrays.sort(cuts, 0, cutCount);
    double[] corners = new double[9];
    for (int next = 0; next < cutCount; ) {
      long first = cuts[next];
      int triangle = (int) (first >>> TRIANGLE_SHIFT);
      List<Box> boxes = new ArrayList<>();
      for (; next < cutCount && cuts[next] >>> TRIANGLE_SHIFT == triangle; next++) {
        boxes.add(holder(cuts[next]).box);
      }
      tree.corners(holder(first).block, (int) first & ((1 << SLOT_BITS) - 1), corners);
      if (!whole.get(triangle) && !isCovered(new Piece(corners, boxes))) {
        return triangle;
      }
    }
    return -1;
  }

  private Holder holder(long cut) {
    return holders.get((int) (cut >>> SLOT_BITS));
  }

  /**
   * Takes a box at random from a piece, and deals the other boxes out to the parts that are left.
   * As in quicksort, n boxes then take about n log n steps.
   */
  private boolean isCovered(Piece triangle) {
    Deque<Piece> open = new ArrayDeque<>(List.of(triangle));
    while (!open.isEmpty()) {
      Piece piece = open.pop();
      Box box = takeTouching(piece);
      if (box == null) {
        return false;
      }
      // Boxes are padded, so they overlap and rounding here leaves no false gap.
      inside.set(piece.points);
      for (int side = 0; side < 6; side++) {
        if (inside.passes(side, box.plane(side))) {
          outside.set(inside.toArray()).keep(side, box.plane(side), false);
          open.push(within(outside.toArray(), piece.boxes));
          inside.keep(side, box.plane(side), true);
        }
      }
    }
    return true;
  }

  /** Removes boxes from a piece's list until one touches it, and returns that one. */
  private @Nullable Box takeTouching(Piece piece) {
    while (!piece.boxes.isEmpty()) {
      Collections.swap(piece.boxes, random.nextInt(piece.boxes.size()), piece.boxes.size() - 1);
      Box box = piece.boxes.removeLast();
      inside.set(piece.points);
      int side = 0;
      while (side < 6 && inside.keep(side, box.plane(side), true)) {
        side++;
      }
      if (side == 6) {
        return box;
      }
    }
    return null;
  }

  private static Piece within(double[] points, List<Box> boxes) {
    Box bounds = new Box();
    for (int at = 0; at < points.length; at += 3) {
      bounds.grow((float) points[at], (float) points[at + 1], (float) points[at + 2]);
    }
    List<Box> near = new ArrayList<>();
    for (Box box : boxes) {
      if (box.touches(bounds)) {
        near.add(box);
      }
    }
    return new Piece(points, near);
  }
}
