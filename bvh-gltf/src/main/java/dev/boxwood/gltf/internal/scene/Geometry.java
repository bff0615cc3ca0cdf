package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Accessor;
import dev.boxwood.gltf.internal.file.GltfException;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What all the copies of a primitive share. */
final class Geometry {
  final Primitive primitive;
  final @Nullable Surface surface;
  final @Nullable Accessor normals;
  final @Nullable Accessor texcoords;

  /** Three for each triangle, counted among the vertices that are kept. */
  final int[] corners;

  /** The rows of the vertices that are kept, or null if all are. */
  private final int @Nullable [] rows;

  Geometry(Primitive primitive, @Nullable Surface surface, Skipped skipped) throws IOException {
    this.primitive = primitive;
    this.surface = surface;
    normals = optional("NORMAL", 3, skipped);
    texcoords = optional("TEXCOORD_" + mapping().set(), 2, skipped);
    corners = primitive.corners();
    // Many primitives may share one long list of vertices, and each should cost only its own.
    rows = primitive.positions.count() > corners.length ? keepUsed(corners) : null;
  }

  Surface.Mapping mapping() {
    return surface == null ? Surface.Mapping.PLAIN : surface.mapping();
  }

  int vertices() {
    return rows == null ? primitive.positions.count() : rows.length;
  }

  int row(int vertex) {
    return rows == null ? vertex : rows[vertex];
  }

  private @Nullable Accessor optional(String name, int columns, Skipped skipped)
      throws IOException {
    try {
      return primitive.has(name) ? primitive.attribute(name, columns) : null;
    } catch (GltfException e) {
      skipped.add(Skipped.Kind.ATTRIBUTE, e);
      return null;
    }
  }

  /** Renumbers the corners among the rows that they name, and returns those in their order. */
  private static int[] keepUsed(int[] corners) {
    int[] sorted = corners.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (int row : sorted) {
      if (count == 0 || row != sorted[count - 1]) {
        sorted[count++] = row;
      }
    }
    int[] rows = Arrays.copyOf(sorted, count);
    Arrays.setAll(corners, corner -> Arrays.binarySearch(rows, corners[corner]));
    return rows;
  }
}
