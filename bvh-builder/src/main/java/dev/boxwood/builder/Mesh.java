package dev.boxwood.builder;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Points;
import java.util.List;

/**
 * Triangles that are ready to bake. A mesh is immutable, so it can be baked many times and from
 * many threads.
 *
 * <p>Faces are numbered from 0 in the source's order. A face of {@code n} corners becomes {@code n
 * - 2} triangles. A triangle with no area keeps its number and is never hit.
 */
public final class Mesh {
  private final MeshData data;

  private Mesh(MeshData data) {
    this.data = data;
  }

  /**
   * Copies a mesh from arrays. Each triangle is a face.
   *
   * @param xyz three coordinates for each vertex
   * @param triangles three vertex numbers, counted from 0, for each triangle
   * @throws IllegalArgumentException if a length is not a multiple of 3, a vertex number is out of
   *     range, a used position is not finite, or no triangle has an area
   */
  public static Mesh of(float[] xyz, int[] triangles) {
    return new Mesh(MeshData.of(Points.wrap(xyz), triangles.clone()));
  }

  /**
   * Copies as {@link #of(float[], int[])} does. A mesh that lies far from zero for its size keeps
   * its precision.
   */
  public static Mesh of(double[] xyz, int[] triangles) {
    return new Mesh(MeshData.of(Points.wrap(xyz), triangles.clone()));
  }

  /** Returns the number of triangles, those with no area included. */
  public int triangleCount() {
    return data.triangleCount();
  }

  /** Returns the number of faces, those with no area included. */
  public int faceCount() {
    return data.faceCount;
  }

  /** Returns one line for each kind of thing in the source that was skipped, dropped or missing. */
  public List<String> warnings() {
    return List.copyOf(data.warnings);
  }

  MeshData data() {
    return data;
  }
}
