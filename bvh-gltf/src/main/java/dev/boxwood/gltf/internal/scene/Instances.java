package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Accessor;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.Extensions;
import dev.boxwood.gltf.internal.file.Json;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The copies of a node's mesh. Without EXT_mesh_gpu_instancing there is one. */
final class Instances {
  private final @Nullable Accessor translations;
  private final @Nullable Accessor rotations;
  private final @Nullable Accessor scales;
  private int count = -1;

  Instances(Asset asset, Json node) throws IOException {
    Json attributes = node.extension(Extensions.INSTANCING).get("attributes");
    translations = load(asset, attributes.get("TRANSLATION"), "VEC3");
    rotations = load(asset, attributes.get("ROTATION"), "VEC4");
    scales = load(asset, attributes.get("SCALE"), "VEC3");
  }

  int count() {
    return count < 0 ? 1 : count;
  }

  /** Returns an instance's transform, which applies before the node's. */
  Affine transform(int instance) {
    return Affine.of(
        row(translations, instance, 0, 0, 0),
        row(rotations, instance, 0, 0, 0, 1),
        row(scales, instance, 1, 1, 1));
  }

  private @Nullable Accessor load(Asset asset, Json index, String type) throws IOException {
    if (!index.exists()) {
      return null;
    }
    Accessor accessor = asset.accessor(index, type);
    if (count >= 0 && accessor.count() != count) {
      throw index.fault("has " + accessor.count() + " rows for " + count + " instances");
    }
    count = accessor.count();
    return accessor;
  }

  private static double[] row(@Nullable Accessor accessor, int instance, double... values) {
    if (accessor != null) {
      accessor.get(instance, values);
    }
    return values;
  }
}
