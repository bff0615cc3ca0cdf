package dev.boxwood.builder;

import static dev.boxwood.builder.Meshes.describe;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Material;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeshBuilderTest {
  private static final float[] XYZ = {0, 0, 1, 4, 0, 1, 0, 3, 1};
  private static final float[] NORMALS = {0, 0, 1, 0, 1, 0, 1, 0, 0};
  private static final float[] UV = {0, 0, 1, 0, 0, 1};
  private static final int[] TRIANGLE = {0, 1, 2};

  @Test
  void interleavedBuffersGiveTheMeshOfTheirArrays() {
    FloatBuffer vertices = ByteBuffer.allocateDirect(4 * 24).asFloatBuffer();
    for (int i = 0; i < 3; i++) {
      vertices.put(XYZ, 3 * i, 3).put(NORMALS, 3 * i, 3).put(UV, 2 * i, 2);
    }
    IntBuffer indices = IntBuffer.wrap(new int[] {9, 0, 1, 2, 9}, 1, 3);
    Mesh mesh =
        Mesh.builder()
            .triangles(indices)
            .positions(vertices.position(0), 8)
            .normals(vertices.position(3), 8)
            .texcoords(vertices.position(6), 8)
            .build();
    assertEquals(6, vertices.position());
    assertEquals(1, indices.position());
    assertEquals(
        describe(triangle().normals(NORMALS).texcoords(UV).build().data()), describe(mesh.data()));
    assertArrayEquals(TRIANGLE, mesh.data().normalIndices);
    assertArrayEquals(UV, mesh.data().texcoords);
  }

  @Test
  void stridedDoublesKeepSurveyPrecision() {
    double[] values = {
      612345.10, 5432100.02, 1, -1, 612345.11, 5432100.02, 1, -1, 612345.11, 5432100.03, 1
    };
    Mesh mesh = Mesh.builder().positions(DoubleBuffer.wrap(values), 4).triangles(TRIANGLE).build();
    assertEquals(5432100.03, mesh.positions()[7], 1e-8);
  }

  @Test
  void givesTheMeshThatTheSameObjDoes(@TempDir Path folder) throws IOException {
    Mesh mesh =
        Mesh.builder()
            .positions(new double[] {0.5, 0, 1, 4.25, 0, 1, 4.25, 3, 1, 0.5, 3, 1, 2, 1, 1})
            .texcoords(new float[] {0, 0.5f, 1, 0.5f})
            .normals(new float[] {0, 0, 1})
            .object(" big\t box")
            .group("lid")
            .material("dull red")
            .polygons(
                new int[] {3, 4},
                new int[] {0, 1, 2, 0, 4, 2, 3},
                new int[7],
                new int[] {0, 1, 0, -1, -1, -1, -1})
            .group("side")
            .polygons(new int[] {3}, new int[] {0, 1, 4}, new int[0], new int[] {1, 0, 1})
            .polygons(new int[] {3}, new int[] {0, 1, 3}, new int[0], new int[0])
            .build();
    assertEquals(describe(Meshes.read(folder, Meshes.SAMPLE)), describe(mesh.data()));
  }

  @Test
  void piecesHaveTheirOwnNumbersAndAttributes() throws IOException {
    MeshData mesh =
        triangle()
            .material(material("paint", 1))
            .nextPiece()
            .doubleSided(true)
            .positions(XYZ)
            .normals(NORMALS)
            .triangles(TRIANGLE)
            .material(material("paint", 0.5f))
            .doubleSided(false)
            .triangles(new int[] {2, 1, 0})
            .build()
            .data();
    assertArrayEquals(new int[] {0, 1, 2, 3, 4, 5, 5, 4, 3}, mesh.indices);
    assertArrayEquals(new int[] {-1, -1, -1, 0, 1, 2, 2, 1, 0}, mesh.normalIndices);
    assertEquals(List.of(), mesh.warnings);
    assertEquals(0.5f, mesh.catalog.getMaterials(1).getDiffuse().getRed());
    try (Bvh bvh = Bvh.open(Baker.bake(new Mesh(mesh), BuildOptions.defaults()))) {
      assertEquals(1, bvh.info().mesh().doubleSidedTriangles());
    }
  }

  @Test
  void laterChangesReachNoMesh() {
    float[] xyz = XYZ.clone();
    int[] indices = TRIANGLE.clone();
    MeshBuilder builder = Mesh.builder().positions(xyz).triangles(indices);
    Arrays.fill(xyz, 7);
    Arrays.fill(indices, 7);
    Mesh mesh = builder.build();
    mesh.indices()[0] = 7;
    assertEquals(describe(triangle().build().data()), describe(mesh.data()));
    assertThrows(IllegalStateException.class, () -> builder.object("late"));
  }

  @Test
  void brokenDataIsRefused() {
    assertRefused("stride must be at least 3", b -> b.positions(FloatBuffer.wrap(XYZ), 2));
    assertRefused("9 coordinates are not 2", b -> b.texcoords(XYZ));
    assertRefused("faces' 4 corners", b -> b.polygons(new int[] {4}, TRIANGLE));
    assertRefused(
        "faces' 3 corners", b -> b.polygons(new int[] {3}, TRIANGLE, new int[2], TRIANGLE));
    assertRefused("cannot have -1 corners", b -> b.polygons(new int[] {4, -1}, TRIANGLE));
    assertRefused("face 1 names vertex 0, but there are 0", b -> b.nextPiece().triangles(TRIANGLE));
    assertRefused("has the value NaN", b -> b.material(material("bad", Float.NaN)));
  }

  @Test
  void tooManyTrianglesAreRefusedBeforeTheyAreMade() {
    int[] sizes = new int[135];
    Arrays.fill(sizes, 1_000_000);
    assertRefused("more than 134217728 triangles", b -> b.polygons(sizes, TRIANGLE));
  }

  private static void assertRefused(String cause, Consumer<MeshBuilder> mistake) {
    MeshBuilder builder = triangle();
    String message =
        assertThrows(
                IllegalArgumentException.class,
                () -> {
                  mistake.accept(builder);
                  builder.build();
                })
            .getMessage();
    assertTrue(message.contains(cause), message);
  }

  private static MeshBuilder triangle() {
    return Mesh.builder().positions(XYZ).triangles(TRIANGLE);
  }

  private static Material material(String name, float red) {
    Color color = new Color(red, 0, 0);
    return new Material(name, color, color, color, color, 0, 1, 1, 2, "");
  }
}
