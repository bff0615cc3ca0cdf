package dev.boxwood.builder.internal.mesh;

import org.jspecify.annotations.Nullable;

/**
 * Faces that wait for the mesh to be finished, few enough to be one thread's task.
 *
 * @param sizes the corners of each face, or null if all are triangles
 * @param normals the number that each corner names, or none; null if it is its vertex's
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Batch(
    Piece piece,
    int firstFace,
    int firstTriangle,
    int @Nullable [] sizes,
    int[] vertices,
    int @Nullable [] normals,
    int @Nullable [] texcoords) {

  /** The stretch of one of the mesh's lists that a piece's faces count from. */
  static final class Span {
    final int first;
    int count;

    Span(int first) {
      this.first = first;
    }

    void grow(int more, String things) {
      count = Limits.sum(first + count, more, Limits.VERTICES, things) - first;
    }

    Span next() {
      return new Span(first + count);
    }
  }

  record Piece(Span vertices, Span normals, Span texcoords) {}

  int size(int face) {
    return sizes == null ? 3 : sizes[face];
  }

  int faceCount() {
    return sizes == null ? vertices.length / 3 : sizes.length;
  }
}
