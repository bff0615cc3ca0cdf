package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.runtime.Triangle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The finish of each material of each file. */
public final class Finishes {
  private final Map<Bvh, Finish[]> byFile = new HashMap<>();
  private final Finish[][] byInstance;

  public Finishes(Traceable world) {
    byInstance =
        files(world).stream()
            .map(file -> byFile.computeIfAbsent(file, Finishes::ofMaterials))
            .toArray(Finish[][]::new);
  }

  /** Returns the file of each instance. A file on its own is its one instance. */
  public static List<Bvh> files(Traceable world) {
    return switch (world) {
      case Bvh bvh -> List.of(bvh);
      case Scene scene -> IntStream.range(0, scene.size()).mapToObj(scene::bvh).toList();
    };
  }

  private static Finish[] ofMaterials(Bvh file) {
    return file.materials().stream().map(Finish::of).toArray(Finish[]::new);
  }

  public Finish of(Triangle triangle) {
    Finish[] byMaterial = byInstance[triangle.instance()];
    int material = byMaterial.length == 0 ? -1 : triangle.material();
    return material < 0 ? Finish.CLAY : byMaterial[material];
  }

  public boolean anyEmits() {
    return any(Finish::emits);
  }

  public boolean anyGlass() {
    return any(finish -> finish.clarity() > 0);
  }

  private boolean any(Predicate<Finish> test) {
    return byFile.values().stream().flatMap(Arrays::stream).anyMatch(test);
  }
}
