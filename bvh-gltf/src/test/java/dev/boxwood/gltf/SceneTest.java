package dev.boxwood.gltf;

import static dev.boxwood.gltf.TestAsset.SHORT;
import static dev.boxwood.gltf.TestAsset.TRIANGLE;
import static dev.boxwood.gltf.TestAsset.UNSIGNED_BYTE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.gltf.GltfFaces.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How nodes, instances, skins and morphs place a mesh. */
class SceneTest extends GltfFixture {
  private final TestAsset asset = TestAsset.triangle();

  @Test
  void transformsComposeInDoubles() throws IOException {
    asset.add(
        "nodes",
        "{children: [1], matrix: [0,1,0,0, -1,0,0,0, 0,0,1,0, 612345.101,5432100.023,7,1]}");
    asset.add(
        "nodes",
        "{mesh: 0, translation: [0.001,0,0], rotation: [0.5,0.5,0.5,0.5], scale: [0.01,0.02,1]}");
    assertArrayEquals(
        new double[] {
          612345.101, 5432100.024, 7, 612345.091, 5432100.024, 7, 612345.101, 5432100.024, 7.02
        },
        corners(read(asset)),
        1e-8);
  }

  @Test
  void aMirroredNodeKeepsItsFrontAndItsNormals() throws IOException {
    int normals = asset.floats("VEC3", 0.6, 0, 0.8, 0, 0, 1, 0, 0, 1);
    asset.add("meshes", "{primitives: [{attributes: {POSITION: 0, NORMAL: %d}}]}", normals);
    asset.add("nodes", "{mesh: 1, scale: [-0.75, 1, 1]}");
    MeshData mesh = read(asset);
    assertArrayEquals(new double[] {0, 0, 0, 0, 1, 0, -0.75, 0, 0}, corners(mesh));
    assertArrayEquals(mesh.indices, mesh.normalIndices);
    float half = (float) Math.sqrt(0.5);
    assertArrayEquals(new float[] {-half, 0, half}, Arrays.copyOf(mesh.normals, 3), 1e-6f);
  }

  @Test
  void onlyWhatTheDefaultSceneShowsIsBaked() throws IOException {
    asset.with(
        "nodes",
        """
        [{mesh: 0, name: other}, {mesh: 0, name: 'door\\n 2', children: [3, 2]}, {mesh: 0, name: leg},
         {mesh: 0, name: leg}, {mesh: 0}, {mesh: 0},
         {children: [5], extensions: {KHR_node_visibility: {visible: false}}}]
        """);
    asset.with("scenes", "[{nodes: [0]}, {nodes: [4, 1, 6, 2]}]").with("scene", "1");
    MeshData mesh = read(asset);
    assertEquals(List.of("node 4", "door 2", "leg #3", "leg #2"), mesh.catalog.getObjectsList());
    assertEquals(List.of("mesh 0"), mesh.catalog.getGroupsList());
  }

  @Test
  void instancesLieInTheirNodesFrame() throws IOException {
    asset.add(
        "nodes",
        "{mesh: 0, scale: [2,2,2], extensions: {EXT_mesh_gpu_instancing: {attributes: {TRANSLATION:"
            + " %d, ROTATION: %d, SCALE: %d}}}}",
        asset.floats("VEC3", 0, 0, 1, 5, 0, 0),
        asset.accessor("VEC4", SHORT, true, 0, 0, 23170, 23170, 0, 0, 0, 32767),
        asset.floats("VEC3", 1, 1, 1, 1, -1, 1));
    assertArrayEquals(
        new double[] {0, 0, 2, 0, 2, 2, -2, 0, 2, 10, 0, 0, 10, -2, 0, 12, 0, 0},
        corners(read(asset)),
        1e-12);
  }

