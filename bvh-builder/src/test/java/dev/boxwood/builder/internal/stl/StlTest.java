package dev.boxwood.builder.internal.stl;

import static dev.boxwood.builder.Meshes.assertRefused;
import static dev.boxwood.builder.Meshes.describe;
import static dev.boxwood.builder.Meshes.read;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.boxwood.builder.Grid;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.Mutations;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.ReaderFuzzTarget;
import dev.boxwood.builder.internal.mesh.MeshData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StlTest {
  private static final String TEXT =
      """
      solid
      facet normal 0 0 1
      outer loop
      vertex 0 0 1.5
      vertex 4 0 1.5
      vertex 4 3 1.5
      endloop
      endfacet
      facet normal 0 0 1
      outer loop
      vertex 0 0 1.5
      vertex 4 3 1.5
      vertex 0 3 1.5
      endloop
      endfacet
      endsolid
      """;

  private static final Grid SMALL = new Grid(2);

  @TempDir Path folder;

  static Stream<byte[]> spellings() {
    return Stream.concat(
        Stream.of(TEXT.getBytes(UTF_16)),
        Stream.of(
                TEXT,
                "\ufeff\n " + TEXT.replace("\n", "\r\n\t"),
                TEXT.replace("\n", "\r"),
                TEXT.replace("\n", "\u00a0\n").replace(" ", "\u00a0"),
                TEXT.toUpperCase(Locale.ROOT),
                TEXT.replace("1.5", "+1,500E+000"),
                TEXT.replace("normal 0 0 1", "normal 0 0 -1"),
                TEXT.replace("normal 0 0 1", "normal -1.#IND00 nan nan"),
                TEXT.replace(" normal 0 0 1", ""),
                TEXT.replace("\nvertex", " vertex").replace("\nend", " end"),
                TEXT.replaceFirst("\n", "\ncolor 1 0 0\n"),
                TEXT.strip() + " some name\0\0")
            .map(text -> text.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void spellingChangesNothing(byte[] text) throws IOException {
    double[] xyz = {0, 0, 1.5, 4, 0, 1.5, 4, 3, 1.5, 0, 3, 1.5};
    MeshData mesh = read(folder, text);
    assertEquals(describe(Meshes.of(xyz, new int[] {0, 1, 2, 0, 2, 3})), describe(mesh));
    assertEquals(List.of(), mesh.warnings);
  }

  @Test
  void solidsAreObjects() throws IOException {
    String named = TEXT.replace("solid", "solid left  wheel");
    MeshData mesh = read(folder, TEXT + "solid empty\nendsolid\n" + named + TEXT);
    assertEquals(List.of("solid 0", "left wheel", "solid 3"), mesh.catalog.getObjectsList());
    assertArrayEquals(new int[] {0, 0, -1, -1, 2, 1, -1, -1, 4, 2, -1, -1}, mesh.parts);
  }

  @Test
  void textKeepsSurveyPrecision() throws IOException {
    String text = TEXT.replace("x 0 ", "x 5432100.02 ").replace("x 4 ", "x 5432100.03 ");
    assertEquals(0.03, read(folder, text).surfaceArea, 1e-8);
  }

  @Test
  void aMissingEndIsReported() throws IOException {
    assertEquals(
        List.of("there is no endsolid, so the file may be cut short"),
        read(folder, TEXT.replace("endsolid", "")).warnings);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "solid part\n facet normal", "v 1 2 3\n", "COLOR=\u00ff"})
  void binaryIsKnownWhateverItsHeaderSays(String header) throws IOException {
    byte[] bytes = binary(header, SMALL).array();
    byte[] uncounted = binary(header, SMALL).putInt(80, 0).array();
    for (byte[] form :
        List.of(bytes, uncounted, Meshes.gzip(bytes), Arrays.copyOf(bytes, bytes.length + 2))) {
      MeshData mesh = read(folder, form);
      assertEquals(SMALL.describe(), describe(mesh));
      assertEquals(List.of(), mesh.warnings);
    }
  }

  @Test
  void manyBlocksGiveOneMeshAtAnyThreadCount() throws IOException {
    Grid grid = new Grid(160);
    Path file = Files.write(folder.resolve("grid"), binary("", grid).array());
    for (int threads : new int[] {1, 4}) {
      Mesh mesh = Mesh.read(file, threads, Progress.NONE);
      assertTrue(grid.describe().equals(describe(Meshes.data(mesh))), threads + " threads");
    }
  }

  static Stream<Arguments> faults() throws IOException {
    byte[] cut = Arrays.copyOf(binary("solid", SMALL).array(), 400);
    return Stream.of(
        arguments(cut, 0, "counts 8 facets, but the file holds 6"),
        arguments(Meshes.gzip(cut), 0, "counts 8 facets, but the file holds 6"),
        arguments(binary("", SMALL).putInt(80, 1 << 27).array(), 0, "counts 134217728 facets"),
        arguments(binary("", SMALL).putInt(80, 5).array(), 0, "5 facets, but the file holds 8"),
        arguments(binary("", SMALL).putFloat(250, Float.NaN).array(), 0, "facet 3, at byte 234"),
        arguments(new byte[84], 0, "no facets"),
        text("solid a\nendsolid a\n", 0, "no facets"),
        text(TEXT.substring(0, TEXT.indexOf("endloop")), 7, "the file ends inside a facet"),
        text(TEXT.replace("4 0 1.5", "4 0"), 5, "not 3 finite numbers"),
        text(TEXT.replace("4 0 1.5", "4 0 1 5"), 5, "\"5\" is not an STL keyword"),
        text(TEXT.replace("vertex 4 0 1.5", ""), 8, "fewer than 3 vertices"),
        text(TEXT.replaceFirst("endfacet", ""), 9, "a facet starts inside a facet"),
        text(TEXT + "vertex 1 2 3", 17, "outside any facet"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aRefusalSaysWhere(byte[] bytes, int line, String cause) {
    assertEquals(
        cause.equals("no facets"), assertRefused(folder, bytes, line, cause).holdsNoTriangles());
  }

  @Test
  void aDamagedFileIsSoundOrRefused() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      ReaderFuzzTarget.fuzzerTestOneInput(Mutations.of(TEXT.getBytes(UTF_8), random));
      ReaderFuzzTarget.fuzzerTestOneInput(Mutations.of(binary("", SMALL).array(), random));
    }
  }

  private static Arguments text(String text, int line, String cause) {
    return arguments(text.getBytes(UTF_8), line, cause);
  }

  /** Every stored normal points the wrong way. */
  private static ByteBuffer binary(String header, Grid grid) {
    int facets = grid.triangles.length / 3;
    ByteBuffer bytes = ByteBuffer.allocate(84 + 50 * facets).order(LITTLE_ENDIAN);
    bytes.put(header.getBytes(UTF_8)).position(80).putInt(facets);
    for (int facet = 0; facet < facets; facet++) {
      bytes.putFloat(0).putFloat(0).putFloat(-1);
      for (int i = 0; i < 9; i++) {
        bytes.putFloat(grid.xyz[3 * grid.triangles[3 * facet + i / 3] + i % 3]);
      }
      bytes.putShort((short) facet);
    }
    return bytes;
  }
}
