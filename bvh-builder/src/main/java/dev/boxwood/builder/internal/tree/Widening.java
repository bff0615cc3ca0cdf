package dev.boxwood.builder.internal.tree;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.runtime.internal.parallel.Parallel;

/**
 * Collapses a binary tree into the 8-wide tree with the least area of nodes, by dynamic programming
 * (Ylitie, Karras and Laine, 2017). Leaves and rigid n-way nodes are kept.
 */
public final class Widening {
  private static final WideNode[] NO_CHILDREN = {};
  private static final int[] NO_LANES = {};
  private static final double[] LEAF_COSTS = new double[WIDTH + 1];

  /** Bits of {@link Node#shares} for each number of columns: how many go to the left child. */
  private static final int SHARE_BITS = 3;

  private final Pairs pairs;

  private Widening(Pairs pairs) {
    this.pairs = pairs;
  }

  /** Returns the root, which is a node even if the tree is one leaf. */
  public static WideNode widen(Node root, Pairs pairs) {
    Widening widening = new Widening(pairs);
    widening.plan(root);
    WideNode wide = widening.convert(root, 0);
    return wide.isLeaf() ? new WideNode(root, 0, new WideNode[] {wide}, NO_LANES) : wide;
  }

  /** Returns the least cost of a subtree for each number of columns that it may fill. */
  private double[] plan(Node node) {
    if (node.isLeaf()) {
      return LEAF_COSTS;
    }
    if (node.height < Node.TASK_HEIGHT) {
      return combine(node, plan(node.left), plan(node.right));
    }
    double[][] costs = new double[2][];
    Parallel.forEach(2, side -> costs[side] = plan(side == 0 ? node.left : node.right));
    return combine(node, costs[0], costs[1]);
  }

  private static double[] combine(Node node, double[] left, double[] right) {
    double[] costs = new double[WIDTH + 1];
    int shares = 0;
    for (int columns = 2; columns <= WIDTH; columns++) {
      // Costs are positive, so their bits order as they do, and the low ones can carry the share.
      long best = Long.MAX_VALUE;
      for (int share = 1; share < columns; share++) {
        long bits = Double.doubleToRawLongBits(left[share] + right[columns - share]);
        best = Math.min(best, (bits & -WIDTH) | share);
      }
      costs[columns] = Double.longBitsToDouble(best & -WIDTH);
      shares |= (int) (best & (WIDTH - 1)) << (SHARE_BITS * columns);
    }
    // The place for one column holds the share that applies if this becomes a node.
    shares |= share(shares, WIDTH) << SHARE_BITS;
    boolean mayBeNode = !(node.rigid && node.joint);
    boolean mustBeNode = node.rigid && !node.joint;
    double asNode = mayBeNode ? node.area() + costs[WIDTH] : Double.POSITIVE_INFINITY;
    costs[1] = asNode;
    for (int columns = 2; columns <= WIDTH; columns++) {
      if (mustBeNode || asNode < costs[columns]) {
        costs[columns] = asNode;
        shares &= ~((WIDTH - 1) << (SHARE_BITS * columns));
      }
    }
    node.shares = shares;
    return costs;
  }

  private static int share(int shares, int columns) {
    return shares >>> (SHARE_BITS * columns) & (WIDTH - 1);
  }

  private WideNode convert(Node node, int depth) {
    if (node.isLeaf()) {
      return new WideNode(node, depth, NO_CHILDREN, pairs.lanes(node.items));
    }
    Columns columns = new Columns();
    columns.open(node, depth, WIDTH, share(node.shares, 1));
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
      int leftShare = columns == 1 ? 0 : share(node.shares, columns);
      if (leftShare > 0) {
        open(node, depth, columns, leftShare);
      } else {
        nodes[count] = node;
        depths[count++] = depth;
      }
    }
  }
}
