package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.mesh.Polygons;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a stretch of statements holds. Its lines count from 0 at its own start.
 *
 * <p>A corner's reference is an index into the whole file's list, {@link Polygons#ABSENT}, {@link
 * #DAMAGED}, or {@link #RELATIVE} plus an offset from the block's own first element.
 */
final class Block {
  static final int DAMAGED = -2;
  static final int RELATIVE = -(1 << 30);

  /** Faces, and the names that change just before them. An empty name is none. */
  record Run(
      @Nullable String object, @Nullable String group, @Nullable String material, Polygons faces) {}

  double[] positions = {};
  float[] normals = {};
  float[] texcoords = {};
  int[] vertexLines = {};
  int[] faceLines = {};
  final List<Run> runs = new ArrayList<>();
  final LibraryNames libraries = new LibraryNames();
  final Skipped skipped = new Skipped();
  boolean hasRelativeReferences;
  int lines;

  /** Why scanning stopped, on the line after {@link #lines} line endings. */
  @Nullable String fault;

  /** Turns relative references into indices, given how many came before the block. */
  static void resolve(int[] references, int base) {
    for (int i = 0; i < references.length; i++) {
      if (references[i] < DAMAGED) {
        int index = references[i] - RELATIVE + base;
        references[i] = index < 0 ? DAMAGED : index;
      }
    }
  }
}
