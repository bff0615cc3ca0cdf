package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.GltfException;
import dev.boxwood.gltf.internal.file.Json;
import dev.boxwood.gltf.internal.file.Uris;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Material;

/** A glTF material in Boxwood's terms, and how its colour texture is laid on. */
record Surface(Material material, boolean doubleSided, Mapping mapping) {
  private static final Color BLACK = new Color(0, 0, 0);
  private static final Color WHITE = new Color(1, 1, 1);

  /** Which set of texture coordinates is used, and their KHR_texture_transform. */
  record Mapping(int set, Affine transform) {
    static final Mapping PLAIN = new Mapping(0, Affine.IDENTITY);

    static Mapping of(Json texture) {
      Json transform = texture.extension("KHR_texture_transform");
      double[] offset = transform.get("offset").numbers(0, 0);
      double[] scale = transform.get("scale").numbers(1, 1);
      // The angle is counter-clockwise in an image, whose v runs downward.
      double half = -transform.get("rotation").number(0) / 2;
      return new Mapping(
          transform.get("texCoord").count(texture.get("texCoord").count(0)),
          Affine.of(
              new double[] {offset[0], offset[1], 0},
              new double[] {0, 0, StrictMath.sin(half), StrictMath.cos(half)},
              new double[] {scale[0], scale[1], 1}));
    }
  }

  /** A damaged material costs no geometry. */
  static Surface of(Json root, Json index, Skipped skipped) {
    Json materials = root.get("materials");
    String name = "material " + index.count();
    try {
      name = Names.own(materials, index.indexIn(materials), "material");
      return read(root, index.itemOf(materials), name);
    } catch (GltfException e) {
      skipped.add(Skipped.Kind.MATERIAL, e);
      Material plain = new Material(name, WHITE, BLACK, BLACK, WHITE, 0, 1, 1, 2, "");
      return new Surface(plain, false, Mapping.PLAIN);
    }
  }

  private static Surface read(Json root, Json json, String name) {
    Json glossy = json.extension("KHR_materials_pbrSpecularGlossiness");
    Json model = glossy.exists() ? glossy : json.get("pbrMetallicRoughness");
    String prefix = glossy.exists() ? "diffuse" : "baseColor";
    double[] rgba = model.get(prefix + "Factor").numbers(1, 1, 1, 1);
    Json texture = model.get(prefix + "Texture");

    double strength =
        json.extension("KHR_materials_emissive_strength").get("emissiveStrength").number(1);
    // With a texture, a factor only scales an image that is mostly black.
    Color emission =
        json.get("emissiveTexture").exists()
            ? BLACK
            : color(json.get("emissiveFactor").numbers(0, 0, 0), strength);
    Json glass = json.extension("KHR_materials_transmission");
    double clarity =
        glass.get("transmissionTexture").exists()
            ? 0
            : Math.clamp(glass.get("transmissionFactor").number(0), 0, 1);
    // Glass that encloses no volume is a thin sheet, which does not bend light.
    boolean solid = json.extension("KHR_materials_volume").get("thicknessFactor").number(0) > 0;
    double index = solid ? json.extension("KHR_materials_ior").get("ior").number(1.5) : 1;

    Material material =
        new Material(
            name,
            color(rgba, 1),
            BLACK,
            emission,
            clarity > 0 ? color(rgba, 1) : WHITE,
            0,
            (float) (coverage(json, rgba[3]) * (1 - clarity)),
            Math.max(bounded(index), 1),
            2,
            imageFile(root, texture));
    return new Surface(material, json.get("doubleSided").flag(false), Mapping.of(texture));
  }

  private static double coverage(Json material, double alpha) {
    return switch (material.get("alphaMode").text("OPAQUE")) {
      case "BLEND" -> Math.clamp(alpha, 0, 1);
      case "MASK" -> alpha >= material.get("alphaCutoff").number(0.5) ? 1 : 0;
      default -> 1;
    };
  }

  /** Returns the path of a texture's image, or nothing if it is embedded or cannot be told. */
  private static String imageFile(Json root, Json reference) {
    try {
      Json texture = reference.get("index").itemOf(root.get("textures"));
      String uri = texture.get("source").itemOf(root.get("images")).get("uri").text();
      return Uris.isData(uri) || uri.length() > Names.MAX_LENGTH ? "" : Uris.unescaped(uri);
    } catch (GltfException e) {
      return "";
    }
  }

  private static Color color(double[] rgb, double factor) {
    return new Color(bounded(rgb[0] * factor), bounded(rgb[1] * factor), bounded(rgb[2] * factor));
  }

  private static float bounded(double value) {
    return (float) Math.clamp(value, 0, Float.MAX_VALUE);
  }
}
