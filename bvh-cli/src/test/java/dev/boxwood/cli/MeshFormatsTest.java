package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The commands on each format of mesh. Each of these holds the same triangle. */
class MeshFormatsTest extends CommandFixture {
  private static final String STL =
      """
      solid
      facet normal 0 0 1
      outer loop
      vertex 0 0 0
      vertex 1 0 0
      vertex 0 1 0
      endloop
      endfacet
      endsolid
      """;
  private static final String VERTICES =
      """
      ply
      format ascii 1.0
      element vertex 3
      property float x
      property float y
      property float z
      """;
  private static final String CLOUD = VERTICES + "end_header\n0 0 0\n1 0 0\n0 1 0\n";
  private static final String PLY =
      CLOUD.replace(
              "end_header", "element face 1\nproperty list uchar int vertex_indices\nend_header")
          + "3 0 1 2\n";
  private static final String GLTF =
      """
      {"asset": {"version": "2.0"},
       "nodes": [{"mesh": 0}],
       "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
       "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
       "bufferViews": [{"buffer": 0, "byteLength": 12, "byteStride": 4}],
       "buffers": [{"byteLength": 12, "uri": "data:;base64,AAAAAAEAAAAAAQAA"}]}
      """;

  static Stream<String> meshes() {
    return Stream.of(TRIANGLE, STL, PLY, GLTF);
  }

  @ParameterizedTest
  @MethodSource("meshes")
  void renderGoesByContent(String mesh) throws IOException {
    byte[] expected = render(bake(TRIANGLE));
    assertArrayEquals(expected, render(write("download", mesh)));
    assertArrayEquals(expected, render(write("misnamed.glb", mesh)));
    assertArrayEquals(expected, render(Files.move(file("mesh.bvhpb"), file("baked.stl"))));
  }

  @ParameterizedTest
  @MethodSource("meshes")
  void compareGoesByContent(String mesh) throws IOException {
    CommandRun run =
        CommandRun.of("compare", write("download", mesh), "--strategy=flat", "--budget=0.01");
    assertTrue(run.succeeded().contains("All trees gave the same hits"));
  }

  @Test
  void aFolderSaysWhatItPassedOverAndStillBakesItsObj() throws IOException {
    write("a.obj", CUBE);
    write("a.glb", "never read");
    write("a.ply", PLY);
    write("b.STL", STL);
    write("b.ply", PLY);
    write("c.ply", PLY);
    write("scan.ply", CLOUD);
    write("rig.fbx", "");
    List<String> lines = CommandRun.of("build", folder).succeeded().lines().toList();
    assertEquals(
        List.of(
            "1 passed over: Boxwood does not read .fbx (" + file("rig.fbx") + ")",
            "1 passed over: no triangles, as in a point cloud or an animation ("
                + file("scan.ply")
                + ")",
            "2 passed over: the .obj of the same name comes first (" + file("a.glb") + ", ...)",
            "1 passed over: the .stl of the same name comes first (" + file("b.ply") + ")",
            "3 baked, 0 unchanged, 0 failed"),
        lines.subList(3, lines.size()));
    assertTrue(
        lines.stream().anyMatch(line -> line.startsWith(file("a.bvhpb") + ": 12 triangles")));
    assertTrue(
        CommandRun.of("build", folder).succeeded().endsWith("0 baked, 3 unchanged, 0 failed\n"));
  }

  @Test
  void aMeshThatIsNamedIsNeverPassedOver() throws IOException {
    CommandRun.of("build", write("scan.ply", CLOUD), write("a.obj", CUBE)).failed(1, "point cloud");
    CommandRun run = CommandRun.of("build", file("a.obj"), write("a.stl", STL));
    assertEquals("0 baked, 0 unchanged, 2 failed\n", run.out());
  }

  private byte[] render(Path input) throws IOException {
    CommandRun.of("render", input, "-o", file("a.png"), "--size=16x16", "--view=normals")
        .succeeded();
    return Files.readAllBytes(file("a.png"));
  }
}
