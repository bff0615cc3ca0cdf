package dev.boxwood.builder.internal.mesh;

import dev.boxwood.proto.Catalog;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mesh as the builder uses it. Its reader fills in the attributes; nothing changes it after that.
 * Attributes have the form of their sections in docs/format.md, and are empty when absent.
 */
public final class MeshData {
  private static final int BLOCK = 1 << 14;

  public final double[] origin;

  /** Three for each of the source's vertices, relative to the origin. Finite, and never -0. */
  public final float[] positions;

  /** Three vertex numbers for each triangle. */
  public final int[] indices;

  /** The triangles with no area in the source. At least one triangle has an area. */
  public final BitSet degenerate;

  public final double surfaceArea;

  /** The low corner of the triangles that have an area, in the source's coordinates. */
  public final double[] min;

  public final double[] max;
  public final List<String> warnings = new ArrayList<>();

  public int faceCount;

  /** The face of each triangle, or null when each has the triangle's number. */
  public int @Nullable [] faces;

  public int[] parts = {};
  public Catalog catalog = Catalog.getDefaultInstance();
  public float[] normals = {};
  public int[] normalIndices = {};
  public float[] texcoords = {};
  public int[] texcoordIndices = {};

  /** What {@code SourceDigest.of} gives for the files that were read. Empty if none was. */
  public byte[] sourceDigest = {};

  /** The files that were read, which no output may replace. */
  public final List<Path> sourceFiles = new ArrayList<>();

  private MeshData(Points points, int[] indices) {
    this.indices = indices;
    faceCount = indices.length / 3;
    Survey survey = new Survey(points, indices);
    if (survey.degenerate.nextClearBit(0) == faceCount) {
      throw new GeometryException("no face has an area");
    }
    degenerate = survey.degenerate;
    surfaceArea = survey.area;
    min = survey.min;
    max = survey.max;
    Origin chosen = new Origin(points, indices, survey);
    origin = chosen.point();
    positions = relativePositions(points, indices, origin);
    if (chosen.losesDetail()) {
      warnings.add(
          "some triangles are too small for the mesh's extent to keep their shape in 32-bit"
              + " floats; bake distant parts as separate files");
    }
  }

  /**
   * Makes a mesh that owns {@code indices}, in the caller's fork-join pool.
   *
   * @throws IllegalArgumentException if the geometry cannot be baked
   */
  public static MeshData of(Points points, int[] indices) {
    if (indices.length % 3 != 0) {
      throw new GeometryException(indices.length + " indices are not three for each triangle");
    }
    if (indices.length / 3 > Limits.TRIANGLES) {
      throw new GeometryException(Limits.exceeded(Limits.TRIANGLES, "triangles"));
    }
    if (points.count() > Limits.VERTICES) {
      throw new GeometryException(Limits.exceeded(Limits.VERTICES, "vertices"));
    }
    checkRange(indices, points.count());
    return new MeshData(points, indices);
  }

  public int triangleCount() {
    return indices.length / 3;
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  /** Whether a triangle lies in the bounds, as all but degenerate ones must. */
  boolean isInBounds(int triangle) {
    boolean inside = true;
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      for (int axis = 0; axis < 3; axis++) {
        float value = positions[3 * indices[corner] + axis];
        inside &= value >= (float) (min[axis] - origin[axis]);
        inside &= value <= (float) (max[axis] - origin[axis]);
      }
    }
    return inside;
  }

  private static void checkRange(int[] indices, int vertices) {
    int signs = 0;
    for (int index : indices) {
      signs |= index | (vertices - 1 - index);
    }
    for (int i = 0; signs < 0 && i < indices.length; i++) {
      if (indices[i] < 0 || indices[i] >= vertices) {
        throw new GeometryException(
            "triangle " + i / 3 + " names vertex " + indices[i] + ", but there are " + vertices);
      }
    }
  }

  private static float[] relativePositions(Points points, int[] indices, double[] origin) {
    float[] positions = new float[3 * points.count()];
    BitSet unusable = new BitSet();
    Parallel.forBlocks(
        points.count(),
        BLOCK,
        (block, from, to) -> {
          for (int vertex = from; vertex < to; vertex++) {
            if (!store(points, vertex, origin, positions)) {
              synchronized (unusable) {
                unusable.set(vertex);
              }
            }
          }
        });
    if (!unusable.isEmpty()) {
      refuseIfUsed(points, indices, unusable);
    }
    return positions;
  }

  private static boolean store(Points points, int vertex, double[] origin, float[] positions) {
    for (int axis = 0; axis < 3; axis++) {
      float value = (float) (points.get(vertex, axis) - origin[axis]);
      if (Float.isNaN(value) || Math.abs(value) > FileLayout.MAX_COORDINATE) {
        return false;
      }
      positions[3 * vertex + axis] = value + 0f;
    }
    return true;
  }

  private static void refuseIfUsed(Points points, int[] indices, BitSet unusable) {
    int distant = -1;
    for (int vertex : indices) {
      if (unusable.get(vertex)) {
        // This comes first, because such a vertex also spoils the choice of origin.
        for (int axis = 0; axis < 3; axis++) {
          if (!Double.isFinite(points.get(vertex, axis))) {
            throw GeometryException.atVertex(
                vertex, "is used by a face but is not 3 finite numbers");
          }
        }
        distant = distant < 0 ? vertex : distant;
      }
    }
    if (distant >= 0) {
      throw GeometryException.atVertex(
          distant, "is more than 1e18 from the mesh's origin, which is the limit");
    }
  }
}
