package dev.boxwood.gltf.internal.scene;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.GltfException;
import dev.boxwood.gltf.internal.file.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where the default scene puts its meshes. It numbers and counts all faces before any is made. */
public final class Plan {
  static final String TOO_MANY =
      "brings the scene to more than "
          + MeshBuilder.MAX_TRIANGLES
          + " triangles, which is the limit";

  /** A node that has triangles. */
  public record Placement(int node, Shape shape, int firstFace) {}

  public final List<Placement> placements = new ArrayList<>();
  public final int faces;

  final Asset asset;
  final Nodes nodes;
  final Skipped skipped = new Skipped();

  private final Map<Integer, Shape> shapes = new HashMap<>();

  public Plan(Asset asset) throws IOException {
    this.asset = asset;
    nodes = new Nodes(asset.root);
    long count = 0;
    for (int node : nodes.ofDefaultScene()) {
      Json json = nodes.json.at(node);
      if (!json.get("mesh").exists()) {
        continue;
      }
      Shape shape = shape(json.get("mesh").indexIn(asset.root.get("meshes")));
      long triangles = (long) shape.layout.triangles * new Instances(asset, json).count();
      if (triangles > MeshBuilder.MAX_TRIANGLES - count) {
        throw json.fault(TOO_MANY);
      }
      if (triangles > 0) {
        placements.add(new Placement(node, shape, (int) count));
        shape.uses++;
        count += triangles;
      }
    }
    faces = (int) count;
    if (faces == 0) {
      List<String> causes = new ArrayList<>(List.of("the scene has no triangles"));
      causes.addAll(skipped.warnings());
      throw GltfException.noTriangles(String.join("; ", causes));
    }
  }

  private Shape shape(int index) throws IOException {
    Shape shape = shapes.get(index);
    if (shape == null) {
      shape = new Shape(asset, index, skipped);
      shapes.put(index, shape);
    }
    return shape;
  }
}
