package dev.boxwood.gltf.internal.scene;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts what an asset lost, for one warning of each kind. */
final class Skipped {
  enum Kind {
    LINES("skipped %d primitive%s of lines"),
    POINTS("skipped %d primitive%s of points"),
    NO_POSITIONS("skipped %d primitive%s with no positions"),
    LOOSE_CORNERS("skipped an unfinished last triangle in %d primitive%s"),
    ATTRIBUTE("dropped the normals or texture coordinates of %d primitive%s"),
    MATERIAL("used the defaults for %d damaged material%s");

    private final String wording;

    Kind(String wording) {
      this.wording = wording;
    }
  }

  private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
  private final Map<Kind, String> firstCauses = new EnumMap<>(Kind.class);

  void add(Kind kind) {
    counts.merge(kind, 1, Integer::sum);
  }

  void add(Kind kind, RuntimeException cause) {
    add(kind);
    firstCauses.putIfAbsent(kind, ": " + cause.getMessage());
  }

  List<String> warnings() {
    return counts.entrySet().stream().map(count -> word(count.getKey(), count.getValue())).toList();
  }

  private String word(Kind kind, int count) {
    return kind.wording.replace("%d", Integer.toString(count)).replace("%s", count == 1 ? "" : "s")
        + firstCauses.getOrDefault(kind, "");
  }
}
