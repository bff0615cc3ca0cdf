package dev.boxwood.builder.internal.obj;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import dev.boxwood.proto.Color;
import dev.boxwood.proto.Material;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies MTL properties into the catalog's materials. */
final class Materials {
  private Materials() {}

  /** Returns an opaque, matte, light grey material. */
  static Material.Builder defaults(String name) {
    return Material.newBuilder()
        .setName(name)
        .setDiffuse(color(0.8f, 0.8f, 0.8f))
        .setSpecular(color(0, 0, 0))
        .setEmission(color(0, 0, 0))
        .setTransmission(color(1, 1, 1))
        .setOpacity(1)
        .setRefractiveIndex(1)
        .setIllumination(2);
  }

  /** Copies the properties that are set. Returns false if one was left out for its value. */
  static boolean copy(Mtl from, Material.Builder to) {
    if (from.getMapKd() != null) {
      to.setDiffuseTexture(FileReferences.portable(from.getMapKd()));
    }
    if (from.getIllum() != null) {
      to.setIllumination(Math.max(0, from.getIllum()));
    }
    boolean usable = copyColor(from.getKd(), to::setDiffuse);
    usable &= copyColor(from.getKs(), to::setSpecular);
    usable &= copyColor(from.getKe(), to::setEmission);
    usable &= copyColor(from.getTf(), to::setTransmission);
    usable &= copyNumber(from.getNs(), to::setShininess);
    usable &= copyNumber(from.getD(), d -> to.setOpacity(Math.min(d, 1)));
    // Exporters write an index of 0 for "none".
    usable &= copyNumber(from.getNi(), ni -> to.setRefractiveIndex(ni > 0 ? ni : 1));
    return usable;
  }

  private static boolean copyColor(@Nullable FloatTuple rgb, Consumer<Color> setter) {
    if (rgb == null) {
      return true;
    }
    boolean usable = isUsable(rgb.getX()) && isUsable(rgb.getY()) && isUsable(rgb.getZ());
    if (usable) {
      setter.accept(color(rgb.getX(), rgb.getY(), rgb.getZ()));
    }
    return usable;
  }

  private static boolean copyNumber(@Nullable Float value, Consumer<Float> setter) {
    if (value != null && isUsable(value)) {
      setter.accept(value);
    }
    return value == null || isUsable(value);
  }

  private static boolean isUsable(float value) {
    return value >= 0 && Float.isFinite(value);
  }

  private static Color color(float red, float green, float blue) {
    return Color.newBuilder().setRed(red).setGreen(green).setBlue(blue).build();
  }
}
