package dev.boxwood.runtime.internal.kernel;

/**
 * The steps that every walk is made of, once for each instruction set. They only rule out: what
 * they let through is decided in doubles by code that all kernels share, so every kernel gives the
 * same answer.
 */
interface Steps {
  /**
   * For each ray of a set, pushes the children of its node that it may enter, farthest first, and
   * pops its next reference. Returns the rays for which that is not a node.
   */
  void boxes(Tree tree, RayState[] rays, long set);

  /**
   * For each ray of a set, notes the slots of its block whose triangles its line may cross, and
   * moves it past the block. Returns the rays that have such slots.
   */
  void triangles(Tree tree, RayState[] rays, long set);

  /** Writes the squared distance from a point to each box of a node. */
  void boxDistances(Tree tree, int node, float x, float y, float z, float[] squares);

  /** Writes the squared distance from a point to the box around each lane of a block. */
  void laneDistances(Tree tree, int block, float x, float y, float z, float[] squares);
}
