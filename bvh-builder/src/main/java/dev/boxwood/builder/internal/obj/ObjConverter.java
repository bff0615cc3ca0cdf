package dev.boxwood.builder.internal.obj;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.obj.Block.Label;
import dev.boxwood.builder.internal.obj.Block.Naming;
import dev.boxwood.proto.Material;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** Gives a de.javagl {@code Obj} the form of a scanned block, to be assembled as a file is. */
public final class ObjConverter {
  private ObjConverter() {}

  public static MeshData convert(Obj obj, List<? extends Mtl> materials) {
    Block block = new Block();
    float[] positions = flatten(obj::getVertex, obj.getNumVertices(), 3);
    block.positions = new double[positions.length];
    Arrays.setAll(block.positions, i -> positions[i]);
    block.normals.values = flatten(obj::getNormal, obj.getNumNormals(), 3);
    block.texcoords.values = flatten(obj::getTexCoord, obj.getNumTexCoords(), 2);
    copyFaces(obj, block);
    ObjContent content = new ObjContent();
    content.add(block);
    MeshData mesh = MeshAssembler.assemble(content);
    Parts.of(content.blocks).addTo(mesh, names -> materials(names, materials));
    return mesh;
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

  private static void copyFaces(Obj obj, Block block) {
    IntList corners = new IntList();
    IntList normals = new IntList();
    IntList texcoords = new IntList();
    block.faceEnds = new int[obj.getNumFaces()];
    for (int number = 0; number < block.faceEnds.length; number++) {
      ObjFace face = obj.getFace(number);
      if (face.getNumVertices() > Limits.FACE_CORNERS) {
        throw new GeometryException(Limits.exceeded(Limits.FACE_CORNERS, "corners in a face"));
      }
      for (int i = 0; i < face.getNumVertices(); i++) {
        int vertex = face.getVertexIndex(i);
        if (vertex < 0 || vertex >= obj.getNumVertices()) {
          throw new GeometryException(
              "face " + number + " names vertex " + vertex + ", which does not exist");
        }
        corners.add(vertex);
        normals.add(face.containsNormalIndices() ? checked(face.getNormalIndex(i)) : Block.ABSENT);
        texcoords.add(
            face.containsTexCoordIndices() ? checked(face.getTexCoordIndex(i)) : Block.ABSENT);
      }
      block.faceEnds[number] = corners.size();
      block.triangles += block.triangleCount(number);
      block.skipped.shortFaces += face.getNumVertices() < 3 ? 1 : 0;
      copyNames(obj, number, block.namings);
    }
    block.corners = corners.drain();
    block.normals.corners = normals.drain();
    block.texcoords.corners = texcoords.drain();
  }

  private static int checked(int index) {
    return index < 0 ? Block.DAMAGED : index;
  }

  private static void copyNames(Obj obj, int face, List<Naming> namings) {
    Set<String> groups = obj.getActivatedGroupNames(obj.getFace(face));
    if (groups != null) {
      // The library puts faces that have no group into one of this name.
      String name = groups.equals(Set.of("default")) ? "" : String.join(" ", groups);
      namings.add(new Naming(face, Label.GROUP, name));
    }
    String material = obj.getActivatedMaterialGroupName(obj.getFace(face));
    if (material != null) {
      namings.add(new Naming(face, Label.MATERIAL, material));
    }
  }

  private static List<Material> materials(List<String> names, List<? extends Mtl> definitions) {
    Map<String, Mtl> byName = new HashMap<>();
    definitions.forEach(mtl -> byName.putIfAbsent(mtl.getName(), mtl));
    return names.stream()
        .map(
            name -> {
              Material.Builder material = Materials.defaults(name);
              Mtl definition = byName.get(name);
              if (definition != null) {
                Materials.copy(definition, material);
              }
              return material.build();
            })
        .toList();
  }
}
