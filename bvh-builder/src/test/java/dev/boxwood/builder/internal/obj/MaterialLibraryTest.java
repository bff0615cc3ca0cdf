package dev.boxwood.builder.internal.obj;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.proto.Color;
import dev.boxwood.proto.Material;
import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialLibraryTest {
  private static final String MTL =
      """
      newmtl Glass #2
      Kd 0.5 0.25 1
      Ks 0.125 0.125 0.125
      Ke 2 3 4
      Tf 1 0.5 1
      Ns 40
      Ni 1.5
      d 0.75
      illum 7
      map_Kd maps/tile.png
      """;

  private static final Material GLASS =
      Material.newBuilder()
          .setName("Glass #2")
          .setDiffuse(color(0.5f, 0.25f, 1))
          .setSpecular(color(0.125f, 0.125f, 0.125f))
          .setEmission(color(2, 3, 4))
          .setTransmission(color(1, 0.5f, 1))
          .setShininess(40)
          .setRefractiveIndex(1.5f)
          .setOpacity(0.75f)
          .setIllumination(7)
          .setDiffuseTexture("maps/tile.png")
          .build();

  @TempDir Path folder;

  @BeforeEach
  void makeTexture() throws IOException {
    write("maps/tile.png", "");
  }

  static Stream<String> spellings() {
    return Stream.of(
        MTL,
        "\ufeff" + MTL.replace("\n", "\r\n\t"),
        MTL.replace(" ", "\t"),
        MTL.replace("\n", " # note\n"),
        MTL.replace("0.", "0,"),
        MTL.replace("Kd 0.5 ", "kd 0.5\\\n"),
        MTL.replace("Ks 0.125 0.125 0.125", "Ks 0.125"),
        MTL.replace("d 0.75", "Tr 0.25"),
        MTL.replace("d 0.75", "d 0.75\nTr 0.75"),
        MTL.replace("d 0.75", "d -halo 0.75"),
        MTL.replace("illum 7", "illum 7.0"),
        MTL.replace("Ns 40", "Kd spectral curve.rfl 1.5\nNs 4e1"),
        MTL.replace("maps/", "-s 2 2 1 .\\\\maps\\"),
        "Kd 0 0 0\n" + MTL + "map_bump -bm\nnewmtl Glass #2\nKd 0 0 0\n");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void spellingChangesNothing(String text) throws IOException {
    write("a b.mtl", text);
    assertGlass(read("a b.mtl"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"a b.mtl\"", "C:\\Users\\me\\a b.mtl", "old/a b.mtl", "c.mtl a b.mtl"})
  void libraryIsFoundBesideTheMesh(String reference) throws IOException {
    Files.writeString(folder.resolve("a b.mtl"), MTL, UTF_16);
    write("c.mtl", "newmtl other\n");
    assertGlass(read(reference));
  }

  @Test
  void renamedLibraryIsUsedWithAWarning() throws IOException {
    write("mesh.mtl", MTL);
    MeshData mesh = read("old.mtl");
    assertEquals(GLASS, mesh.catalog.getMaterials(0));
    assertEquals(List.of("read \"mesh.mtl\" in place of the missing \"old.mtl\""), mesh.warnings);
    assertThrows(
        IOException.class,
        () -> Baker.bake(folder.resolve("mesh.obj"), folder.resolve("mesh.mtl")));
  }

  @Test
  void badStatementsCostOnlyThemselves() throws IOException {
    write("a.mtl", MTL.replace("Ns 40", "Ns forty\nKd xyz\nKe NaN 0 0\nNs 40"));
    MeshData mesh = read("a.mtl");
    assertEquals(GLASS, mesh.catalog.getMaterials(0));
    assertEquals(List.of("3 bad material statements: \"a.mtl:6\" and others"), mesh.warnings);
  }

  @Test
  void missingLibraryLeavesDefaultsAndIsNamedOnce() throws IOException {
    MeshData mesh = read("gone.mtl\nmtllib gone.mtl");
    assertEquals(color(0.8f, 0.8f, 0.8f), mesh.catalog.getMaterials(0).getDiffuse());
    assertEquals(1, mesh.catalog.getMaterials(0).getOpacity());
    assertEquals(List.of("1 missing or unreadable material file: \"gone.mtl\""), mesh.warnings);
  }

  @Test
  void textureIsRelativeToTheMeshAndNeverAbsolute() throws IOException {
    write("maps/a.mtl", MTL.replace("maps/", "D:\\work\\"));
    assertGlass(read("maps\\a.mtl"));
    write("a.mtl", MTL.replace("maps/tile", "/home/me/old tile"));
    assertEquals(List.of("1 missing texture: \"old tile.png\""), read("a.mtl").warnings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -s 1e-2 1E+2 .5 maps/tile.png                   | maps/tile.png
          -o  -1.5e-3  -mm 0 1  -clamp ON maps/tile.png   | maps/tile.png
          -type sphere -imfchan r maps/tile.png           | maps/tile.png
          -colorspace sRGB maps/tile.png                  | maps/tile.png
          -wrap_mode repeat maps/tile.png                 | maps/tile.png
          -Gamma 2.2 -flip maps/tile.png                  | maps/tile.png
          maps/tile.png -s 2 2 2 -bm 0.5                  | maps/tile.png
          -bm 1 maps/tile.png -wrap repeat                | maps/tile.png
          -flip old tile.png                              | old tile.png
          -bm 1 2 old - tile.png                          | 2 old - tile.png
          old -dark  tile.png -clamp on                   | old -dark  tile.png
          -tile.png                                       | -tile.png
          """)
  void textureOptionsStayOutOfThePath(String statement, String path) throws IOException {
    write(path, "");
    assertEquals(path, material("map_Kd " + statement).getDiffuseTexture());
  }

  @ParameterizedTest
  @CsvSource({
    "Tr 1, 1",
    "Tr 1.000, 1",
    "Tr 0, 1",
    "Tr 0.25, 0.75",
    "Tr 1;d 0.5, 0.5",
    "d 0;Tr 1, 0"
  })
  void transparencyAloneNeverHidesAMaterial(String statements, float opacity) throws IOException {
    assertEquals(opacity, material(statements.replace(';', '\n')).getOpacity());
  }

  @Test
  void cieColoursBecomeRgb() throws IOException {
    Color white = material("Kd xyz 0.9505 1 1.089").getDiffuse();
    assertArrayEquals(
        new float[] {1, 1, 1},
        new float[] {white.getRed(), white.getGreen(), white.getBlue()},
        1e-3f);
    assertEquals(material("Ks xyz 0.5 0.5 0.5"), material("Ks XYZ 0.5"));
    assertEquals(0, material("Kd xyz 0 1 0").getDiffuse().getRed());
  }

  @Test
  void emissionThatOnlyScalesAMapIsNoLight() throws IOException {
    assertEquals(color(0, 0, 0), material("map_Ke glow.png\nKe 1 1 1").getEmission());
    assertEquals(color(1, 1, 1), material("Ke 1 1 1\nmap_Ke").getEmission());
  }

  @ParameterizedTest
  @CsvSource({"2, 0", "4, 0", "6, 1", "9, 1"})
  void glassIsDoubleSided(int model, int triangles) throws IOException {
    assertEquals(model, material("illum " + model).getIllumination());
    try (Bvh bvh =
        Bvh.open(Baker.bake(Mesh.read(folder.resolve("mesh.obj")), BuildOptions.defaults()))) {
      assertEquals(triangles, bvh.info().mesh().doubleSidedTriangles());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"c.mat a.mat", "c.mat my lib.MAT", "c lib", "c.mat ./c.mat x/../a.mat"})
  void librariesMayHaveAnyExtension(String references) throws IOException {
    for (String name : List.of("a.mat", "my lib.MAT", "lib")) {
      write(name, MTL);
    }
    write("c.mat", "newmtl other\n");
    write("c", "newmtl other\n");
    assertGlass(read(references));
  }

  @Test
  void onlyTheMissingLibraryOfSeveralIsNamed() throws IOException {
    write("a.mat", MTL);
    assertEquals(
        List.of("1 missing or unreadable material file: \"not here.mat\""),
        read("not here.mat a.mat").warnings);
  }

  @Test
  void bakedFileFollowsTheLibrary() throws IOException {
    Path obj = folder.resolve("mesh.obj");
    Path out = folder.resolve("mesh.bvhpb");
    read("a.mtl");
    for (String text : List.of(MTL, MTL.replace("40", "41"))) {
      Baker.bake(obj, out);
      assertTrue(Baker.isCurrent(obj, out, BuildOptions.defaults()));
      write("a.mtl", text);
      assertFalse(Baker.isCurrent(obj, out, BuildOptions.defaults()));
    }
  }

  private MeshData read(String library) throws IOException {
    String text = "mtllib " + library + "\n" + Meshes.SQUARE + "usemtl Glass #2\nf 1 2 3\n";
    return Meshes.read(folder, text);
  }

  private Material material(String statements) throws IOException {
    write("a.mtl", "newmtl Glass #2\n" + statements);
    MeshData mesh = read("a.mtl");
    assertEquals(List.of(), mesh.warnings);
    return mesh.catalog.getMaterials(0);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private static void assertGlass(MeshData mesh) {
    assertEquals(List.of(GLASS), mesh.catalog.getMaterialsList());
    assertEquals(List.of(), mesh.warnings);
  }

  private static Color color(float red, float green, float blue) {
    return Color.newBuilder().setRed(red).setGreen(green).setBlue(blue).build();
  }
}
