package dev.boxwood.runtime.internal.scene;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.file.BakedMesh;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** The different meshes of a scene. It closes with those that it uses, and holds on to no other. */
final class Meshes {
  /** It does not refer to its mesh, and so can wait for the next use without keeping that open. */
  private static final class Use {
    final int number;
    final Hull hull;
    int instances;

    Use(int number, Hull hull) {
      this.number = number;
      this.hull = hull;
    }
  }

  /** How many of those in use have rims. */
  int withRims;

  private final Gate gate;
  private final Map<BakedMesh, Use> uses = new WeakHashMap<>();
  private int numbers;

  Meshes(Gate gate) {
    this.gate = gate;
  }

  /** Counts one more instance of a mesh, and returns its hull. */
  Hull acquire(BakedMesh mesh) {
    mesh.gate.checkOpen();
    Use use = uses.get(mesh);
    if (use == null) {
      use = new Use(numbers++, Hull.of(mesh));
      uses.put(mesh, use);
    }
    if (use.instances == 0) {
      mesh.gate.closeAlso(gate);
      withRims += mesh.shell.hasRims ? 1 : 0;
    }
    use.instances++;
    return use.hull;
  }

  void release(BakedMesh mesh) {
    if (--use(mesh).instances == 0) {
      mesh.gate.closeWithout(gate);
      withRims -= mesh.shell.hasRims ? 1 : 0;
    }
  }

  int number(BakedMesh mesh) {
    return use(mesh).number;
  }

  List<BakedMesh> inUse() {
    return uses.keySet().stream().filter(mesh -> use(mesh).instances > 0).toList();
  }

  private Use use(BakedMesh mesh) {
    return Objects.requireNonNull(uses.get(mesh));
  }
}
