package dev.boxwood.gltf.internal.scene;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One of the asset's meshes: those of its primitives that have triangles. */
public final class Shape {
  /** How the triangles are numbered. It holds on to nothing of the file. */
  public static final class Layout {
    /** For each primitive with triangles, its index in the mesh. */
    public final int[] primitives;

    public final int[] firstTriangles;
    public final int triangles;

    private Layout(int[] indices, List<Primitive> parts) {
      primitives = indices;
      firstTriangles = new int[indices.length];
      long count = 0;
      for (int i = 0; i < indices.length; i++) {
        firstTriangles[i] = (int) count;
        count += parts.get(i).triangles;
        if (count > MeshBuilder.MAX_TRIANGLES) {
          throw parts.get(i).json.fault(Plan.TOO_MANY);
        }
      }
      triangles = (int) count;
    }
  }

  public final int index;
  public final Layout layout;

  final Json json;
  final List<Primitive> primitives = new ArrayList<>();

  /** How many nodes have yet to be given this mesh. */
  int uses;

  Shape(Asset asset, int index, Skipped skipped) throws IOException {
    this.index = index;
    json = asset.root.get("meshes").at(index);
    IntStream.Builder indices = IntStream.builder();
    Json all = json.get("primitives");
    for (int i = 0; i < all.size(); i++) {
      int mode = Primitive.mode(all.at(i));
      if (mode < Primitive.TRIANGLES) {
        skipped.add(mode == Primitive.POINTS ? Skipped.Kind.POINTS : Skipped.Kind.LINES);
      } else if (!all.at(i).get("attributes").get("POSITION").exists()) {
        skipped.add(Skipped.Kind.NO_POSITIONS);
      } else {
        Primitive primitive = new Primitive(asset, all.at(i));
        if (primitive.hasLooseCorners) {
          skipped.add(Skipped.Kind.LOOSE_CORNERS);
        }
        if (primitive.triangles > 0) {
          primitives.add(primitive);
          indices.add(i);
        }
      }
    }
    layout = new Layout(indices.build().toArray(), primitives);
  }
}
