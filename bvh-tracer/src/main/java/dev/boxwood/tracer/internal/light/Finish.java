package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Material;
import dev.boxwood.tracer.Vec3;

/**
 * How a material treats light.
 *
 * @param mirror the share of light that a mirror reflects
 * @param clarity the share of the surface that is glass
 * @param tint what is left of light that passes through the glass
 */
public record Finish(
    Vec3 diffuse,
    Vec3 specular,
    double shininess,
    Vec3 emission,
    Vec3 mirror,
    double clarity,
    Vec3 tint,
    double refractiveIndex) {

  /** For faces with no material. */
  static final Finish CLAY =
      new Finish(
          new Vec3(0.8, 0.76, 0.7), Vec3.all(0.12), 40, Vec3.ZERO, Vec3.ZERO, 0, Vec3.ZERO, 1);

  static Finish of(Material material) {
    int model = material.illumination();
    double opacity = Math.clamp(material.opacity(), 0, 1);
    // Models 6, 7 and 9 are glass even without a d statement. Maya gives model 4 to opaque things.
    double clarity = opacity == 1 && (model == 6 || model == 7 || model == 9) ? 1 : 1 - opacity;
    Vec3 diffuse = color(material.diffuse(), 1);
    if (diffuse.max() == 0 && !material.diffuseTexture().isEmpty()) {
      diffuse = CLAY.diffuse; // The colour is all in a texture, which is not drawn.
    }
    Vec3 specular =
        model < 2 || !(material.shininess() > 0) ? Vec3.ZERO : color(material.specular(), 1);
    Vec3 mirror =
        model == 3 || model == 5 || model == 8 ? color(material.specular(), 1) : Vec3.ZERO;
    Vec3 tint = color(material.transmission(), 1);
    return new Finish(
        diffuse.times((1 - clarity) * (1 - mirror.max())),
        specular,
        material.shininess(),
        color(material.emission(), Float.MAX_VALUE),
        mirror.times(1 - clarity),
        clarity,
        tint.max() == 0 ? Vec3.all(1) : tint, // Exporters write a black Tf to mean no filter.
        material.refractiveIndex() > 0 ? material.refractiveIndex() : 1);
  }

  private static Vec3 color(Color color, double max) {
    return new Vec3(
        Math.clamp(color.red(), 0, max),
        Math.clamp(color.green(), 0, max),
        Math.clamp(color.blue(), 0, max));
  }

  /** Returns the share of a light that reaches the eye: Lambert's term and Blinn's highlight. */
  public Vec3 reflect(Vec3 normal, Vec3 toLight, Vec3 toEye) {
    double cosine = Math.max(0, normal.dot(toLight));
    Vec3 halfway = toLight.plus(toEye);
    double alignment = normal.dot(halfway) / halfway.length();
    // The power is at most exp(shininess * (alignment - 1)), so skip it where that cannot show.
    boolean visible = alignment > 0 && specular.max() > 0 && shininess * (1 - alignment) < 8;
    return diffuse.plus(specular, visible ? Math.pow(alignment, shininess) : 0).times(cosine);
  }

  /** Returns a paint that stands in for a mirror or for glass where no ray can follow. */
  public Finish opaque() {
    Vec3 paint = diffuse.plus(mirror, 0.5).plus(tint, 0.5 * clarity);
    return new Finish(paint, specular, shininess, emission, Vec3.ZERO, 0, Vec3.ZERO, 1);
  }

  public boolean emits() {
    return emission.max() > 0;
  }
}
