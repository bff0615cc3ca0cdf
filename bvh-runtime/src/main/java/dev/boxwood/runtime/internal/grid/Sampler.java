package dev.boxwood.runtime.internal.grid;

import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Grid.Value;
import dev.boxwood.runtime.internal.inside.WindingWalk;
import dev.boxwood.runtime.internal.proximity.PointWalk;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;

/** One thread's work on a grid, a bundle of rows at a time. No bundle depends on another. */
public final class Sampler {
  /** The rows along each side of a bundle. */
  private static final int SIDE = 8;

  /** The points along each side of a cube that is measured together. */
  private static final int CUBE = 4;

  /** Four times what one long open edge can bend the winding number by, between two points. */
  private static final double SURE = 0.1;

  private final WindingWalk winding;
  private final FittedTree tree;
  private final DistanceWalk distances;

  public Sampler(Geometry geometry, Sight sight, WindingWalk winding, PointWalk points) {
    this.winding = winding;
    tree = new FittedTree(geometry, sight);
    distances = new DistanceWalk(geometry, tree, points);
  }

  public static int bundles(Grid grid) {
    return Math.ceilDiv(grid.countX(), SIDE) * Math.ceilDiv(grid.countY(), SIDE);
  }

  /** Writes the values of one bundle. So many threads share the heap. */
  public void sample(Grid grid, Value value, int bundle, int threads, float[] values) {
    int across = Math.ceilDiv(grid.countY(), SIDE);
    int firstX = bundle / across * SIDE;
    int firstY = bundle % across * SIDE;
    int countX = Math.min(SIDE, grid.countX() - firstX);
    int countY = Math.min(SIDE, grid.countY() - firstY);
    if (value == Value.DISTANCE || value == Value.SIGNED_DISTANCE) {
      tree.refresh(threads);
      distances.forget();
      for (int k = 0; k < grid.countZ(); k += CUBE) {
        for (int i = firstX; i < firstX + countX; i += CUBE) {
          for (int j = firstY; j < firstY + countY; j += CUBE) {
            measure(grid, i, j, k, values);
          }
        }
      }
    }
    for (int row = 0; row < countX * countY && value != Value.DISTANCE; row++) {
      wind(grid, value, firstX + row / countY, firstY + row % countY, values);
    }
  }

  private void measure(Grid grid, int firstX, int firstY, int firstZ, float[] values) {
    double spacing = grid.spacing();
    double middle = (CUBE - 1) / 2.0;
    distances.enter(
        grid.originX() + (firstX + middle) * spacing,
        grid.originY() + (firstY + middle) * spacing,
        grid.originZ() + (firstZ + middle) * spacing,
        middle * spacing);
    for (int step = 0; step < CUBE * CUBE * CUBE; step++) {
      int i = firstX + toAndFro(step / (CUBE * CUBE));
      int j = firstY + toAndFro(step / CUBE);
      int k = firstZ + toAndFro(step);
      if (i < grid.countX() && j < grid.countY() && k < grid.countZ()) {
        values[(i * grid.countY() + j) * grid.countZ() + k] =
            (float)
                distances.from(
                    grid.originX() + i * spacing,
                    grid.originY() + j * spacing,
                    grid.originZ() + k * spacing);
      }
    }
  }

  /** Counts up across a cube and down again, so that each point is next to the last. */
  private static int toAndFro(int step) {
    return step / CUBE % 2 == 0 ? step % CUBE : CUBE - 1 - step % CUBE;
  }

  private void wind(Grid grid, Value value, int i, int j, float[] values) {
    double spacing = grid.spacing();
    int count = grid.countZ();
    winding.trace(
        grid.originX() + i * spacing, grid.originY() + j * spacing, grid.originZ(), spacing, count);
    int row = (i * grid.countY() + j) * count;
    if (value == Value.SIGNED_DISTANCE) {
      sign(values, row, count, spacing);
      return;
    }
    for (int k = 0; k < count; k++) {
      values[row + k] =
          value == Value.INSIDE ? (winding.contains(k) ? 1 : 0) : (float) winding.number(k);
    }
  }

  /**
   * Gives a row's distances their signs. Away from the surface the winding number is harmonic, so
   * between two points that are nearer to each other than to the surface it strays little from a
   * straight line. If both are well to one side of a half, so are the points between.
   */
  private void sign(float[] values, int row, int count, double spacing) {
    boolean wasInside = false;
    boolean wasSure = false;
    for (int last = -1, next; last < count - 1; last = next) {
      next = last + 1;
      while (wasSure
          && next < count - 1
          && (next + 1 - last) * spacing <= Math.abs(values[row + last])
          && (next + 1 - last) * spacing <= values[row + next + 1]) {
        next++;
      }
      boolean inside = winding.contains(next);
      boolean sure = winding.margin() > SURE;
      for (int k = last + 1; k <= next; k++) {
        boolean known = k == next || (sure && inside == wasInside);
        if (known ? inside : winding.contains(k)) {
          values[row + k] = 0 - values[row + k];
        }
      }
      wasInside = inside;
      wasSure = sure;
    }
  }
}
