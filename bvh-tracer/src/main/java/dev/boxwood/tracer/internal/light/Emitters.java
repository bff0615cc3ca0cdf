package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Sampling;
import java.util.ArrayList;
import java.util.List;

/** Turns the faces that emit light into lights. */
public final class Emitters {
  private static final int MIN_LIGHTS = 24;
  private static final int MIN_LIGHTS_A_PASS = 4;

  private Emitters() {}

  /**
   * Spreads discs over the emitters by their power. Each antialiasing pass gets its own, so shadows
   * grow softer with more samples. Returns no passes if nothing emits.
   */
  public static List<List<Light>> lights(
      Traceable world, Finishes finishes, RenderOptions options) {
    List<Facet> facets =
        finishes.anyEmits() ? Facet.scan(world, finishes, Finish::emits) : List.of();
    Shares power =
        new Shares(
            facets.stream().mapToDouble(f -> f.area() * f.finish().emission().max()).toArray());
    int passes = power.total() > 0 ? options.antialias() * options.antialias() : 0;
    List<List<Light>> lights = new ArrayList<>();
    for (int pass = 0; pass < passes; pass++) {
      int count = Math.max(MIN_LIGHTS_A_PASS, MIN_LIGHTS / passes);
      List<Light> discs = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        int index = i * passes + pass;
        Facet facet = facets.get(power.pick(index, count * passes));
        Vec3 position = facet.at(Sampling.plane(index, 0), Sampling.plane(index, 1));
        Vec3 radiance = facet.finish().emission();
        double area = power.total() / count / radiance.max();
        discs.add(
            new Light.Disc(position, facet.normal(), area, radiance, options.oneSidedLighting()));
      }
      lights.add(discs);
    }
    return lights;
  }
}
