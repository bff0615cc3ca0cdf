package dev.boxwood.runtime;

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
}
