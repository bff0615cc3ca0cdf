package dev.boxwood.builder.internal.obj;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.proto.Color;
import dev.boxwood.proto.Material;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
    assertEquals(List.of(folder.resolve("mesh.obj"), folder.resolve("mesh.mtl")), mesh.sourceFiles);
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

  @Test
  void digestFollowsTheLibrary() throws IOException {
    byte[] missing = read("a.mtl").sourceDigest;
    write("a.mtl", MTL);
    byte[] present = read("a.mtl").sourceDigest;
    write("a.mtl", MTL.replace("40", "41"));
    assertFalse(Arrays.equals(missing, present));
    assertFalse(Arrays.equals(present, read("a.mtl").sourceDigest));
  }

  private MeshData read(String library) throws IOException {
    String text = "mtllib " + library + "\n" + Meshes.SQUARE + "usemtl Glass #2\nf 1 2 3\n";
    MeshData mesh = Meshes.read(folder, text);
    assertArrayEquals(SourceDigest.of(folder.resolve("mesh.obj")), mesh.sourceDigest);
    return mesh;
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
