package dev.boxwood.builder.internal.tree;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.Arrays;
import java.util.List;

/**
 * Collapses a binary tree into the 8-wide tree that its {@link Plan} finds cheapest. Small leaves
 * may be joined, and rigid n-way nodes are kept.
 */
public final class Widening {
  private static final WideNode[] NO_CHILDREN = {};
  private static final int[] NO_LANES = {};

  private final Pairs pairs;
  private final int leafSize;
  private final Traffic traffic;

  private Widening(Node root, Job job) {
    traffic = Traffic.in(root, job);
    pairs = job.pairs();
    leafSize = job.stop().leafSize();
  }

  /** Returns the root, which is a node even if the tree is one leaf. */
  public static WideNode widen(Node root, Job job) {
    Widening widening = new Widening(root, job);
    widening.plan(root);
    WideNode wide = widening.convert(root, 0);
    return wide.isLeaf() ? new WideNode(root, 0, new WideNode[] {wide}, NO_LANES) : wide;
  }

  private Plan plan(Node node) {
    if (node.isLeaf()) {
      return new Plan(node, traffic.of(node), pairs);
    }
    if (node.height < Node.TASK_HEIGHT) {
      return new Plan(node, traffic.of(node), plan(node.left), plan(node.right), leafSize);
    }
    Plan[] sides = new Plan[2];
    Parallel.forEach(2, side -> sides[side] = plan(side == 0 ? node.left : node.right));
    return new Plan(node, traffic.of(node), sides[0], sides[1], leafSize);
  }

  private WideNode convert(Node node, int depth) {
    if (node.isLeaf()) {
      return new WideNode(node, depth, NO_CHILDREN, pairs.lanes(node.items));
    }
    if (Plan.leftShare(node, 1) == 0) {
      // Pieces of one cut triangle may meet again.
      int[] items = Arrays.stream(Node.merge(List.of(node)).items).distinct().toArray();
      return new WideNode(node, depth, NO_CHILDREN, pairs.lanes(items));
    }
    Columns columns = new Columns();
    columns.open(node, depth, WIDTH, Plan.leftShare(node, 1));
    WideNode[] children = new WideNode[columns.count];
    if (node.height < Node.TASK_HEIGHT) {
      for (int i = 0; i < children.length; i++) {
        children[i] = convert(columns.nodes[i], columns.depths[i]);
      }
    } else {
      Parallel.forEach(
          children.length, i -> children[i] = convert(columns.nodes[i], columns.depths[i]));
    }
    return new WideNode(node, depth, children, NO_LANES);
  }

  /** The binary nodes that become the children of one wide node. */
  private static final class Columns {
    final Node[] nodes = new Node[WIDTH];
    final int[] depths = new int[WIDTH];
    int count;

    void open(Node node, int depth, int columns, int leftShare) {
      add(node.left, depth + node.ownLevels(), leftShare);
      add(node.right, depth + node.ownLevels(), columns - leftShare);
    }

    private void add(Node node, int depth, int columns) {
      int leftShare = columns == 1 ? 0 : Plan.leftShare(node, columns);
      if (leftShare > 0) {
        open(node, depth, columns, leftShare);
      } else {
        nodes[count] = node;
        depths[count++] = depth;
      }
    }
  }
}
