package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.Catalog;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A file's catalog: its objects, groups and materials. */
public final class Names {
  /** The three lists, each with its word in a run of the parts section. */
  public enum Kind {
    OBJECT(1),
    GROUP(2),
    MATERIAL(3);

    final int word;

    Kind(int word) {
      this.word = word;
    }
  }

  static final Names NONE = new Names(List.of(), List.of(), List.of());

  public final List<Material> materials;
  private final List<String> objects;
  private final List<String> groups;
  private final List<String> materialNames;

  /** An OBJ line "g a b" may be one name or two, so both readings match. */
  private final List<String[]> groupWords = new ArrayList<>();

  private Names(List<String> objects, List<String> groups, List<Material> materials) {
    this.objects = List.copyOf(objects);
    this.groups = List.copyOf(groups);
    this.materials = List.copyOf(materials);
    List<String> named = new ArrayList<>();
    for (Material material : materials) {
      named.add(material.name());
    }
    materialNames = List.copyOf(named);
    for (String group : groups) {
      groupWords.add(group.replace('\t', ' ').split(" ", -1));
    }
  }

  static Names of(Catalog catalog) {
    List<Material> materials = new ArrayList<>();
    for (dev.boxwood.proto.Material stored : catalog.getMaterialsList()) {
      materials.add(
          new Material(
              stored.getName(),
              color(stored.getDiffuse()),
              color(stored.getSpecular()),
              color(stored.getEmission()),
              color(stored.getTransmission()),
              stored.getShininess(),
              stored.getOpacity(),
              stored.getRefractiveIndex(),
              stored.getIllumination(),
              stored.getDiffuseTexture()));
    }
    return new Names(catalog.getObjectsList(), catalog.getGroupsList(), materials);
  }

  public List<String> of(Kind kind) {
    return kind == Kind.OBJECT ? objects : kind == Kind.GROUP ? groups : materialNames;
  }

  private static Color color(dev.boxwood.proto.Color stored) {
    return new Color(stored.getRed(), stored.getGreen(), stored.getBlue());
  }

  /** Returns whether the name at an index, which may be -1, is one of those wanted. */
  public boolean matches(Kind kind, int index, Set<String> wanted) {
    if (index < 0) {
      return false;
    }
    if (kind == Kind.GROUP) {
      for (String word : groupWords.get(index)) {
        if (wanted.contains(word)) {
          return true;
        }
      }
    }
    return wanted.contains(of(kind).get(index));
  }
}
