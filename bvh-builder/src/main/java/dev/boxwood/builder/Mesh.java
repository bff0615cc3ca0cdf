package dev.boxwood.builder;

import de.javagl.obj.Mtl;
import de.javagl.obj.Obj;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.obj.ObjConverter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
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
  private final List<Path> sourceFiles;
  private final byte[] sourceDigest;

  Mesh(MeshData data) {
    this(data, List.of(), new byte[0]);
  }

  Mesh(MeshData data, List<Path> sourceFiles, byte[] sourceDigest) {
    this.data = data;
    this.sourceFiles = sourceFiles;
    this.sourceDigest = sourceDigest;
  }

  /** Starts a mesh from arrays or buffers, with any attributes, names and materials. */
  public static MeshBuilder builder() {
    return new MeshBuilder();
  }

  /**
   * Reads an OBJ, STL or PLY file, plain or gzipped, and the files that it names, on all
   * processors. Its content decides the format. A {@link MeshReader} on the class path adds one, as
   * bvh-gltf does.
   *
   * @throws MeshException if the file has no known format, has broken geometry or no face with an
   *     area, or is past a limit
   * @throws IOException if the file cannot be read
   */
  public static Mesh read(Path file) throws IOException {
    return read(file, Runtime.getRuntime().availableProcessors(), Progress.NONE);
  }

  /**
   * Reads as {@link #read(Path)} does, on at most {@code threads} threads. The result does not
   * depend on their number. Progress counts the bytes of the file.
   *
   * @throws IllegalArgumentException if {@code threads} is not positive
   */
  public static Mesh read(Path file, int threads, Progress progress) throws IOException {
    if (threads < 1) {
      throw new IllegalArgumentException(
          "the number of threads must be at least 1, not " + threads);
    }
    return MeshFiles.read(file, threads, progress);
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
    return ObjConverter.convert(obj, materials);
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
    return builder().positions(xyz).triangles(triangles).build();
  }

  /**
   * Copies as {@link #of(float[], int[])} does. A mesh that lies far from zero for its size keeps
   * its precision.
   */
  public static Mesh of(double[] xyz, int[] triangles) {
    return builder().positions(xyz).triangles(triangles).build();
  }

  /** Returns the number of triangles, those with no area included. */
  public int triangles() {
    return data.triangleCount();
  }

  /** Returns the number of faces, those with no area included. */
  public int faces() {
    return data.faceCount;
  }

  /** Returns a copy of x, y and z for each vertex, as precise as a baked file has them. */
  public double[] positions() {
    double[] xyz = new double[data.positions.length];
    Arrays.setAll(xyz, i -> data.origin[i % 3] + data.relativePosition(i));
    return xyz;
  }

  /** Returns a copy of the three vertex numbers of each triangle. */
  public int[] indices() {
    return data.indices.clone();
  }

  /** Returns one line for each kind of thing in the source that was skipped, dropped or missing. */
  public List<String> warnings() {
    return data.warnings;
  }

  MeshData data() {
    return data;
  }

  /** The files that were read, which no output may replace. */
  List<Path> sourceFiles() {
    return sourceFiles;
  }

  /** What {@link MeshFiles#digest} gives for the files that were read. Empty if none was. */
  byte[] sourceDigest() {
    return sourceDigest;
  }
}
