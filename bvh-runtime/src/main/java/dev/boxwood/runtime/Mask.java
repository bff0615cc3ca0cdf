package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.file.Attributes;
import dev.boxwood.runtime.internal.file.Names;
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
    return new Mask(Names.Kind.OBJECT, Set.copyOf(List.of(names)), false);
  }

  /** Chooses the triangles of some groups. After {@code g a b}, "a", "b" and "a b" all match. */
  public static Mask groups(String... names) {
    return new Mask(Names.Kind.GROUP, Set.copyOf(List.of(names)), false);
  }

  /** Chooses the triangles of some materials. */
  public static Mask materials(String... names) {
    return new Mask(Names.Kind.MATERIAL, Set.copyOf(List.of(names)), false);
  }

  /** Returns the mask that chooses every other triangle. */
  public Mask inverted() {
    return new Mask(kind, names, !inverted);
  }

  boolean chooses(Attributes attributes, int triangle) {
    return attributes.names().matches(kind, attributes.part(triangle, kind), names) != inverted;
  }
}
