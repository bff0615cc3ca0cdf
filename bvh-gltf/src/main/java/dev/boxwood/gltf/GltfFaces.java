package dev.boxwood.gltf;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.GltfException;
import dev.boxwood.gltf.internal.scene.Plan;
import dev.boxwood.gltf.internal.scene.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Traces the faces of a baked asset back to the glTF file. Immutable. */
public final class GltfFaces {
  /**
   * Where a face came from. All count from 0.
   *
   * @param node its index in the file
   * @param instance which of the node's GPU instances, or 0 if it has none
   * @param mesh its index in the file
   * @param primitive its index in that mesh
   * @param triangle which of the primitive's triangles
   */
  public record Origin(int node, int instance, int mesh, int primitive, int triangle) {}

  private final List<Placed> nodes;
  private final int[] firstFaces;
  private final int faces;

  private record Placed(int node, int mesh, Shape.Layout layout) {}

  private GltfFaces(Plan plan) {
    nodes =
        plan.placements.stream()
            .map(p -> new Placed(p.node(), p.shape().index, p.shape().layout))
            .toList();
    firstFaces = plan.placements.stream().mapToInt(Plan.Placement::firstFace).toArray();
    faces = plan.faces;
  }

  /**
   * Reads how an asset's faces are numbered.
   *
   * @throws MeshException if the file is not a glTF asset with triangles
   */
  public static GltfFaces read(Path asset) throws IOException {
    try (MeshSource source = MeshSource.open(asset)) {
      return new GltfFaces(new Plan(new Asset(source)));
    } catch (GltfException e) {
      throw e.in(asset);
    }
  }

  /**
   * Returns the origin of the face that a hit gives.
   *
   * @throws IndexOutOfBoundsException if the asset has no such face
   */
  public Origin origin(int face) {
    int place = lastAtMost(firstFaces, Objects.checkIndex(face, faces));
    Placed placed = nodes.get(place);
    Shape.Layout layout = placed.layout();
    int inNode = face - firstFaces[place];
    int inMesh = inNode % layout.triangles;
    int part = lastAtMost(layout.firstTriangles, inMesh);
    return new Origin(
        placed.node(),
        inNode / layout.triangles,
        placed.mesh(),
        layout.primitives[part],
        inMesh - layout.firstTriangles[part]);
  }

  private static int lastAtMost(int[] ascending, int value) {
    int found = Arrays.binarySearch(ascending, value);
    return found >= 0 ? found : -found - 2;
  }
}
