package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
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
    return value(start + ray * columns + column);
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

  /** Aims a state at the boxes of a tree. Returns false if the ray can hit nothing. */
  boolean aim(int ray, Tree tree, RayState state) {
    int at = start + ray * columns;
    double[] line = state.line;
    line[5] = value(at + 5);
    line[4] = value(at + 4);
    line[3] = value(at + 3);
    line[2] = value(at + 2) - tree.originZ;
    line[1] = value(at + 1) - tree.originY;
    line[0] = value(at) - tree.originX;
    state.index = ray;
    return state.aimAtBoxes(get(ray, 6), get(ray, 7));
  }

  /** Writes a ray's line in a mesh's stored coordinates, in which t means the same. */
  void store(int ray, Placement placement, double[] line) {
    placement.storePoint(get(ray, 0), get(ray, 1), get(ray, 2), line);
    placement.storeDirection(get(ray, 3), get(ray, 4), get(ray, 5), line, 3);
  }

  private double value(int at) {
    return floats != null ? floats[at] : doubles[at];
  }
}
