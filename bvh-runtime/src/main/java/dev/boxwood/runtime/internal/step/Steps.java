package dev.boxwood.runtime.internal.step;

import dev.boxwood.runtime.internal.tree.Tree;

/**
 * The steps that rays take through a tree, once for each instruction set. They only say what is
 * sure in floats. The rest is decided in doubles by code that all kernels share, so every kernel
 * gives the same answer.
 *
 * <p>Most take a set of rays that is not empty, because a call for each ray would slow a batch.
 */
public interface Steps {
  /** Replaces each ray's node by the children that it may enter, and moves it to the nearest. */
  void boxes(Tree tree, Flight flight, long set);

  /** Takes box steps for a flight's first ray, until it leaves the nodes or has taken so many. */
  void descend(Tree tree, Flight flight, int most);

  /** Notes the slots of each ray's block that it may hit. */
  void triangles(Tree tree, Flight flight, long set);

  /** Drops from each ray's stack what lies beyond its end. */
  void dropBeyond(Flight flight, long set);

  /** Finds the rays of a flight that are at nodes, and those at leaves. */
  void sort(Flight flight);
}
