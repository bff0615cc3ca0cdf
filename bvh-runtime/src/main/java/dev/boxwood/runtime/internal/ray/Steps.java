package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.tree.Tree;

/**
 * The steps that every walk is made of, once for each instruction set. They only rule out: what
 * they let through is decided in doubles by code that all kernels share, so every kernel gives the
 * same answer.
 */
public interface Steps {
  /**
   * Pushes the children of a ray's node that it may enter, farthest first. Then does the same for a
   * set of other rays: the loop is in here because a call for each ray would slow a batch, and the
   * first ray comes by itself because looking it up would slow a single ray.
   */
  void boxes(Tree tree, RayState first, RayState[] others, long set);

  /** Notes the slots of a ray's block whose triangles its line may cross, and so for the others. */
  void triangles(Tree tree, RayState first, RayState[] others, long set);

  /** Writes the squared distance from a point to each box of a node. */
  void boxDistances(Tree tree, int node, float x, float y, float z, float[] squares);

  /**
   * Writes the squared distance from a point to the box around each lane of a block, and returns
   * the slots that hold a triangle.
   */
  int laneDistances(Tree tree, int block, float x, float y, float z, float[] squares);
}
