package dev.boxwood.runtime;

import java.util.function.Consumer;

/**
 * Something to query: one mesh, or a scene of placed meshes. Any number of threads may share it.
 */
public sealed interface Traceable permits Bvh, Scene {
  /**
   * Returns a new query object, for one thread at a time. Keep it: it holds the working memory.
   *
   * @throws IllegalStateException if a file that it needs has been closed
   */
  Query newQuery();

  /** Returns the bounds of the triangles that can be hit. */
  Bounds bounds();

  /**
   * Hands over the boxes at one level of the tree, whose nodes have up to eight children, and those
   * of the leaves above that level. Together they cover every triangle. A scene's leaves are its
   * instances.
   *
   * @param depth 0 for the bounds alone, 1 for the root's children, and so on
   * @param visitor gets each box
   * @throws IllegalArgumentException if the depth is negative
   */
  void boxes(int depth, Consumer<Bounds> visitor);
}
