package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives nodes, or meshes, names by which they can be told apart. */
final class Names {
  /** A name is handled again for each copy of its mesh. */
  static final int MAX_LENGTH = 1 << 10;

  private final Json list;
  private final String noun;
  private final Map<String, Integer> counts = new HashMap<>();

  /** Only the items that have triangles can clash. */
  Names(Json list, String noun, IntStream used) {
    this.list = list;
    this.noun = noun;
    used.distinct().forEach(index -> counts.merge(own(list, index, noun), 1, Integer::sum));
  }

  /** Returns an item's name as it is stored, or its kind and index if it has none. */
  static String own(Json list, int index, String noun) {
    Json name = list.at(index).get("name");
    String text = name.isText() ? name.text() : "";
    String words =
        text.substring(0, Math.min(text.length(), MAX_LENGTH))
            .replaceAll("[\\p{Cc} ]+", " ")
            .trim();
    return words.isEmpty() ? noun + " " + index : words;
  }

  String unique(int index) {
    String name = own(list, index, noun);
    return counts.getOrDefault(name, 0) > 1 ? name + " #" + index : name;
  }
}
