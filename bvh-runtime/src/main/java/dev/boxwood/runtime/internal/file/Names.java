package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.Catalog;
import dev.boxwood.proto.PartNames;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Material;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

  /** For each kind, the spellings of each name. Only masks need them. */
  private volatile @Nullable List<List<List<String>>> spellings;

  private Names(List<String> objects, List<String> groups, List<Material> materials) {
    this.objects = List.copyOf(objects);
    this.groups = List.copyOf(groups);
    this.materials = List.copyOf(materials);
    List<String> named = new ArrayList<>();
    for (Material material : materials) {
      named.add(material.name());
    }
    materialNames = List.copyOf(named);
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

  /** Returns, for each name of a kind, the names that a mask may choose it by. */
  public List<List<String>> spellings(Kind kind) {
    List<List<List<String>>> known = spellings;
    if (known == null) {
      known = new ArrayList<>();
      for (Kind each : Kind.values()) {
        List<List<String>> ofKind = new ArrayList<>();
        for (String name : of(each)) {
          ofKind.add(PartNames.spellings(name, each == Kind.GROUP));
        }
        known.add(ofKind);
      }
      spellings = known;
    }
    return known.get(kind.word - 1);
  }
}
