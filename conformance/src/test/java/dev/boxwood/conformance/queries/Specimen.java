package dev.boxwood.conformance.queries;

import de.javagl.obj.Obj;
import de.javagl.obj.Objs;
import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Transform;
import java.util.Arrays;

/** A small closed mesh whose file has normals, texture coordinates, names and copied triangles. */
final class Specimen {
  static final TestMesh SHAPE =
      TestMesh.ball(1, 6, 10)
          .plus(
              TestMesh.cube()
                  .transformed(
                      Transform.IDENTITY.scale(2, 0.05, 0.05).rotate(new double[] {0, 1, 1}, 0.8)));

  private Specimen() {}

  static byte[] bytes() {
    return bytes(BuildOptions.defaults());
  }

  static byte[] bytes(BuildOptions options) {
    Obj obj = Objs.create();
    float[] xyz = SHAPE.positions;
    for (int at = 0; at < xyz.length; at += 3) {
      obj.addVertex(xyz[at], xyz[at + 1], xyz[at + 2]);
      obj.addNormal(xyz[at], xyz[at + 1], xyz[at + 2]);
      obj.addTexCoord(xyz[at] / 4, xyz[at + 1] / 4);
    }
    for (int at = 0; at < SHAPE.indices.length; at += 3) {
      obj.setActiveGroupNames(Arrays.asList(at < 90 ? "left" : "right"));
      obj.setActiveMaterialGroupName("paint" + at / 100);
      obj.addFaceWithAll(Arrays.copyOfRange(SHAPE.indices, at, at + 3));
    }
    // A quad with no area, so that faces and triangles differ in number.
    obj.addFace(0, 0, 0, 0);
    return Baker.bake(Mesh.of(obj), options.withVertexIndices(true));
  }
}
