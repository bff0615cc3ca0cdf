package dev.boxwood.gltf.internal.scene;

import dev.boxwood.gltf.internal.file.Accessor;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Places a primitive's vertices by its joints, where the nodes have them. */
final class Skin {
  private static final int JOINTS_PER_SET = 4;

  private record Influences(Accessor joints, Accessor weights) {}

  private final Primitive primitive;
  private final Affine[] joints;
  private final List<Influences> sets = new ArrayList<>();
  private final Affine[] chosen;
  private final double[] weights;

  /** With no joints, or for a primitive that has no weights, it moves nothing. */
  Skin(Primitive primitive, Affine[] joints) throws IOException {
    this.primitive = primitive;
    this.joints = joints;
    for (int set = 0; joints.length > 0 && primitive.has("WEIGHTS_" + set); set++) {
      sets.add(
          new Influences(
              primitive.attribute("JOINTS_" + set, JOINTS_PER_SET),
              primitive.attribute("WEIGHTS_" + set, JOINTS_PER_SET)));
    }
    chosen = new Affine[JOINTS_PER_SET * sets.size()];
    weights = new double[chosen.length];
  }

  /** Returns for each of a skin's joints the transform from the mesh to the scene. */
  static Affine[] joints(Asset asset, Json skin, Nodes nodes) throws IOException {
    Json list = skin.get("joints");
    Json index = skin.get("inverseBindMatrices");
    Accessor inverses = index.exists() ? asset.accessor(index, "MAT4") : null;
    if (inverses != null && inverses.count() < list.size()) {
      throw index.fault("has " + inverses.count() + " matrices for " + list.size() + " joints");
    }
    Affine[] joints = new Affine[list.size()];
    double[] matrix = new double[16];
    for (int joint = 0; joint < joints.length; joint++) {
      joints[joint] = nodes.world(list.at(joint).indexIn(nodes.json));
      if (inverses != null) {
        inverses.get(joint, matrix);
        joints[joint] = joints[joint].times(Affine.ofColumns(matrix));
      }
    }
    return joints;
  }

  int sets() {
    return sets.size();
  }

  /** Returns a vertex's transform. That of its node counts only if no joint holds it. */
  Affine transform(int row, Affine ofNode) {
    int count = 0;
    for (int set = 0; set < sets.size(); set++) {
      for (int i = 0; i < JOINTS_PER_SET; i++) {
        double weight = sets.get(set).weights().get(row, i);
        if (weight > 0) {
          chosen[count] = joint(sets.get(set).joints().get(row, i), row);
          weights[count++] = weight;
        }
      }
    }
    return count == 0 ? ofNode : Affine.blend(chosen, weights, count);
  }

  private Affine joint(double joint, int row) {
    if (!(joint >= 0 && joint < joints.length)) {
      throw primitive.json.fault(
          "gives vertex "
              + row
              + " the joint "
              + (long) joint
              + " of a skin with "
              + joints.length);
    }
    return joints[(int) joint];
  }
}
