package dev.boxwood.builder.internal.obj;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.internal.source.FaceList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Makes a mesh from a de.javagl {@code Obj}. */
public final class ObjConverter {
  private ObjConverter() {}

  public static Mesh convert(Obj obj, List<? extends Mtl> materials) {
    MeshBuilder mesh =
        Mesh.builder()
            .positions(flatten(obj::getVertex, obj.getNumVertices(), 3))
            .normals(flatten(obj::getNormal, obj.getNumNormals(), 3))
            .texcoords(flatten(obj::getTexCoord, obj.getNumTexCoords(), 2));
    // The first definition of a name wins.
    materials.reversed().forEach(mtl -> mesh.define(Materials.of(mtl)));
    FaceList faces = new FaceList();
    for (int number = 0; number < obj.getNumFaces(); number++) {
      ObjFace face = obj.getFace(number);
      Set<String> groups = obj.getActivatedGroupNames(face);
      String material = obj.getActivatedMaterialGroupName(face);
      if (groups != null || material != null) {
        FaceList.addTo(mesh, faces.drain());
      }
      if (groups != null) {
        // The library puts faces that have no group into one of this name.
        mesh.group(groups.equals(Set.of("default")) ? "" : String.join(" ", groups));
      }
      if (material != null) {
        mesh.material(material);
      }
      copy(face, faces);
    }
    FaceList.addTo(mesh, faces.drain());
    return mesh.build();
  }

  private static float[] flatten(IntFunction<FloatTuple> tuples, int count, int width) {
    float[] values = new float[Math.multiplyExact(width, count)];
    for (int i = 0; i < count; i++) {
      FloatTuple tuple = tuples.apply(i);
      for (int axis = 0; axis < Math.min(width, tuple.getDimensions()); axis++) {
        values[width * i + axis] = tuple.get(axis);
      }
    }
    return values;
  }

  private static void copy(ObjFace face, FaceList faces) {
    for (int i = 0; i < face.getNumVertices(); i++) {
      if (face.containsNormalIndices()) {
        faces.addAttribute(faces.normals, checked(face.getNormalIndex(i)));
      }
      if (face.containsTexCoordIndices()) {
        faces.addAttribute(faces.texcoords, checked(face.getTexCoordIndex(i)));
      }
      faces.vertices.add(face.getVertexIndex(i));
    }
    faces.endFace();
  }

  private static int checked(int index) {
    return index < 0 ? Block.DAMAGED : index;
  }
}
