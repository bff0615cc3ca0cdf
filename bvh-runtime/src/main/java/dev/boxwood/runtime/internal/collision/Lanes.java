package dev.boxwood.runtime.internal.collision;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * The lanes of one block in a {@link Basis}, each with a box and a slab around its four points.
 * They only rule pairs out, so a NaN rules out nothing.
 */
final class Lanes {
  // A lane's values: its box, the slab's unit normal, middle and half thickness, and its points.
  private static final int NORMAL = 6;
  private static final int MIDDLE = 9;
  private static final int THICKNESS = 10;
  private static final int POINTS = 11;
  private static final int STRIDE = POINTS + 3 * LeafLayout.POINTS;

  /** A lane that is so many times as large as a box is worth finding the nearest point of. */
  private static final int SMALL = 4;

  private final NearestPoint nearest = new NearestPoint();
  private final double[] corners = new double[9];
  private final double[] values = new double[LeafLayout.LANES * STRIDE];

  /** The lanes that have a slab yet. */
  private int slabs;

  void load(Tree tree, int block, Basis basis) {
    double[] v = values;
    long row = Tree.rowBytes(block);
    long rows = tree.block(block) + LeafLayout.ROWS;
    slabs = 0;
    for (int lane = 0; lane < LeafLayout.lanes(block); lane++) {
      int at = lane * STRIDE;
      for (int point = 0; point < LeafLayout.POINTS; point++) {
        long x = rows + point * row + (lane & 7) * 4L;
        basis.point(
            tree.floatAt(x),
            tree.floatAt(x + LeafLayout.POINTS * row),
            tree.floatAt(x + 2 * LeafLayout.POINTS * row),
            v,
            at + POINTS + 3 * point);
      }
      for (int p = at + POINTS; p < at + POINTS + 3; p++) {
        setSpan(p - POINTS, p - POINTS + 3, v[p], v[p + 3], v[p + 6], v[p + 9]);
      }
    }
  }

  /** Writes the middle of four values and half their spread. */
  private void setSpan(int middle, int half, double a, double b, double c, double d) {
    double low = Math.min(Math.min(a, b), Math.min(c, d));
    double high = Math.max(Math.max(a, b), Math.max(c, d));
    values[middle] = (low + high) / 2;
    values[half] = (high - low) / 2;
  }

  /** Returns where a lane's values start, once they have its slab. */
  private int slab(int lane) {
    double[] v = values;
    int at = lane * STRIDE;
    if ((slabs >> lane & 1) == 0) {
      slabs |= 1 << lane;
      int p = at + POINTS;
      for (int x = 0, y = 1, z = 2; x < 3; y = z, z = x++) {
        // Across the diagonals.
        v[at + NORMAL + x] =
            (v[p + 6 + y] - v[p + y]) * (v[p + 9 + z] - v[p + 3 + z])
                - (v[p + 6 + z] - v[p + z]) * (v[p + 9 + y] - v[p + 3 + y]);
      }
      Basis.normalize(v, at + NORMAL);
      int normal = at + NORMAL;
      setSpan(
          at + MIDDLE,
          at + THICKNESS,
          Basis.dot(v, normal, v, p),
          Basis.dot(v, normal, v, p + 3),
          Basis.dot(v, normal, v, p + 6),
          Basis.dot(v, normal, v, p + 9));
    }
    return at;
  }

  /** Returns those of some lanes that may come within a distance of a box. */
  int near(int lanes, double[] box, int at, double reach) {
    for (int left = lanes; left != 0; left &= left - 1) {
      int lane = Integer.numberOfTrailingZeros(left);
      if (Basis.squaredGap(values, lane * STRIDE, box, at) > reach * reach
          || gapToSlab(slab(lane), box, at) > reach
          || isFarFromSmallBox(lane * STRIDE, box, at, reach)) {
        lanes ^= 1 << lane;
      }
    }
    return lanes;
  }

  private double gapToSlab(int slab, double[] box, int at) {
    double gap = Math.abs(Basis.dot(values, slab + NORMAL, box, at) - values[slab + MIDDLE]);
    for (int axis = 0; axis < 3; axis++) {
      gap -= Math.abs(values[slab + NORMAL + axis]) * box[at + 3 + axis];
    }
    return gap - values[slab + THICKNESS];
  }

  /**
   * Beside an edge of a large, slanted lane, its box and its slab would let a whole mesh through.
   */
  private boolean isFarFromSmallBox(int lane, double[] box, int at, double reach) {
    double size = values[lane + 3] + values[lane + 4] + values[lane + 5];
    if (size < SMALL * (box[at + 3] + box[at + 4] + box[at + 5])) {
      return false;
    }
    for (int second = 0; second <= 3; second += 3) {
      System.arraycopy(values, lane + POINTS, corners, 0, 3);
      System.arraycopy(values, lane + POINTS + 3 + second, corners, 3, 6);
      nearest.find(corners, box[at], box[at + 1], box[at + 2]);
      double x = nearest.gapX;
      double y = nearest.gapY;
      double z = nearest.gapZ;
      double gap =
          x * box[at] + y * box[at + 1] + z * box[at + 2] - farthest(corners, 0, 9, x, y, z);
      gap -= Math.abs(x) * box[at + 3] + Math.abs(y) * box[at + 4] + Math.abs(z) * box[at + 5];
      if (!(gap > reach * length(x, y, z))) {
        return false;
      }
    }
    return true;
  }

  private static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z + Double.MIN_NORMAL);
  }

  /** Returns whether a lane is surely farther than a distance from one of another block. */
  boolean isApart(int lane, Lanes others, int other, double reach) {
    int at = lane * STRIDE;
    int otherAt = other * STRIDE;
    return Basis.squaredGap(values, at, others.values, otherAt) > reach * reach
        || others.isBeyond(otherAt, values, slab(lane), reach)
        || isBeyond(at, others.values, others.slab(other), reach)
        || isApartAlongCentres(at, others, otherAt, reach);
  }

  /** Returns whether a lane's points all lie more than a distance to one side of a slab. */
  private boolean isBeyond(int at, double[] other, int slab, double reach) {
    double limit = other[slab + THICKNESS] + reach;
    int above = 0;
    for (int p = at + POINTS; p < at + STRIDE; p += 3) {
      double height = Basis.dot(other, slab + NORMAL, values, p) - other[slab + MIDDLE];
      above += (height > limit ? 1 : 0) - (height < -limit ? 1 : 0);
    }
    return Math.abs(above) == LeafLayout.POINTS;
  }

  private boolean isApartAlongCentres(int at, Lanes others, int otherAt, double reach) {
    double x = others.values[otherAt] - values[at];
    double y = others.values[otherAt + 1] - values[at + 1];
    double z = others.values[otherAt + 2] - values[at + 2];
    double gap =
        -farthest(others.values, otherAt + POINTS, otherAt + STRIDE, -x, -y, -z)
            - farthest(values, at + POINTS, at + STRIDE, x, y, z);
    return gap > reach * length(x, y, z);
  }

  /** Returns the greatest dot product of a vector and the points between two indices. */
  private static double farthest(double[] points, int from, int to, double x, double y, double z) {
    double farthest = Double.NEGATIVE_INFINITY;
    for (int p = from; p < to; p += 3) {
      farthest = Math.max(farthest, x * points[p] + y * points[p + 1] + z * points[p + 2]);
    }
    return farthest;
  }
}
