package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Accessor;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** What a primitive's morph targets add to one attribute, at their default weights. */
final class Morphs {
  private record Target(double weight, Accessor offsets) {}

  private final List<Target> targets = new ArrayList<>();

  Morphs(Asset asset, Primitive primitive, Json weights, String attribute) throws IOException {
    Json all = primitive.json.get("targets");
    for (int i = 0; i < Math.min(all.size(), weights.size()); i++) {
      Json index = all.at(i).get(attribute);
      double weight = weights.at(i).number();
      if (weight != 0 && index.exists()) {
        targets.add(
            new Target(weight, primitive.forEachVertex(asset.accessor(index, "VEC3"), index)));
      }
    }
  }

  int count() {
    return targets.size();
  }

  void apply(int row, double[] xyz) {
    for (int i = 0; i < targets.size(); i++) {
      Target target = targets.get(i);
      for (int axis = 0; axis < 3; axis++) {
        xyz[axis] += target.weight() * target.offsets().get(row, axis);
      }
    }
  }
}
