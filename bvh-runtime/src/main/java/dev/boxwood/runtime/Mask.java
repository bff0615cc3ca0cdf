package dev.boxwood.runtime;

import dev.boxwood.proto.PartNames;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.file.Names;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;

/**
 * Chooses triangles by name. A mask does not change, and serves any file and any thread. Blanks and
 * accents in a name are normalized as the file's were. Case counts, and {@link Query#mask} refuses
 * a name that is wrong only in that. Any other name that a file lacks chooses nothing there.
 */
public final class Mask {
  final Names.Kind kind;
  private final Set<String> names;
  private final boolean inverted;

  /** What it chooses in each file that it has met. */
  private final Map<Names, boolean[]> tables = new WeakHashMap<>(2);

  private Mask(Names.Kind kind, Set<String> names, boolean inverted) {
    this.kind = kind;
    this.names = names;
    this.inverted = inverted;
  }

  /** Chooses the triangles of some objects. */
  public static Mask objects(String... names) {
    return new Mask(Names.Kind.OBJECT, normalized(names), false);
  }

  /** Chooses the triangles of some groups. After {@code g a b}, "a", "b" and "a b" all match. */
  public static Mask groups(String... names) {
    return new Mask(Names.Kind.GROUP, normalized(names), false);
  }

  /** Chooses the triangles of some materials. */
  public static Mask materials(String... names) {
    return new Mask(Names.Kind.MATERIAL, normalized(names), false);
  }

  private static Set<String> normalized(String... names) {
    Set<String> normalized = new LinkedHashSet<>();
    for (String name : names) {
      normalized.add(PartNames.normalize(name));
    }
    return normalized;
  }

  /** Returns the mask that chooses every other triangle. */
  public Mask inverted() {
    return new Mask(kind, names, !inverted);
  }

  /** Returns whether it chooses the triangles with no name, and then those of each name. */
  boolean[] table(Names stored) {
    synchronized (tables) {
      boolean[] table = tables.get(stored);
      if (table == null) {
        List<List<String>> spellings = stored.spellings(kind);
        table = new boolean[1 + spellings.size()];
        table[0] = inverted;
        for (int part = 0; part < spellings.size(); part++) {
          table[1 + part] = Collections.disjoint(names, spellings.get(part)) == inverted;
        }
        tables.put(stored, table);
      }
      return table;
    }
  }

  /** Throws if no mesh has one of the names, but one has it in a case that the mask lacks. */
  void checkCase(Collection<BakedMesh> meshes) {
    Set<String> missing = new LinkedHashSet<>(names);
    Map<String, String> others = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (BakedMesh mesh : meshes) {
      for (List<String> spellings : mesh.attributes.names().spellings(kind)) {
        for (String spelling : spellings) {
          if (names.contains(spelling)) {
            missing.remove(spelling);
          } else {
            others.putIfAbsent(spelling, spelling);
          }
        }
      }
    }
    for (String name : missing) {
      if (others.containsKey(name)) {
        throw new IllegalArgumentException(
            "no %s is named \"%s\"; case counts, and there is \"%s\""
                .formatted(kind.name().toLowerCase(Locale.ROOT), name, others.get(name)));
      }
    }
  }
}
