package dev.boxwood.builder;

import de.javagl.obj.Mtl;
import de.javagl.obj.Obj;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Points;
import dev.boxwood.builder.internal.obj.ObjConverter;
import dev.boxwood.builder.internal.obj.ObjFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Triangles that are ready to bake. A mesh is immutable, so it can be baked many times and from
 * many threads.
 *
 * <p>Faces are numbered from 0 in the source's order. A face of {@code n} corners becomes {@code n
 * - 2} triangles. A triangle with no area keeps its number and is never hit, unless it seals a
 * crack between its neighbours.
 */
public final class Mesh {
  private final MeshData data;

  private Mesh(MeshData data) {
    this.data = data;
  }

  /**
   * Reads an OBJ file, plain or gzipped, and the MTL files that it names, on all processors.
   *
   * @throws MeshException if the file is not OBJ, has broken geometry or no face with an area, or
   *     is past a limit
   * @throws IOException if the file cannot be read
   */
  public static Mesh read(Path obj) throws IOException {
    return read(obj, Runtime.getRuntime().availableProcessors(), Progress.NONE);
  }

  /**
   * Reads as {@link #read(Path)} does, on at most {@code threads} threads. The result does not
   * depend on their number. Progress counts the bytes of the file.
   *
   * @throws IllegalArgumentException if {@code threads} is not positive
   */
  public static Mesh read(Path obj, int threads, Progress progress) throws IOException {
    if (threads < 1) {
      throw new IllegalArgumentException(
          "the number of threads must be at least 1, not " + threads);
    }
    return new Mesh(ObjFile.read(obj, threads, progress));
  }

  /**
   * Copies the faces, normals, texture coordinates, groups and material names of an {@code Obj}.
   * Every material gets the default properties.
   *
   * @throws IllegalArgumentException if the geometry is broken or no face has an area
   */
  public static Mesh of(Obj obj) {
    return of(obj, List.of());
  }

  /** Copies as {@link #of(Obj)} does, and takes properties from the materials of the same name. */
  public static Mesh of(Obj obj, List<? extends Mtl> materials) {
    return new Mesh(ObjConverter.convert(obj, materials));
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
  public int triangles() {
    return data.triangleCount();
  }

  /** Returns the number of faces, those with no area included. */
  public int faces() {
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
