package dev.boxwood.runtime.internal.kernel;

/**
 * The steps that every walk is made of, once for each instruction set. They only rule out: what
 * they let through is decided in doubles by code that all kernels share, so every kernel gives the
 * same answer.
 */
interface Steps {
  /** Pushes the children of a node that a ray may enter, farthest first, and returns the top. */
  int boxes(Tree tree, RayState ray, int node, int top);

  /** Returns the slots of a block whose triangles the ray's line may cross. */
  int triangles(Tree tree, RayState ray, int block);

  /** Writes the squared distance from a point to each box of a node. */
  void boxDistances(Tree tree, int node, float x, float y, float z, float[] squares);

  /** Writes the squared distance from a point to the box around each lane of a block. */
  void laneDistances(Tree tree, int block, float x, float y, float z, float[] squares);
}
