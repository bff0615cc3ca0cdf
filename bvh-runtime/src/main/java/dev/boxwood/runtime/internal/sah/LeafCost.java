package dev.boxwood.runtime.internal.sah;

/** The cost model of the surface area heuristic, in steps that each test one block of lanes. */
public final class LeafCost {
  /** For a sample of a node, whose counts say nothing of how its blocks will fill. */
  public static final LeafCost BY_LANE = new LeafCost(1, false);

  /** What one more box in the tree costs: its share of a node step. */
  private static final double SPLIT_STEPS = 0.25;

  private final int blockLanes;
  private final long reciprocal;
  private final boolean sublinear;

  /**
   * Makes a model for blocks of some lanes.
   *
   * @param sublinear whether n blocks take n^0.75 steps and not n. That is slower to work out, but
   *     nearer the truth, since they will become a subtree that a ray visits only in part.
   */
  public LeafCost(int blockLanes, boolean sublinear) {
    this.blockLanes = blockLanes;
    this.reciprocal = Math.ceilDiv(1L << 33, blockLanes);
    this.sublinear = sublinear;
  }

  /** Returns the cost of some lanes in a box. */
  public double of(double area, int lanes) {
    // Divides by multiplying, since this is the innermost step of every search for a plane.
    double blocks = (int) (((lanes + blockLanes - 1) * reciprocal) >>> 33);
    return area * (sublinear ? Math.sqrt(blocks * Math.sqrt(blocks)) : blocks);
  }

  /** Returns what two sides must together cost less than, to be better than one leaf. */
  public double toBeatLeaf(double area, int lanes) {
    return area * (Math.ceilDiv(lanes, blockLanes) - SPLIT_STEPS);
  }
}
