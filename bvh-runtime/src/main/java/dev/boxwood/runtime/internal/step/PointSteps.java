package dev.boxwood.runtime.internal.step;

import dev.boxwood.runtime.internal.tree.Tree;

/** The steps that a point takes through a tree, once for each instruction set. */
public interface PointSteps {
  /** Writes the squared distance from a point to each box of a node. */
  void boxDistances(Tree tree, int node, float x, float y, float z, float[] squares);

  /**
   * Writes the squared distance from a point to the box around each lane of a block, and returns
   * the slots that hold a triangle.
   */
  int laneDistances(Tree tree, int block, float x, float y, float z, float[] squares);
}
