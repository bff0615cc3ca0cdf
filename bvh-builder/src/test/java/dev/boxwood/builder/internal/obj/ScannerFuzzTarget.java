package dev.boxwood.builder.internal.obj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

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
      MeshData mesh = MeshAssembler.assemble(content);
      Parts.of(content.blocks).addTo(mesh, names -> List.of());
      assertSound(mesh);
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
        assertEquals(block.libraries, BlockScanner.libraries(block(text, from, to)));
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

  static void assertSound(MeshData mesh) {
    assertTrue(Double.isFinite(mesh.surfaceArea));
    for (float[] values : List.of(mesh.positions, mesh.normals, mesh.texcoords)) {
      for (float value : values) {
        assertTrue(Float.isFinite(value));
      }
    }
    assertInRange(mesh.indices, 0, mesh.vertexCount());
    assertInRange(mesh.normalIndices, -1, mesh.normals.length / 3);
    assertInRange(mesh.texcoordIndices, -1, mesh.texcoords.length / 2);
    Topology topology = Topology.of(mesh);
    int[] neighbours = topology.neighbours;
    for (int half = 0; half < neighbours.length; half++) {
      int first = 3 * neighbours[half];
      int triangle = half / 3;
      assertTrue(
          first < 0 || Arrays.stream(neighbours, first, first + 3).anyMatch(t -> t == triangle));
    }
    assertEquals(topology.openEdges == 0, topology.openTriangles().isEmpty());
  }

  private static void assertInRange(int[] indices, int low, int end) {
    assertTrue(Arrays.stream(indices).allMatch(index -> index >= low && index < end));
  }
}
