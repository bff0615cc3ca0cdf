package dev.boxwood.builder;

import dev.boxwood.builder.internal.mesh.Draft;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.mesh.Polygons;
import dev.boxwood.runtime.Material;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Puts one mesh together, on one thread. Get it from {@link Mesh#builder()}.
 *
 * <p>Each call copies its data and adds it to what came before, so a mesh can arrive in batches.
 * Vertices, normals and texture coordinates are each numbered from 0, and may come before or after
 * the faces that use them.
 *
 * <p>A buffer is read from its position to its limit, and neither is changed. A stride counts
 * floats or doubles, not bytes, from one vertex to the next. Data of the wrong shape, or past a
 * limit, gives an {@link IllegalArgumentException}.
 */
public final class MeshBuilder {
  /** The most triangles, and faces, that a mesh can have. */
  public static final int MAX_TRIANGLES = Limits.TRIANGLES;

  private @Nullable Draft draft = new Draft();

  MeshBuilder() {}

  /** Adds vertices, as x, y and z for each. */
  public MeshBuilder positions(float[] xyz) {
    return positions(FloatBuffer.wrap(whole(xyz, 3)), 3);
  }

  /** Adds vertices. A mesh that lies far from zero, or is spread widely, keeps its precision. */
  public MeshBuilder positions(double[] xyz) {
    requireWhole(xyz.length, 3);
    return positions(DoubleBuffer.wrap(xyz), 3);
  }

  /** Adds a vertex for the first three values of each stride. */
  public MeshBuilder positions(FloatBuffer values, int stride) {
    int first = values.position();
    draft().addPoints(count(values.remaining(), 3, stride), stride, at -> values.get(first + at));
    return this;
  }

  /** Adds a vertex for the first three values of each stride. */
  public MeshBuilder positions(DoubleBuffer values, int stride) {
    int first = values.position();
    draft().addPoints(count(values.remaining(), 3, stride), stride, at -> values.get(first + at));
    return this;
  }

  /** Adds normals, as x, y and z for each. A face loses them if one is zero or not finite. */
  public MeshBuilder normals(float[] xyz) {
    return normals(FloatBuffer.wrap(whole(xyz, 3)), 3);
  }

  /** Adds a normal for the first three values of each stride. */
  public MeshBuilder normals(FloatBuffer values, int stride) {
    draft().addNormals(gather(values, 3, stride));
    return this;
  }

  /** Adds texture coordinates, as u and v for each. A face loses them if one is not finite. */
  public MeshBuilder texcoords(float[] uv) {
    return texcoords(FloatBuffer.wrap(whole(uv, 2)), 2);
  }

  /** Adds texture coordinates for the first two values of each stride. */
  public MeshBuilder texcoords(FloatBuffer values, int stride) {
    draft().addTexcoords(gather(values, 2, stride));
    return this;
  }

  /**
   * Adds a face for every three vertex numbers. If there are normals or texture coordinates, a
   * corner has those of its vertex's number.
   */
  public MeshBuilder triangles(int[] vertices) {
    return triangles(IntBuffer.wrap(vertices));
  }

  /** Adds faces as {@link #triangles(int[])} does. */
  public MeshBuilder triangles(IntBuffer vertices) {
    draft().addTriangles(vertices);
    return this;
  }

  /**
   * Adds a face for each size, which takes that many of the vertex numbers. It may be concave.
   * Corners get their attributes as in {@link #triangles(int[])}.
   */
  public MeshBuilder polygons(int[] sizes, int[] vertices) {
    draft().addPolygons(new Polygons(sizes, vertices, vertices, vertices), true);
    return this;
  }

  /**
   * Adds faces whose corners name their own normals and texture coordinates. Each of those two
   * arrays is empty, or has a number for every corner, with -1 for none.
   */
  public MeshBuilder polygons(int[] sizes, int[] vertices, int[] normals, int[] texcoords) {
    draft().addPolygons(new Polygons(sizes, vertices, normals, texcoords), false);
    return this;
  }

  /**
   * Starts a piece with vertices, normals and texture coordinates of its own, numbered from 0
   * again. Faces are numbered through all pieces, and names stay as they are.
   */
  public MeshBuilder nextPiece() {
    draft().nextPiece();
    return this;
  }

  /** Names the object of the faces that follow. An empty name is none. */
  public MeshBuilder object(String name) {
    draft().parts.setObject(name);
    return this;
  }

  /** Names the group of the faces that follow. An empty name is none. */
  public MeshBuilder group(String name) {
    draft().parts.setGroup(name);
    return this;
  }

  /** Gives the faces that follow a material. */
  public MeshBuilder material(Material material) {
    draft().parts.setMaterial(material);
    return this;
  }

  /**
   * Names the material of the faces that follow. An empty name is none. The material is matte and
   * light grey, unless {@link #define} is given one of that name at any time.
   */
  public MeshBuilder material(String name) {
    draft().parts.setMaterial(name);
    return this;
  }

  /** Gives the properties of a material that faces have by {@linkplain #material(String) name}. */
  public MeshBuilder define(Material material) {
    draft().parts.define(material);
    return this;
  }

  /** Sets whether the faces that follow are double-sided, whatever the options of the bake. */
  public MeshBuilder doubleSided(boolean doubleSided) {
    draft().parts.setDoubleSided(doubleSided);
    return this;
  }

  /** Adds a line to {@link Mesh#warnings()}. */
  public MeshBuilder warn(String warning) {
    draft().warnings.add(warning);
    return this;
  }

  /**
   * Returns the mesh. It takes over the builder's memory, so any later call throws {@link
   * IllegalStateException}.
   *
   * @throws IllegalArgumentException if a face names a vertex that is missing or not finite, or no
   *     face has an area
   */
  public Mesh build() {
    Draft finished = draft();
    draft = null;
    return new Mesh(finished.finish());
  }

  private Draft draft() {
    if (draft == null) {
      throw new IllegalStateException("the mesh is already built");
    }
    return draft;
  }

  private static float[] gather(FloatBuffer values, int width, int stride) {
    float[] packed = new float[width * count(values.remaining(), width, stride)];
    for (int at = 0, from = values.position(); at < packed.length; at += width, from += stride) {
      for (int i = 0; i < width; i++) {
        packed[at + i] = values.get(from + i);
      }
    }
    return packed;
  }

  /** The last vertex need not be padded to a whole stride. */
  private static int count(int values, int width, int stride) {
    if (stride < width) {
      throw new IllegalArgumentException(
          "the stride must be at least " + width + ", not " + stride);
    }
    return values < width ? 0 : (values - width) / stride + 1;
  }

  private static float[] whole(float[] values, int width) {
    requireWhole(values.length, width);
    return values;
  }

  private static void requireWhole(int values, int width) {
    if (values % width != 0) {
      throw new IllegalArgumentException(
          values + " coordinates are not " + width + " for each vertex");
    }
  }
}
