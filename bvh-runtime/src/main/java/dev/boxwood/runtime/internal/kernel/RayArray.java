package dev.boxwood.runtime.internal.kernel;

import org.jspecify.annotations.Nullable;

/** Rays in a caller's array of floats or of doubles, in rows of 6 or 8 columns. */
public final class RayArray {
  final float @Nullable [] floats;
  final double[] doubles;
  final int start;
  final int columns;
  public final int count;

  public RayArray(float @Nullable [] floats, double[] doubles, int start, int columns, int count) {
    this.floats = floats;
    this.doubles = doubles;
    this.start = start;
    this.columns = columns;
    this.count = count;
  }

  public RayArray slice(int from, int count) {
    return new RayArray(floats, doubles, start + from * columns, columns, count);
  }

  /** Returns one of a ray's eight values; a missing interval is from 0 to infinity. */
  public double get(int ray, int column) {
    if (column >= columns) {
      return column == 6 ? 0 : Double.POSITIVE_INFINITY;
    }
    int at = start + ray * columns + column;
    return floats != null ? floats[at] : doubles[at];
  }

  /** Copies the eight values of a ray, or the first six if the rows have no more. */
  public void set(int ray, double[] values) {
    int at = start + ray * columns;
    for (int column = 0; column < columns; column++) {
      if (floats != null) {
        floats[at + column] = (float) values[column];
      } else {
        doubles[at + column] = values[column];
      }
    }
  }

  /** Starts a ray on a tree. Returns false if it can hit nothing. */
  boolean aim(int ray, Tree tree, RayState state) {
    load(ray, tree, state);
    return state.aim(tree.reach, get(ray, 6), get(ray, 7));
  }

  void load(int ray, Tree tree, RayState state) {
    double[] line = state.line;
    int at = start + ray * columns;
    float[] floats = this.floats;
    if (floats != null) {
      line[5] = floats[at + 5];
      line[0] = floats[at] - tree.originX;
      line[1] = floats[at + 1] - tree.originY;
      line[2] = floats[at + 2] - tree.originZ;
      line[3] = floats[at + 3];
      line[4] = floats[at + 4];
    } else {
      line[5] = doubles[at + 5];
      line[0] = doubles[at] - tree.originX;
      line[1] = doubles[at + 1] - tree.originY;
      line[2] = doubles[at + 2] - tree.originZ;
      line[3] = doubles[at + 3];
      line[4] = doubles[at + 4];
    }
    state.index = ray;
  }
}
