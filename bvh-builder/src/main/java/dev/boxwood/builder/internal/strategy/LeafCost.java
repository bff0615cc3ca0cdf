package dev.boxwood.builder.internal.strategy;

/** The cost model of the surface area heuristic, in steps that each test one block of lanes. */
final class LeafCost {
  /** What one more box in the tree costs: its share of a node step. */
  private static final double SPLIT_STEPS = 0.25;

  /** For a sample of a node, whose counts say nothing of how its blocks will fill. */
  static final LeafCost LINEAR = new LeafCost(1);

  private final int blockLanes;
  private final long reciprocal;

  LeafCost(int blockLanes) {
    this.blockLanes = blockLanes;
    this.reciprocal = Math.ceilDiv(1L << 33, blockLanes);
  }

  /** Returns the cost of some lanes in a box, were they a leaf. */
  double of(double area, int lanes) {
    // Divides by multiplying, since this is the innermost step of every search for a plane.
    return area * (int) ((lanes + blockLanes - 1) * reciprocal >>> 33);
  }

  /** Returns whether two sides with a total cost are better than one leaf. */
  boolean beatsLeaf(double sides, double area, int lanes) {
    return sides + SPLIT_STEPS * area < of(area, lanes);
  }
}