  @Test
  void everyFaceIsTracedBack() throws IOException {
    asset.add(
        "meshes",
        "{primitives: [{attributes: {POSITION: 0}}, {attributes: {POSITION: 0}, mode: 1},"
            + " {attributes: {POSITION: %d}, mode: 5}]}",
        asset.floats("VEC3", 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1));
    asset.add(
        "nodes",
        "{mesh: 1, extensions: {EXT_mesh_gpu_instancing: {attributes: {TRANSLATION: %d}}}}",
        asset.floats("VEC3", 0, 0, 0, 0, 0, 10));
    asset.add("nodes", "{mesh: 0, children: [0], translation: [0, 0, 100]}");
    GltfFaces faces = GltfFaces.read(Files.write(folder.resolve("a.glb"), asset.glb()));
    assertEquals(
        List.of(
            new Origin(1, 0, 0, 0, 0),
            new Origin(0, 0, 1, 0, 0),
            new Origin(0, 0, 1, 2, 0),
            new Origin(0, 0, 1, 2, 1),
            new Origin(0, 1, 1, 0, 0),
            new Origin(0, 1, 1, 2, 0),
            new Origin(0, 1, 1, 2, 1)),
        IntStream.range(0, 7).mapToObj(faces::origin).toList());
    assertThrows(IndexOutOfBoundsException.class, () -> faces.origin(7));
    double[] corners = corners(read(asset));
    assertArrayEquals(
        new double[] {100, 100, 101, 101, 110, 111, 111},
        IntStream.range(0, 7).mapToDouble(face -> corners[9 * face + 2]).toArray());
  }

  @Test
  void morphsHaveTheirNodesOrTheirMeshesWeights() throws IOException {
    asset.add(
        "meshes",
        "{weights: [0.5, 0], primitives: [{attributes: {POSITION: 0}, targets: [{POSITION: 0},"
            + " {POSITION: %d}]}]}",
        asset.floats("VEC3", 0, 0, 4, 0, 0, 4, 0, 0, 4));
    asset.with("nodes", "[{mesh: 1}, {mesh: 1, weights: [0, 0.25]}]");
    assertArrayEquals(
        new double[] {0, 0, 0, 1.5, 0, 0, 0, 1.5, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1},
        corners(read(asset)));
  }

  @Test
  void aSkinFollowsItsJointsAndNotItsNode() throws IOException {
    asset.add(
        "meshes",
        "{primitives: [{attributes: {POSITION: 0, JOINTS_0: %d, WEIGHTS_0: %d}}]}",
        asset.accessor("VEC4", UNSIGNED_BYTE, false, 0, 9, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1),
        asset.accessor("VEC4", UNSIGNED_BYTE, true, 255, 0, 0, 0, 255, 0, 0, 0, 204, 0, 0, 51));
    double[] inverses = new double[32];
    Arrays.setAll(inverses, i -> i % 16 % 5 == 0 ? 1 : i == 30 ? -2 : 0);
    asset.add("skins", "{joints: [1, 2], inverseBindMatrices: %d}", asset.floats("MAT4", inverses));
    asset.with(
        "nodes",
        "[{mesh: 1, skin: 0, translation: [99, 0, 0]}, {children: [2], translation: [3, 0, 0]},"
            + " {translation: [0, 0, 7]}]");
    assertArrayEquals(new double[] {3, 0, 0, 4, 0, 5, 3, 1, 1}, corners(read(asset)), 1e-6);
    assertRefused(
        asset.with("skins", "[{joints: [1]}]"), "gives vertex 1 the joint 1 of a skin with 1");
  }

  @Test
  void aVeryDeepTreeIsRead() throws IOException {
    for (int node = 1; node <= 30_000; node++) {
      asset.add("nodes", "{children: [%d]}", node);
    }
    asset.add("nodes", "{mesh: 0}");
    assertArrayEquals(TRIANGLE, corners(read(asset)));
  }

  @Test
  void cyclesAreRefused() {
    assertRefused(
        asset.with("nodes", "[{mesh: 0, children: [0]}]"), "nodes[0] is in or below a cycle");
    assertRefused(
        asset.with("nodes", "[{children: [1]}, {children: [2]}, {mesh: 0, children: [1]}]"),
        "nodes[1] is a child twice");
  }

  @Test
  void instancingPastTheLimitIsRefusedBeforeAnythingIsMade() {
    int many = asset.floats("VEC3", new double[3 * 12_000]);
    asset.add("meshes", "{primitives: [{attributes: {POSITION: %d}, mode: 5}]}", many);
    asset.add(
        "nodes",
        "{mesh: 1, extensions: {EXT_mesh_gpu_instancing: {attributes: {SCALE: %d}}}}",
        many);
    assertRefused(asset, "nodes[0] brings the scene to more than 134217728 triangles");
  }

  @Test
  void aSceneWithNoTrianglesSaysWhatItHas() {
    asset.with("meshes", "[{primitives: [{attributes: {POSITION: 0}, mode: 0}]}]");
    byte[] glb = asset.with("nodes", "[{mesh: 0}]").glb();
    String cause = "no triangles; skipped 1 primitive of points";
    assertTrue(Meshes.assertRefused(folder, glb, 0, cause).holdsNoTriangles());
  }
}
