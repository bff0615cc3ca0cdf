package dev.boxwood.builder.internal.obj;

import static dev.boxwood.builder.internal.mesh.StoredMaterials.isUsable;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import dev.boxwood.builder.internal.mesh.StoredMaterials;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Material;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns MTL properties into a material, with defaults for those that are missing or unusable. */
final class Materials {
  private Materials() {}

  static Material of(Mtl mtl) {
    Material plain = StoredMaterials.plain(mtl.getName());
    float index = number(mtl.getNi(), 0);
    return new Material(
        plain.name(),
        color(mtl.getKd(), plain.diffuse()),
        color(mtl.getKs(), plain.specular()),
        // With a map, Ke only scales an image that is mostly black.
        mtl.getMapKe() == null ? color(mtl.getKe(), plain.emission()) : plain.emission(),
        color(mtl.getTf(), plain.transmission()),
        number(mtl.getNs(), plain.shininess()),
        number(mtl.getD(), plain.opacity()),
        // Exporters write an index of 0 for "none".
        index > 0 ? index : plain.refractiveIndex(),
        Objects.requireNonNullElse(mtl.getIllum(), plain.illumination()),
        Objects.requireNonNullElse(mtl.getMapKd(), plain.diffuseTexture()));
  }

  private static Color color(@Nullable FloatTuple rgb, Color otherwise) {
    return rgb != null && isUsable(rgb.getX()) && isUsable(rgb.getY()) && isUsable(rgb.getZ())
        ? new Color(rgb.getX(), rgb.getY(), rgb.getZ())
        : otherwise;
  }

  private static float number(@Nullable Float value, float otherwise) {
    return value != null && isUsable(value) ? value : otherwise;
  }
}
