package dev.boxwood.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhInfo;
import dev.boxwood.runtime.Material;
import java.util.List;
import java.util.Map;

/** What {@code info --json} prints. Keys are spelled out: they are a contract. */
final class InfoJson {
  private final JsonObject json = new JsonObject();

  private InfoJson() {}

  static JsonObject of(Bvh bvh) {
    BvhInfo info = bvh.info();
    InfoJson result = new InfoJson();
    result.json.addProperty("formatVersion", info.formatVersion());
    result.json.addProperty("fileBytes", info.fileBytes());
    result.add(info.mesh());
    result.add(bvh.bounds());
    result.add(info.settings());
    result.add(info.tree());
    result.add("objects", bvh.objects());
    result.add("groups", bvh.groups());
    result.add("materials", bvh.materials().stream().map(Material::name).toList());
    return result.json;
  }

  private void add(BvhInfo.Mesh mesh) {
    json.addProperty("triangles", mesh.triangles());
    json.addProperty("faces", mesh.faces());
    json.addProperty("vertices", mesh.vertices());
    json.addProperty("surfaceArea", mesh.surfaceArea());
    json.addProperty("closed", mesh.closed());
    json.addProperty("openEdges", mesh.openEdges());
    json.addProperty("nonManifoldEdges", mesh.nonManifoldEdges());
    json.addProperty("inconsistentEdges", mesh.inconsistentEdges());
    json.addProperty("degenerateTriangles", mesh.degenerateTriangles());
    json.addProperty("doubleSidedTriangles", mesh.doubleSidedTriangles());
    json.addProperty("hasNormals", mesh.hasNormals());
    json.addProperty("hasTextureCoordinates", mesh.hasTextureCoordinates());
    json.addProperty("hasVertexIndices", mesh.hasVertexIndices());
  }

  private void add(Bounds box) {
    JsonObject bounds = new JsonObject();
    bounds.add("min", array(box.minX(), box.minY(), box.minZ()));
    bounds.add("max", array(box.maxX(), box.maxY(), box.maxZ()));
    json.add("bounds", bounds);
  }

  private void add(BvhInfo.Settings settings) {
    json.addProperty("strategy", settings.strategy());
    json.addProperty("winding", settings.clockwise() ? "cw" : "ccw");
    json.addProperty("handedness", settings.leftHanded() ? "left" : "right");
    json.addProperty("reverseOrientation", settings.reverseOrientation());
    JsonObject options = new JsonObject();
    settings.options().forEach(options::addProperty);
    json.add("options", options);
  }

  private void add(BvhInfo.Tree tree) {
    json.addProperty("depth", tree.depth());
    json.addProperty("storedDepth", tree.storedDepth());
    json.addProperty("nodes", tree.nodes());
    json.addProperty("leaves", tree.leaves());
    json.addProperty("storedTriangles", tree.storedTriangles());
    json.addProperty("sahCost", tree.sahCost());
    add("leafDepths", tree.leafDepths());
    add("leafSizes", tree.leafSizes());
  }

  private void add(String key, Map<Integer, Integer> histogram) {
    JsonObject counts = new JsonObject();
    histogram.forEach((value, count) -> counts.addProperty(value.toString(), count));
    json.add(key, counts);
  }

  private void add(String key, List<String> names) {
    JsonArray array = new JsonArray();
    names.forEach(array::add);
    json.add(key, array);
  }

  private static JsonArray array(double x, double y, double z) {
    JsonArray array = new JsonArray();
    array.add(x);
    array.add(y);
    array.add(z);
    return array;
  }
}
