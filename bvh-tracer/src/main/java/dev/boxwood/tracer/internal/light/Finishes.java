package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Triangle;
import java.util.Arrays;

/** The finish of each material of a file. */
public final class Finishes {
  private final Finish[] byMaterial;

  public Finishes(Bvh bvh) {
    byMaterial = bvh.materials().stream().map(Finish::of).toArray(Finish[]::new);
  }

  public Finish of(Triangle triangle) {
    int material = byMaterial.length == 0 ? -1 : triangle.material();
    return material < 0 ? Finish.CLAY : byMaterial[material];
  }

  public boolean anyEmits() {
    return Arrays.stream(byMaterial).anyMatch(Finish::emits);
  }

  public boolean anyGlass() {
    return Arrays.stream(byMaterial).anyMatch(finish -> finish.clarity() > 0);
  }
}
