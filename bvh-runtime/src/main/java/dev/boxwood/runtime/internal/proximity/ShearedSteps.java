package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.step.Probe;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Shows other steps each node and block of a sheared mesh along the world's axes. Along its own,
 * distances are so poorly bounded that a search would cover many times the surface that it needs.
 */
final class ShearedSteps implements PointSteps {
  private static final int WIDTH = NodeLayout.WIDTH;
  private static final int LEAF_BYTES = LeafLayout.bytes(LeafLayout.LANES) + LeafLayout.TAIL_BYTES;

  /** As a file pads its boxes, for the steps' rounding. */
  private static final double PADDING = 0x1p-20;

  private final MemorySegment memory = Arena.ofAuto().allocate(NodeLayout.BYTES + LEAF_BYTES, 64);

  /** One node and one block. */
  private final Tree shown =
      new Tree(
          "sheared",
          memory,
          new Tree.Span(0, NodeLayout.BYTES),
          new Tree.Span(NodeLayout.BYTES, LEAF_BYTES),
          1,
          new double[3],
          null);

  private final float[] rows = new float[3 * LeafLayout.POINTS * LeafLayout.LANES];
  private final double[] linear = new double[9];
  private @Nullable PointSteps steps;

  /** Takes the steps to show, and a placement whose lengths they get times a scale. */
  PointSteps around(PointSteps next, Placement placement, double scale) {
    steps = next;
    for (int i = 0; i < linear.length; i++) {
      linear[i] = scale * placement.linear(i / 3, i % 3);
    }
    return this;
  }

  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long node = tree.node(reference);
    for (int column = 0; column < WIDTH; column++) {
      double x = tree.side(node, column, 0);
      double y = tree.side(node, column, 2);
      double z = tree.side(node, column, 4);
      double halfX = (tree.side(node, column, 1) - x) / 2;
      double halfY = (tree.side(node, column, 3) - y) / 2;
      double halfZ = (tree.side(node, column, 5) - z) / 2;
      for (int axis = 0; axis < 3; axis++) {
        double a = linear[3 * axis];
        double b = linear[3 * axis + 1];
        double c = linear[3 * axis + 2];
        double middle = a * (x + halfX) + b * (y + halfY) + c * (z + halfZ);
        double half = Math.abs(a) * halfX + Math.abs(b) * halfY + Math.abs(c) * halfZ;
        half += PADDING * (Math.abs(middle) + half);
        rows[2 * axis * WIDTH + column] = (float) (middle - half);
        rows[(2 * axis + 1) * WIDTH + column] = (float) (middle + half);
      }
    }
    MemorySegment.copy(rows, 0, memory, Tree.FLOAT, 0, 6 * WIDTH);
    try {
      Objects.requireNonNull(steps).boxes(shown, 0, probe, keys, at);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  @Override
  public void lanes(Tree tree, int block, Probe probe, int[] keys, int at) {
    long first = tree.block(block) + LeafLayout.ROWS;
    int points = LeafLayout.POINTS * LeafLayout.lanes(block);
    for (int point = 0; point < points; point++) {
      double x = tree.floatAt(first + 4L * point);
      double y = tree.floatAt(first + 4L * (points + point));
      double z = tree.floatAt(first + 4L * (2 * points + point));
      rows[point] = (float) (linear[0] * x + linear[1] * y + linear[2] * z);
      rows[points + point] = (float) (linear[3] * x + linear[4] * y + linear[5] * z);
      rows[2 * points + point] = (float) (linear[6] * x + linear[7] * y + linear[8] * z);
    }
    memory.set(Tree.INT, NodeLayout.BYTES, tree.slots(block));
    MemorySegment.copy(rows, 0, memory, Tree.FLOAT, NodeLayout.BYTES + LeafLayout.ROWS, 3 * points);
    try {
      Objects.requireNonNull(steps)
          .lanes(shown, LeafLayout.reference(0, LeafLayout.lanes(block)), probe, keys, at);
    } finally {
      Reference.reachabilityFence(this);
    }
  }
}
