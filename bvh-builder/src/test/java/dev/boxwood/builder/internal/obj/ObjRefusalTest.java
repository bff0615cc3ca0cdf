package dev.boxwood.builder.internal.obj;

import static dev.boxwood.builder.Meshes.SQUARE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.source.TextSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjRefusalTest {
  @TempDir Path folder;

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments(SQUARE + "f 1 2 5\nf 1 2 6\n", 5, "names vertex 5, but there are only 4"),
        arguments(SQUARE + "f 1 2 -5\nv 1 1 1\n", 5, "past the first vertex"),
        arguments(SQUARE + "f 1 2 \\\n0\n", 6, "counts vertices from 1"),
        arguments(SQUARE + "f 1 2 4294967299\n", 5, "\"4294967299\" is not a vertex number"),
        arguments(SQUARE + "f 1 2 3.5\n", 5, "\"3.5\" is not a vertex number"),
        arguments(SQUARE + "f 1 2 3\n4\n", 6, "numbers with no keyword"),
        arguments(SQUARE + "v1 2 3\n", 5, "no space after the keyword"),
        arguments(SQUARE + "v 1 2 1.#QNAN\nf 1 2 5\n", 5, "vertex 5 is used by a face but"),
        arguments(SQUARE + "v 1 2 1e999\nf 1 2 5\n", 5, "not 3 finite numbers"),
        arguments(SQUARE + "v 1 2\nf 1 2 5\n", 5, "not 3 finite numbers"),
        arguments(SQUARE + "v 1 2 3,456.5\nf 1 2 5\n", 5, "not 3 finite numbers"),
        arguments(SQUARE + "v 1 2 1e19\nf 1 2 5\n", 5, "more than 1e18"),
        arguments(SQUARE + "\0\0\0\0v 1 1 1\nf 1 2 3\n", 5, "zero bytes"),
        arguments(SQUARE + "l 1 2\n", 0, "no faces, only 4 vertices, 1 \"l\" statement"),
        arguments(SQUARE + "f 1 1 2\n", 0, "no face has an area"),
        arguments("", 0, "empty"),
        arguments("# nothing\n", 0, "no faces"),
        arguments("glTF\2\0\0\0", 0, "needs the bvh-gltf library"),
        arguments("OFF\n3 1 0\n", 0, "an OFF mesh"),
        arguments("part" + "\0".repeat(76) + "\1\0\0\0xyz", 0, "other binary data"),
        arguments("\n<!DOCTYPE html>", 0, "HTML"),
        arguments("d\u0086\3\0", 0, "compiler's object file"),
        arguments("v\0 \0000\0 \0", 0, "UTF-16 with no byte-order mark"),
        arguments("version https://git-lfs.github.com/spec/v1\n", 0, "git lfs pull"),
        arguments("newmtl red\nKd 1 0 0\n", 0, "MTL"),
        arguments("Dear reader,\n", 0, "other text"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void namesPathLineAndCause(String text, int line, String cause) {
    assertRefused(text.getBytes(ISO_8859_1), line, cause);
  }

  @Test
  void linesAreCountedAcrossBlocksWithEveryEnding() {
    int lines = TextSource.BLOCK_BYTES / 3;
    for (String ending : new String[] {"\n", "\r\n", "\r", "\r\r\n"}) {
      String text = ("v 0 0 1" + ending).repeat(lines) + ("f 0 1 2" + ending).repeat(lines);
      assertRefused(text.getBytes(ISO_8859_1), lines + 1, "vertex 0");
    }
  }

  @Test
  void gzipThatIsCutShort() throws IOException {
    byte[] whole = Meshes.gzip(Meshes.SAMPLE);
    for (int length : new int[] {3, whole.length / 2, whole.length - 1}) {
      assertRefused(Arrays.copyOf(whole, length), 0, "gzip");
    }
  }

  @Test
  void faceWithTooManyCorners() {
    String text = SQUARE + "f" + " 1".repeat(Limits.FACE_CORNERS + 1);
    assertRefused(text.getBytes(ISO_8859_1), 5, "more than 1000000 corners");
  }

  @Test
  void statementThatIsTooLong() {
    String text = SQUARE + "#".repeat(TextSource.MAX_STATEMENT_BYTES + 1);
    assertRefused(text.getBytes(ISO_8859_1), 5, "64 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mtllib a.mtl\n", "usemtl a\n", "f 1 2 3\n", "#\n"})
  void gzipThatSaysOneThingOverAndOver(String statement) throws IOException {
    String text = Meshes.SAMPLE + statement.repeat((12 << 20) / statement.length());
    assertRefused(Meshes.gzip(text), 0, "expands more than 200 times");
  }

  @Test
  void tooManyLibrariesToLookFor() {
    String cause = "more than 32768 names in mtllib statements";
    String names = " a.mtl".repeat(LibraryNames.MAX_WORDS + 1);
    assertRefused((SQUARE + "mtllib" + names).getBytes(ISO_8859_1), 5, cause);
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i <= LibraryNames.MAX_WORDS; i++) {
      lines.append("mtllib ").append(i).append(".mtl\n");
    }
    assertRefused(lines.toString().getBytes(ISO_8859_1), 0, cause);
  }

  private void assertRefused(byte[] bytes, int line, String cause) {
    Meshes.assertRefused(folder, bytes, line, cause);
  }
}
