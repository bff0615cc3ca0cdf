package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.internal.mesh.GeometryException;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** Finds positions, normals and texture coordinates among a vertex's properties. */
final class PlyVertices implements RowSink {
  private static final int[] NONE = {};

  private final MeshBuilder mesh;

  // The places of the properties.
  private final int[] position;
  private final int[] normal;
  private final int[] texcoord;

  private final double[] positions = new double[3 * BATCH];
  private final float[] normals = new float[3 * BATCH];
  private final float[] texcoords = new float[2 * BATCH];
  private int count;

  /** Texture coordinates that faces give their corners replace those of the vertices. */
  PlyVertices(Element element, boolean cornersHaveTexcoords, MeshBuilder mesh) {
    this.mesh = mesh;
    position = places(element, "x y z");
    normal = places(element, "nx ny nz", "normal_x normal_y normal_z");
    texcoord =
        cornersHaveTexcoords
            ? NONE
            : places(element, "u v", "s t", "texture_u texture_v", "texture_s texture_t");
    if (position.length == 0) {
      throw GeometryException.atLine(element.line(), "the vertices have no x, y and z");
    }
  }

  boolean hasNormals() {
    return normal.length > 0;
  }

  @Override
  public void endRow(double[] numbers) {
    for (int i = 0; i < 3; i++) {
      positions[3 * count + i] = numbers[position[i]];
    }
    for (int i = 0; i < normal.length; i++) {
      normals[3 * count + i] = (float) numbers[normal[i]];
    }
    for (int i = 0; i < texcoord.length; i++) {
      texcoords[2 * count + i] = (float) numbers[texcoord[i]];
    }
    if (++count == BATCH) {
      flush();
    }
  }

  @Override
  public void flush() {
    mesh.positions(DoubleBuffer.wrap(positions, 0, 3 * count), 3)
        .normals(FloatBuffer.wrap(normals, 0, normal.length * count), 3)
        .texcoords(FloatBuffer.wrap(texcoords, 0, texcoord.length * count), 2);
    count = 0;
  }

  /** Returns the places of the first set of names that is complete. */
  private static int[] places(Element element, String... sets) {
    for (String names : sets) {
      int[] places =
          Arrays.stream(names.split(" ", -1)).mapToInt(name -> element.find(false, name)).toArray();
      if (Arrays.stream(places).allMatch(place -> place >= 0)) {
        return places;
      }
    }
    return NONE;
  }
}
