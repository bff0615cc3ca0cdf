package dev.boxwood.runtime.internal.step;

import dev.boxwood.runtime.internal.tree.Tree;

/**
 * The steps that a point or a moving shape takes through a tree, once for each instruction set.
 * Each writes eight {@linkplain Probe keys}, from a place in an array on.
 */
public interface PointSteps {
  /** Measures the boxes of a node. An unused column may get any key. */
  void boxes(Tree tree, int node, Probe probe, int[] keys, int at);

  /** Measures the lanes of a block. An unused lane gets {@link Probe#NEVER}. */
  void lanes(Tree tree, int block, Probe probe, int[] keys, int at);
}
