package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** The twin of {@link VectorPointSteps}, one lane at a time. It measures a lane by its box. */
final class ScalarPointSteps implements PointSteps {
  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long node = tree.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      float x = gap(probe.x, probe.scaleX, tree.side(node, column, 0), tree.side(node, column, 1));
      float y = gap(probe.y, probe.scaleY, tree.side(node, column, 2), tree.side(node, column, 3));
      float z = gap(probe.z, probe.scaleZ, tree.side(node, column, 4), tree.side(node, column, 5));
      keys[at + column] = Probe.key(x * x + y * y + z * z, column);
    }
  }

  @Override
  public void lanes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long rows = tree.block(reference) + LeafLayout.ROWS;
    long row = Tree.rowBytes(reference);
    for (int lane = 0; lane < LeafLayout.LANES; lane++) {
      if (lane < LeafLayout.lanes(reference)) {
        long first = rows + lane * 4L;
        float x = gap(probe.x, probe.scaleX, tree, first, row);
        float y = gap(probe.y, probe.scaleY, tree, first + 4 * row, row);
        float z = gap(probe.z, probe.scaleZ, tree, first + 8 * row, row);
        keys[at + lane] = Probe.key(x * x + y * y + z * z, lane);
      } else {
        keys[at + lane] = Probe.NEVER;
      }
    }
  }

  private static float gap(float point, float scale, Tree tree, long first, long row) {
    return gap(point, scale, least(tree, first, row, 1), -least(tree, first, row, -1));
  }

  private static float gap(float point, float scale, float low, float high) {
    return positive(low * scale - point) + positive(point - high * scale);
  }

  /** Returns the least of one coordinate of a lane's four points, each times a scale. */
  static float least(Tree tree, long first, long row, float scale) {
    return Math.min(
        Math.min(tree.floatAt(first) * scale, tree.floatAt(first + row) * scale),
        Math.min(tree.floatAt(first + 2 * row) * scale, tree.floatAt(first + 3 * row) * scale));
  }

  /** The maximum with zero, without Java's rules for NaN. */
  static float positive(float value) {
    return 0.5f * (value + Math.abs(value));
  }
}
