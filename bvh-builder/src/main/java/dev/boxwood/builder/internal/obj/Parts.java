package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.obj.Block.Label;
import dev.boxwood.builder.internal.obj.Block.Naming;
import dev.boxwood.proto.Catalog;
import dev.boxwood.proto.Material;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The runs of triangles that share an object, group and material, and the names that they use. */
final class Parts {
  private final String[] names = {"", "", ""};
  private String[] namesOfLastRun = {};
  private final List<Map<String, Integer>> numbers =
      List.of(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
  private final IntList runs = new IntList();
  private boolean named;

  private Parts() {}

  static Parts of(List<Block> blocks) {
    Parts parts = new Parts();
    for (Block block : blocks) {
      int face = 0;
      int triangle = block.triangleBase;
      for (Naming naming : block.namings) {
        int first = triangle;
        for (; face < naming.face(); face++) {
          triangle += block.triangleCount(face);
        }
        parts.cover(first, triangle);
        parts.names[naming.label().word] = naming.name();
      }
      parts.cover(triangle, block.triangleBase + block.triangles);
    }
    return parts;
  }

  /** Sets the mesh's parts and catalog, with the materials that the function gives for names. */
  void addTo(MeshData mesh, Function<List<String>, List<Material>> materials) {
    if (named) {
      mesh.parts = runs.drain();
      mesh.catalog =
          Catalog.newBuilder()
              .addAllObjects(used(Label.OBJECT))
              .addAllGroups(used(Label.GROUP))
              .addAllMaterials(materials.apply(used(Label.MATERIAL)))
              .build();
    }
  }

  private List<String> used(Label label) {
    return new ArrayList<>(numbers.get(label.word).keySet());
  }

  /** Gives the current names to a range of triangles. */
  private void cover(int first, int end) {
    if (first == end || Arrays.equals(names, namesOfLastRun)) {
      return;
    }
    namesOfLastRun = names.clone();
    runs.add(first);
    for (int word = 0; word < names.length; word++) {
      Map<String, Integer> known = numbers.get(word);
      if (!names[word].isEmpty()) {
        known.putIfAbsent(names[word], known.size());
        named = true;
      }
      runs.add(known.getOrDefault(names[word], -1));
    }
  }
}
