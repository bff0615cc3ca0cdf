package dev.boxwood.builder.internal.obj;

import static dev.boxwood.builder.Meshes.SAMPLE;
import static dev.boxwood.builder.Meshes.SQUARE;
import static dev.boxwood.builder.Meshes.describe;
import static dev.boxwood.builder.Meshes.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.MeshData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which OBJ files are really written. */
class ObjTextTest {
  @TempDir Path folder;

  static Stream<String> spellings() {
    return Stream.of(
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", "\r\r\n"),
        SAMPLE.replace("\n", " \n\n\t"),
        SAMPLE.replace(" ", "\t"),
        SAMPLE.replace(" ", "  "),
        SAMPLE.replace(" ", "\u00a0"),
        SAMPLE.replace(" ", " \\\n"),
        SAMPLE.replace(" ", "\\ \r\n"),
        SAMPLE.replace("f ", "f \\ # goes on\n"),
        SAMPLE.replace("\n", " # a comment\n"),
        SAMPLE.replace("1\n", "1#tight\n"),
        SAMPLE.replace("\n", "\n# C:\\models\\\n"),
        SAMPLE.replace("\nv ", "\n\ufeffv "),
        SAMPLE.replace('.', ','),
        SAMPLE.replace("4.25 ", "4.25, "),
        SAMPLE.replace("4.25", "+.425E+001"),
        SAMPLE.replace("4.25", "0.425D+01"),
        SAMPLE.replace("v 2 1 1", "V 2 1 1 0.5 0.25 1"),
        SAMPLE.replace("f 1 2 4", "fo 1.0 +2 4.00"),
        SAMPLE.replace("f 1 2 4", "f -5// -4/ -2//"),
        SAMPLE.replace("2/2/1", "-4/-1/-1/7"),
        SAMPLE.replace("vt 0 0.5", "vt 0 0.5 0"),
        SAMPLE.strip(),
        SAMPLE + "\0\0\0",
        SAMPLE + "\032",
        SAMPLE + "s off\ng unused\n\\");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void spellingChangesNothing(String text) throws IOException {
    MeshData clean = read(folder, SAMPLE);
    MeshData mesh = read(folder, text);
    assertEquals(describe(clean), describe(mesh));
    assertEquals(clean.warnings, mesh.warnings);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void byteOrderMarkGivesTheEncoding(String charset) throws IOException {
    String text = SAMPLE.replace("lid", "蓋");
    assertEquals(
        describe(read(folder, text)),
        describe(read(folder, ("\ufeff" + text).getBytes(Charset.forName(charset)))));
  }

  @Test
  void gzipIsKnownByItsContent() throws IOException {
    assertEquals(describe(read(folder, SAMPLE)), describe(read(folder, Meshes.gzip(SAMPLE))));
  }

  @Test
  void sampleHasItsAttributesAndParts() throws IOException {
    MeshData mesh = read(folder, SAMPLE);
    assertArrayEquals(new int[] {0, 1, 1, 2, 3}, mesh.faces);
    assertArrayEquals(
        new int[] {0, 1, 0, -1, -1, -1, -1, -1, -1, 1, 0, 1, -1, -1, -1}, mesh.texcoordIndices);
    assertArrayEquals(
        new int[] {0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1}, mesh.normalIndices);
    assertArrayEquals(new int[] {0, 0, 0, 0, 3, 0, 1, 0}, mesh.parts);
    assertEquals(List.of("big box"), mesh.catalog.getObjectsList());
    assertEquals(List.of("lid", "side"), mesh.catalog.getGroupsList());
  }

  @Test
  void namesKeepTheirHashesAndLegacyLetters() throws IOException {
    StringBuilder text = new StringBuilder(SQUARE);
    for (String name : List.of("Box #25", "#ff8800", "a#b", "lid #top", "Tür", "Tör", "# none")) {
      text.append("g ").append(name).append("\nf 1 2 3\n");
    }
    MeshData mesh = read(folder, text.toString().getBytes(ISO_8859_1));
    assertEquals(
        List.of("Box #25", "#ff8800", "a#b", "lid", "Tür", "Tör"), mesh.catalog.getGroupsList());
    assertEquals(-1, mesh.parts[mesh.parts.length - 2]);
  }

  @Test
  void damagedAttributesCostOnlyTheirOwnFaces() throws IOException {
    String faces = "f 1//1 2//1 3//1\nf 1//2 2//2 3//2\nf 1//3 3//3 4//3\nf 1/x/4 3/9/4 4/0/4\n";
    MeshData mesh = read(folder, SQUARE + "vn -1.#IND00 0 0\nvn 0 0 0\nvn 1\nvn 0 0 1\n" + faces);
    assertEquals(24, mesh.surfaceArea);
    assertArrayEquals(new int[] {-1, -1, -1, -1, -1, -1, -1, -1, -1, 3, 3, 3}, mesh.normalIndices);
    assertEquals(0, mesh.texcoordIndices.length);
    assertEquals(
        List.of(
            "dropped the normals of 3 faces, as they are missing or damaged",
            "dropped the texture coordinates of 1 face, as they are missing or damaged"),
        mesh.warnings);
  }

  @Test
  void skippedStatementsAreCountedAndShiftNoFace() throws IOException {
    MeshData mesh = read(folder, SQUARE + "l 1 2\nl 2 3\np 1\nsurf 0 1\nfoo\nf 1 2\nf 1 2 3 4\n");
    assertArrayEquals(new int[] {1, 1}, mesh.faces);
    assertEquals(
        List.of(
            "skipped 2 \"l\" statements (polylines), 1 \"p\" statement (points), 1 free-form"
                + " element, 1 unknown statement (the first is \"foo\" on line 9)",
            "skipped 1 face with fewer than 3 corners"),
        mesh.warnings);
  }

  @Test
  void unusedBadVerticesAndLateVerticesAreAccepted() throws IOException {
    MeshData mesh = read(folder, "f 3 4 5\nv nan 0 0\nv 1e300\n" + SQUARE);
    assertEquals(6, mesh.surfaceArea);
    assertNull(mesh.faces);
    assertEquals(List.of(), mesh.warnings);
  }
}
