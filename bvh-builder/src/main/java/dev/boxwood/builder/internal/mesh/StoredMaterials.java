package dev.boxwood.builder.internal.mesh;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.proto.PartNames;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Material;

/** Gives materials the form that they have in the catalog. */
public final class StoredMaterials {
  private StoredMaterials() {}

  /** Returns an opaque, matte, light grey material. */
  public static Material plain(String name) {
    Color black = new Color(0, 0, 0);
    Color grey = new Color(0.8f, 0.8f, 0.8f);
    return new Material(name, grey, black, black, new Color(1, 1, 1), 0, 1, 1, 2, "");
  }

  public static boolean isUsable(float value) {
    return value >= 0 && Float.isFinite(value);
  }

  /** Throws {@link IllegalArgumentException} for a value that is negative or not finite. */
  static dev.boxwood.proto.Material of(Material material) {
    return dev.boxwood.proto.Material.newBuilder()
        .setName(PartNames.normalize(material.name()))
        .setDiffuse(color(material, material.diffuse()))
        .setSpecular(color(material, material.specular()))
        .setEmission(color(material, material.emission()))
        .setTransmission(color(material, material.transmission()))
        .setShininess(checked(material, material.shininess()))
        .setOpacity(Math.min(checked(material, material.opacity()), 1))
        .setRefractiveIndex(checked(material, material.refractiveIndex()))
        .setIllumination(Math.max(0, material.illumination()))
        .setDiffuseTexture(FileReferences.portable(material.diffuseTexture()))
        .build();
  }

  private static dev.boxwood.proto.Color color(Material material, Color color) {
    return dev.boxwood.proto.Color.newBuilder()
        .setRed(checked(material, color.red()))
        .setGreen(checked(material, color.green()))
        .setBlue(checked(material, color.blue()))
        .build();
  }

  private static float checked(Material material, float value) {
    if (!isUsable(value)) {
      throw new GeometryException(
          "the material " + UserText.quote(material.name()) + " has the value " + value);
    }
    return value;
  }
}
