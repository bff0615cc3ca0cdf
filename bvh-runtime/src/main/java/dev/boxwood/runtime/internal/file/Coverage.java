package dev.boxwood.runtime.internal.file;

import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.geometry.Polygon;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Follows how much of each triangle the boxes of its leaves cover. A triangle that spatial splits
 * cut takes memory only from its first leaf to its last.
 */
final class Coverage {
  private final BitSet seen = new BitSet();

  /** The convex pieces that no box has covered yet, each a list of x, y, z. */
  private final SortedMap<Integer, List<double[]>> exposed = new TreeMap<>();

  private final Polygon inside = new Polygon();
  private final Polygon outside = new Polygon();

  /** Notes that a triangle is in a leaf with this box. */
  void add(int triangle, double[] corners, Box box) {
    List<double[]> pieces;
    if (seen.get(triangle)) {
      pieces = exposed.remove(triangle);
    } else {
      seen.set(triangle);
      pieces = box.holds(corners) ? null : List.of(corners.clone());
    }
    if (pieces != null) {
      List<double[]> left = new ArrayList<>();
      for (double[] piece : pieces) {
        subtract(piece, box, left);
      }
      if (!left.isEmpty()) {
        exposed.put(triangle, List.copyOf(left));
      }
    }
  }

  /** Boxes are padded, so they overlap and rounding here leaves no false gap. */
  private void subtract(double[] piece, Box box, List<double[]> left) {
    if (!inside.set(piece).keep(box)) {
      left.add(piece);
      return;
    }
    inside.set(piece);
    for (int side = 0; side < 6; side++) {
      if (outside.set(inside.toArray()).keep(box, side, false)) {
        left.add(outside.toArray());
      }
      inside.keep(box, side, true);
    }
  }

  int triangles() {
    return seen.cardinality();
  }

  /** Returns the lowest triangle with a part outside all of its boxes, or -1. */
  int firstExposed() {
    return exposed.isEmpty() ? -1 : exposed.firstKey();
  }
}
