package dev.boxwood.builder.internal.mesh;

import dev.boxwood.proto.Catalog;
import dev.boxwood.proto.PartNames;
import dev.boxwood.runtime.Material;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The runs of triangles that share an object, group and material, and the names that they use. */
public final class Parts {
  // The order of a run's words.
  private static final int OBJECT = 0;
  private static final int GROUP = 1;
  private static final int MATERIAL = 2;

  private static final int NONE = -1;
  private static final int UNKNOWN = -2;

  /** Each is a name, which is empty for none. The material may instead be a whole one. */
  private final Object[] current = {"", "", ""};

  /** Their numbers, once a triangle has them. A name may be long, so it is looked up only once. */
  private final int[] words = {NONE, NONE, NONE};

  private int[] ofLastRun = {};
  private final List<Map<Object, Integer>> numbers =
      List.of(new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
  private final Map<String, dev.boxwood.proto.Material> definitions = new HashMap<>();
  private final IntList runs = new IntList();
  private boolean named;
  private boolean sided;

  final BitSet doubleSided = new BitSet();

  Parts() {}

  public void setObject(String name) {
    set(OBJECT, PartNames.normalize(name));
  }

  public void setGroup(String name) {
    set(GROUP, PartNames.normalize(name));
  }

  public void setMaterial(String name) {
    set(MATERIAL, PartNames.normalize(name));
  }

  public void setMaterial(Material material) {
    set(MATERIAL, StoredMaterials.of(material));
  }

  public void define(Material material) {
    dev.boxwood.proto.Material stored = StoredMaterials.of(material);
    definitions.put(stored.getName(), stored);
  }

  public void setDoubleSided(boolean sided) {
    this.sided = sided;
  }

  /** Gives the current names to the next triangles. */
  void cover(int first, int end) {
    if (sided) {
      doubleSided.set(first, end);
    }
    if (first == end) {
      return;
    }
    for (int word = 0; word < words.length; word++) {
      if (words[word] == UNKNOWN) {
        Map<Object, Integer> known = numbers.get(word);
        int next = known.size();
        words[word] = known.computeIfAbsent(current[word], _ -> next);
        named = true;
      }
    }
    if (!Arrays.equals(words, ofLastRun)) {
      ofLastRun = words.clone();
      runs.add(first);
      for (int word : words) {
        runs.add(word);
      }
    }
  }

  int[] runs() {
    return named ? runs.toArray() : new int[0];
  }

  Catalog catalog() {
    Catalog.Builder catalog = Catalog.newBuilder();
    for (Object name : numbers.get(OBJECT).keySet()) {
      catalog.addObjects((String) name);
    }
    for (Object name : numbers.get(GROUP).keySet()) {
      catalog.addGroups((String) name);
    }
    for (Object material : numbers.get(MATERIAL).keySet()) {
      catalog.addMaterials(
          material instanceof String name ? defined(name) : (dev.boxwood.proto.Material) material);
    }
    return catalog.build();
  }

  private void set(int word, Object value) {
    current[word] = value;
    words[word] = value.equals("") ? NONE : UNKNOWN;
  }

  private dev.boxwood.proto.Material defined(String name) {
    dev.boxwood.proto.Material definition = definitions.get(name);
    return definition != null ? definition : StoredMaterials.of(StoredMaterials.plain(name));
  }
}
