package dev.boxwood.builder.internal.obj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.source.SyntaxException;
import dev.boxwood.builder.internal.source.TextBlock;
import dev.boxwood.builder.internal.source.TextSource;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A Jazzer target: any bytes give a sound mesh or a one-line refusal, and the same one wherever the
 * text is cut into blocks. CONTRIBUTING.md has the command.
 */
public final class ScannerFuzzTarget {
  private ScannerFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] text) {
    int cut = TextSource.lastCut(text, text.length / 2);
    String whole = outcome(text, 0);
    // Zeros are taken for padding at the end of any block.
    if (cut > 0 && new String(text, ISO_8859_1).indexOf(0) < 0) {
      assertEquals(whole, outcome(text, cut));
    }
  }

  private static String outcome(byte[] text, int cut) {
    ObjContent content = new ObjContent();
    BlockScanner scanner = new BlockScanner();
    try {
      if (cut > 0) {
        content.add(scan(scanner, text, 0, cut));
      }
      content.add(scan(scanner, text, cut, text.length));
      content.finish();
      MeshData mesh = Meshes.data(content.mesh.build());
      Meshes.assertSound(mesh);
      return Meshes.describe(mesh) + mesh.warnings;
    } catch (GeometryException e) {
      String message = content.locate(Path.of("fuzz.obj"), e).getMessage();
      assertTrue(message.chars().noneMatch(Character::isISOControl), message);
      return message;
    }
  }

  private static Block scan(BlockScanner scanner, byte[] text, int from, int to) {
    ForeignFormats.refusal(block(text, from, to));
    Block block = scanner.scan(block(text, from, to));
    if (block.fault == null) {
      try {
        LibraryNames libraries = new LibraryNames();
        BlockScanner.addLibraries(block(text, from, to), libraries);
        assertEquals(block.libraries.statements, libraries.statements);
      } catch (SyntaxException e) {
        throw new AssertionError("only the digest refuses this text", e);
      }
    }
    return block;
  }

  private static TextBlock block(byte[] text, int from, int to) {
    TextBlock block = new TextBlock();
    block.bytes = Arrays.copyOfRange(text, from, to + 1);
    block.length = to - from;
    return block;
  }
}
