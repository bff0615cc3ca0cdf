package dev.boxwood.gltf.internal.file;

import dev.boxwood.builder.internal.UserText;
import java.util.List;

/** Decides whether an asset can be read without misreading it. */
public final class Extensions {
  public static final String DRACO = "KHR_draco_mesh_compression";
  public static final String INSTANCING = "EXT_mesh_gpu_instancing";
  public static final String VISIBILITY = "KHR_node_visibility";

  private static final String MESHOPT = "KHR_meshopt_compression";
  private static final String OLDER_MESHOPT = "EXT_meshopt_compression";

  private static final List<String> READ =
      List.of(DRACO, INSTANCING, VISIBILITY, MESHOPT, OLDER_MESHOPT, "KHR_mesh_quantization");

  /** After its vendor, how the name of an extension starts that leaves the geometry alone. */
  private static final List<String> HARMLESS =
      List.of(
          "animation_",
          "audio",
          "interactivity",
          "lights_",
          "materials_",
          "node_hoverability",
          "node_selectability",
          "packing_",
          "technique",
          "texture_",
          "xmp");

  private Extensions() {}

  static void check(Json root) {
    Json version = root.get("asset").get("version");
    if (!version.exists()) {
      throw new GltfException("the file is JSON, but not glTF 2: it has no asset.version");
    }
    String number = version.isText() ? version.text() : Double.toString(version.number());
    if (!number.equals("2") && !number.startsWith("2.")) {
      throw version.fault("is " + UserText.quote(number) + ", and only glTF 2 is read");
    }
    for (Json required : root.get("extensionsRequired").items()) {
      String name = required.text();
      String topic = name.substring(name.indexOf('_') + 1);
      if (!READ.contains(name) && HARMLESS.stream().noneMatch(topic::startsWith)) {
        throw new GltfException(
            "the asset requires the extension "
                + UserText.quote(name)
                + ", which is not supported");
      }
    }
  }

  /** Returns a buffer's or a view's meshopt extension, under either name. */
  static Json meshopt(Json owner) {
    Json extension = owner.extension(MESHOPT);
    return extension.exists() ? extension : owner.extension(OLDER_MESHOPT);
  }
}
