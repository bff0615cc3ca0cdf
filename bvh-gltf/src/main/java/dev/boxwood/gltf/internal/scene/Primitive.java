package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Accessor;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.DracoData;
import dev.boxwood.gltf.internal.file.Extensions;
import dev.boxwood.gltf.internal.file.Json;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A primitive of triangles: its attributes, compressed or not, and the corners of its triangles.
 */
final class Primitive {
  static final int POINTS = 0;
  static final int TRIANGLES = 4;
  static final int STRIP = 5;
  static final int FAN = 6;

  final Json json;
  final Accessor positions;
  final int triangles;

  /** Whether a list of triangles ends in the middle of one. */
  final boolean hasLooseCorners;

  private final Asset asset;
  private final @Nullable DracoData draco;
  private final @Nullable Accessor indices;
  private final int mode;

  Primitive(Asset asset, Json json) throws IOException {
    this.asset = asset;
    this.json = json;
    Json compressed = json.extension(Extensions.DRACO);
    draco = compressed.exists() ? asset.draco(compressed) : null;
    mode = draco != null ? TRIANGLES : mode(json);
    if (draco != null) {
      indices = draco.indices();
    } else {
      indices = json.get("indices").exists() ? stored(json.get("indices"), "SCALAR") : null;
    }
    positions = decoded("POSITION", 3);
    int corners = indices != null ? indices.count() : positions.count();
    triangles = mode == TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
    hasLooseCorners = mode == TRIANGLES && corners % 3 != 0;
  }

  static int mode(Json primitive) {
    int mode = primitive.get("mode").count(TRIANGLES);
    if (mode > FAN) {
      throw primitive.get("mode").fault("is " + mode + ", which is no kind of primitive");
    }
    return mode;
  }

  boolean has(String attribute) {
    return json.get("attributes").get(attribute).exists();
  }

  /** Returns an attribute that has so many numbers for each vertex. */
  Accessor attribute(String name, int columns) throws IOException {
    return forEachVertex(decoded(name, columns), json.get("attributes").get(name));
  }

  Accessor forEachVertex(Accessor accessor, Json where) {
    if (accessor.count() < positions.count()) {
      throw where.fault("has " + accessor.count() + " rows for " + positions.count() + " vertices");
    }
    return accessor;
  }

  /** Returns three vertex numbers for each triangle, in the order that the specification gives. */
  int[] corners() {
    int[] corners = new int[3 * triangles];
    for (int triangle = 0; triangle < triangles; triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        corners[3 * triangle + corner] = vertex(place(triangle, corner));
      }
    }
    return corners;
  }

  private int place(int triangle, int corner) {
    return switch (mode) {
      case STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
      case FAN -> corner == 2 ? 0 : triangle + corner + 1;
      default -> 3 * triangle + corner;
    };
  }

  private int vertex(int place) {
    double vertex = indices == null ? place : indices.get(place, 0);
    if (vertex != (int) vertex || vertex < 0 || vertex >= positions.count()) {
      throw json.fault(
          "has "
              + positions.count()
              + " vertices, but its index "
              + place
              + " is "
              + (long) vertex);
    }
    return (int) vertex;
  }

  private Accessor decoded(String name, int columns) throws IOException {
    Json index = json.get("attributes").get(name);
    Json id = json.extension(Extensions.DRACO).get("attributes").get(name);
    if (draco != null && id.exists()) {
      return draco.attribute(id, index.itemOf(asset.root.get("accessors")), columns);
    }
    return stored(index, "VEC" + columns);
  }

  /** An accessor with no data is zeros, which here means that an unknown extension has the data. */
  private Accessor stored(Json index, String type) throws IOException {
    if (!asset.hasData(index)) {
      throw index.fault("names an accessor that has no data");
    }
    return asset.accessor(index, type);
  }
}
