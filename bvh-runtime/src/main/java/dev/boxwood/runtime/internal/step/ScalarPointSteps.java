package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** The twin of {@link VectorPointSteps}, one lane at a time. */
final class ScalarPointSteps implements PointSteps {
  @Override
  public void boxDistances(Tree tree, int reference, float x, float y, float z, float[] squares) {
    long node = tree.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      squares[column] =
          squaredGap(x, tree.side(node, column, 0), tree.side(node, column, 1))
              + squaredGap(y, tree.side(node, column, 2), tree.side(node, column, 3))
              + squaredGap(z, tree.side(node, column, 4), tree.side(node, column, 5));
    }
  }

  @Override
  public int laneDistances(Tree tree, int reference, float x, float y, float z, float[] squares) {
    long block = tree.block(reference);
    int lanes = LeafLayout.lanes(reference);
    long row = Tree.rowBytes(reference);
    for (int lane = 0; lane < lanes; lane++) {
      float sum = 0;
      for (int axis = 0; axis < 3; axis++) {
        long at = block + LeafLayout.coordinateAt(lanes, lane, 0, axis);
        float a = tree.floatAt(at);
        float b = tree.floatAt(at + row);
        float c = tree.floatAt(at + 2 * row);
        float d = tree.floatAt(at + 3 * row);
        float low = Math.min(Math.min(a, b), Math.min(c, d));
        float high = Math.max(Math.max(a, b), Math.max(c, d));
        sum += squaredGap(axis == 0 ? x : axis == 1 ? y : z, low, high);
      }
      squares[lane] = sum;
    }
    return tree.slots(reference);
  }

  private static float squaredGap(float point, float low, float high) {
    float gap = Math.max(0, Math.max(low - point, point - high));
    return gap * gap;
  }
}
