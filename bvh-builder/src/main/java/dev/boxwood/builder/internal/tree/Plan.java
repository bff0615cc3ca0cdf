package dev.boxwood.builder.internal.tree;

import static dev.boxwood.proto.LeafLayout.LANES;
import static dev.boxwood.proto.NodeLayout.WIDTH;

import java.util.Arrays;

/**
 * The cheapest way to store a binary subtree in each number of its wide parent's columns, by the
 * dynamic programming of Ylitie, Karras and Laine (2017). A cost is in box steps, times the {@link
 * Traffic} of the boxes that take them.
 */
final class Plan {
  /** A block costs one box step and this for each lane, by which packets and narrow kernels pay. */
  private static final double LANE = 0.2;

  private static final double EXACT_TEST = 3;
  private static final int SHARE_BITS = 3;

  /** By the number of columns, from 1. */
  private final double[] costs = new double[WIDTH + 1];

  private final int lanes;
  private final int triangles;

  /** The area of the triangles. For a leaf of several lanes it is a guess, which spares a fetch. */
  private final double cover;

  Plan(Node leaf, double rays, Pairs pairs) {
    double area = leaf.area();
    lanes = leaf.items.length;
    triangles = leaf.triangles();
    cover = lanes == 1 ? Math.min(area, pairs.area(leaf.items[0])) : area / 2;
    Arrays.fill(costs, asLeaf(leaf, rays));
  }

  /** Plans a parent, and writes the choices into its {@link Node#shares}. */
  Plan(Node node, double rays, Plan left, Plan right, int leafSize) {
    lanes = left.lanes + right.lanes;
    triangles = left.triangles + right.triangles;
    cover = left.cover + right.cover;
    int shares = 0;
    for (int columns = 2; columns <= WIDTH; columns++) {
      // Costs are positive, so their bits order as they do, and the low ones can carry the share.
      long best = Long.MAX_VALUE;
      for (int share = 1; share < columns; share++) {
        long bits = Double.doubleToRawLongBits(left.costs[share] + right.costs[columns - share]);
        best = Math.min(best, (bits & -WIDTH) | share);
      }
      costs[columns] = Double.longBitsToDouble(best & -WIDTH);
      shares |= (int) (best & (WIDTH - 1)) << (SHARE_BITS * columns);
    }
    costs[1] = node.rigid && node.joint ? Double.POSITIVE_INFINITY : rays + costs[WIDTH];
    if (!node.rigid && lanes <= LANES && triangles <= leafSize && asLeaf(node, rays) < costs[1]) {
      costs[1] = asLeaf(node, rays);
    } else {
      shares |= share(shares, WIDTH) << SHARE_BITS;
    }
    boolean mustBeNode = node.rigid && !node.joint;
    for (int columns = 2; columns <= WIDTH; columns++) {
      if (mustBeNode || costs[1] < costs[columns]) {
        costs[columns] = costs[1];
        shares &= ~((WIDTH - 1) << (SHARE_BITS * columns));
      }
    }
    node.shares = shares;
  }

  /**
   * Returns how many of some columns go to a node's left child, or 0 if the node takes just one.
   * For one column that is the share within the wide node that it becomes, or 0 for a leaf.
   */
  static int leftShare(Node node, int columns) {
    return share(node.shares, columns);
  }

  private static int share(int shares, int columns) {
    return shares >>> (SHARE_BITS * columns) & (WIDTH - 1);
  }

  /**
   * Each triangle that a ray crosses in a leaf gets an exact test, where in leaves apart the first
   * would hide the rest. Triangles with more area than their box must lie behind each other.
   */
  private double asLeaf(Node node, double rays) {
    return rays * (Math.ceilDiv(lanes, LANES) + LANE * lanes)
        + EXACT_TEST * Math.max(0, cover - node.area());
  }
}
