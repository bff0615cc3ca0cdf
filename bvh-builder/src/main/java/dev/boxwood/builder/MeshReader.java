package dev.boxwood.builder;

import java.io.IOException;

/**
 * Reads one file format. {@link Mesh#read} finds readers as {@linkplain java.util.ServiceLoader
 * services}, and asks them before its own. One instance serves all threads.
 */
public interface MeshReader {
  /** Returns whether a file has this format, judged by its {@link MeshSource#head() head}. */
  boolean recognizes(MeshSource source);

  /**
   * Reads the source's stream, and makes the mesh with a {@link MeshBuilder}.
   *
   * @throws MeshException if the file is not a usable mesh
   */
  Mesh read(MeshSource source) throws IOException;

  /**
   * Calls {@link MeshSource#dependOn} for the same files as {@link #read} would, in the same order.
   * {@link Baker#isCurrent} uses this, so it should not decode geometry.
   */
  default void findDependencies(MeshSource source) throws IOException {}
}
