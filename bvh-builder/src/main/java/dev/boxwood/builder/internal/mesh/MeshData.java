package dev.boxwood.builder.internal.mesh;

import dev.boxwood.proto.Catalog;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished mesh as the baker uses it. Nothing changes it. Attributes have the form of their
 * sections in docs/format.md, and are empty when absent.
 */
public final class MeshData {
  public final double[] origin;

  /** Three for each of the source's vertices, relative to the origin. Finite, and never -0. */
  public final float[] positions;

  /**
   * What rounding took from each of the {@link #positions}, to be added to it in doubles. Finite,
   * and never -0. Empty unless rounding deforms a triangle noticeably, as {@link Rounding} decides.
   */
  public final float[] remainders;

  /** Three vertex numbers for each triangle. */
  public final int[] indices;

  /** The triangles with no area in the source. At least one triangle has an area. */
  public final BitSet degenerate;

  /** The triangles that the source itself marks as double-sided. */
  public final BitSet doubleSided;

  public final double surfaceArea;

  /** The low corner of the triangles that have an area, in the source's coordinates. */
  public final double[] min;

  public final double[] max;
  public final List<String> warnings;
  public final int faceCount;

  /** The face of each triangle, or null when each has the triangle's number. */
  public final int @Nullable [] faces;

  public final int[] parts;
  public final Catalog catalog;
  public final float[] normals;
  public final int[] normalIndices;
  public final float[] texcoords;
  public final int[] texcoordIndices;

  MeshData(MeshAssembler assembled) {
    Draft draft = assembled.draft;
    indices = assembled.indices;
    Survey survey = new Survey(draft.points, indices);
    if (survey.degenerate.nextClearBit(0) == draft.triangles) {
      throw new GeometryException("no face has an area");
    }
    degenerate = survey.degenerate;
    surfaceArea = survey.area;
    min = survey.min;
    max = survey.max;
    origin = new Origin(draft.points, indices, survey).point();
    Rounding rounding = new Rounding(draft.points, indices, origin);
    positions = rounding.positions;
    remainders = rounding.remainders(survey);
    faceCount = draft.faces;
    faces = assembled.faces;
    normals = assembled.normals.values();
    normalIndices = assembled.normals.indices();
    texcoords = assembled.texcoords.values();
    texcoordIndices = assembled.texcoords.indices();
    parts = draft.parts.runs();
    catalog = draft.parts.catalog();
    doubleSided = draft.parts.doubleSided;
    warnings = List.copyOf(draft.warnings);
  }

  public int triangleCount() {
    return indices.length / 3;
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  /** Returns one of the {@link #positions}, with its remainder if the mesh keeps those. */
  public double relativePosition(int at) {
    return remainders.length == 0 ? positions[at] : (double) positions[at] + remainders[at];
  }

  /** Whether two vertices lie at one place. Equal floats do not settle that. */
  public boolean samePosition(int a, int b) {
    return Welder.same(positions, remainders, a, b);
  }

  /** Whether a triangle lies in the bounds, as all but degenerate ones must. */
  boolean isInBounds(int triangle) {
    boolean inside = true;
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      for (int axis = 0; axis < 3; axis++) {
        double value = relativePosition(3 * indices[corner] + axis);
        inside &= value >= asStored(min[axis] - origin[axis]);
        inside &= value <= asStored(max[axis] - origin[axis]);
      }
    }
    return inside;
  }

  private double asStored(double relative) {
    double rounded = (float) relative;
    return remainders.length == 0 ? rounded : rounded + (float) (relative - rounded);
  }
}
