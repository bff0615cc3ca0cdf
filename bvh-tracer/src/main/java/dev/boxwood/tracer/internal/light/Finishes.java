package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.runtime.Triangle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The finish of each material of each file. */
public final class Finishes {
  private final Map<Bvh, Finish[]> byFile = new HashMap<>();
  private final Finish[][] byInstance;

  public Finishes(Traceable world) {
    NavigableMap<Integer, Bvh> files = files(world);
    byInstance = new Finish[files.isEmpty() ? 0 : files.lastKey() + 1][];
    files.forEach(
        (instance, file) ->
            byInstance[instance] = byFile.computeIfAbsent(file, Finishes::ofMaterials));
  }

  /** Returns the file of each instance, by its number. A file on its own is its one instance. */
  public static NavigableMap<Integer, Bvh> files(Traceable world) {
    NavigableMap<Integer, Bvh> files = new TreeMap<>();
    switch (world) {
      case Bvh bvh -> files.put(0, bvh);
      case Scene scene -> scene.instances().forEach(number -> files.put(number, scene.bvh(number)));
    }
    return files;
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
