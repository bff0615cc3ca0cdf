package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.file.Attributes;
import dev.boxwood.runtime.internal.file.Names;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Chooses triangles by name. A mask does not change, and serves any file and any thread. A name
 * that a file lacks chooses nothing there.
 */
public final class Mask {
  private final Names.Kind kind;
  private final Set<String> names;
  private final boolean inverted;

  private Mask(Names.Kind kind, Set<String> names, boolean inverted) {
    this.kind = kind;
    this.names = names;
    this.inverted = inverted;
  }

  /** Chooses the triangles of some objects. */
  public static Mask objects(String... names) {
    return new Mask(Names.Kind.OBJECT, spellings(names), false);
  }

  /** Chooses the triangles of some groups. After {@code g a b}, "a", "b" and "a b" all match. */
  public static Mask groups(String... names) {
    return new Mask(Names.Kind.GROUP, spellings(names), false);
  }

  /** Chooses the triangles of some materials. */
  public static Mask materials(String... names) {
    return new Mask(Names.Kind.MATERIAL, spellings(names), false);
  }

  /** A bake composes accents, which a name copied from the OBJ may have apart. */
  private static Set<String> spellings(String... names) {
    List<String> spellings = new ArrayList<>(List.of(names));
    for (String name : names) {
      spellings.add(Normalizer.normalize(name, Normalizer.Form.NFC));
    }
    return Set.copyOf(spellings);
  }

  /** Returns the mask that chooses every other triangle. */
  public Mask inverted() {
    return new Mask(kind, names, !inverted);
  }

  boolean chooses(Attributes attributes, int triangle) {
    return attributes.names().matches(kind, attributes.part(triangle, kind), names) != inverted;
  }
}
