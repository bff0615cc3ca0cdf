package dev.boxwood.runtime.internal.grid;

import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Grid.Value;
import dev.boxwood.runtime.internal.inside.WindingWalk;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;

/** One thread's work on a grid, a bundle of rows at a time. No bundle depends on another. */
public final class Sampler {
  /** The rows along each side of a bundle. */
  private static final int SIDE = 8;

  private final WindingWalk winding;
  private final FittedTree tree;
  private final DistanceWalk distances;

  public Sampler(Geometry geometry, Sight sight, WindingWalk winding) {
    this.winding = winding;
    tree = new FittedTree(geometry, sight);
    distances = new DistanceWalk(geometry, tree);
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
      for (int k = 0; k < grid.countZ(); k++) {
        measure(grid, firstX, countX, firstY, countY, k, values);
      }
    }
    for (int row = 0; row < countX * countY && value != Value.DISTANCE; row++) {
      wind(grid, value, firstX + row / countY, firstY + row % countY, values);
    }
  }

  /** Goes to and fro through one layer of a bundle, so that each point is next to the last. */
  private void measure(
      Grid grid, int firstX, int countX, int firstY, int countY, int k, float[] values) {
    int count = countX * countY;
    for (int step = 0; step < count; step++) {
      int place = k % 2 == 0 ? step : count - 1 - step;
      int line = place / countY;
      int i = firstX + line;
      int j = firstY + (line % 2 == 0 ? place % countY : countY - 1 - place % countY);
      values[(i * grid.countY() + j) * grid.countZ() + k] =
          (float)
              distances.from(
                  grid.originX() + i * grid.spacing(),
                  grid.originY() + j * grid.spacing(),
                  grid.originZ() + k * grid.spacing());
    }
  }

  private void wind(Grid grid, Value value, int i, int j, float[] values) {
    double spacing = grid.spacing();
    int count = grid.countZ();
    winding.trace(
        grid.originX() + i * spacing, grid.originY() + j * spacing, grid.originZ(), spacing, count);
    for (int k = 0, at = (i * grid.countY() + j) * count; k < count; k++, at++) {
      if (value == Value.WINDING_NUMBER) {
        values[at] = (float) winding.number(k);
      } else if (winding.contains(k)) {
        values[at] = value == Value.INSIDE ? 1 : 0 - values[at];
      } else if (value == Value.INSIDE) {
        values[at] = 0;
      }
    }
  }
}
