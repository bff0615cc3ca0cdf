package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.FileParts.NOTHING;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Vector;
import dev.boxwood.proto.internal.protobuf.ByteString;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Triangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reads files by the words of docs/format.md alone, and must find what the runtime does. */
class FormatPageTest {
  private static List<byte[]> files() throws IOException {
    return List.of(
        Specimen.bytes(),
        Specimen.bytes(BuildOptions.defaults().withStrategy(Strategy.MEDIAN).withLeafSize(1)),
        Specimen.bytes(BuildOptions.defaults().withStrategy(Strategy.FLAT)),
        Version1FilesTest.resource("split.bvhpb"),
        Version1FilesTest.resource("chained.bvhpb"));
  }

  @Test
  void theRulesForRecordsGiveTheSameBytes() throws IOException {
    for (byte[] file : files()) {
      assertArrayEquals(file, new FileParts(file).bytes());
    }
  }

  @Test
  void theRulesForNodesAndLeavesGiveTheSameTriangles() throws IOException {
    for (byte[] file : files()) {
      Reader reader = new Reader(BvhFile.parseFrom(file));
      assertEquals(reader.file.getHeader().getStoredDepth(), reader.node(0));
      assertEquals(ByteBuffer.allocate(32), reader.leaves.slice(reader.leaves.limit() - 32, 32));
      Map<Integer, Stored> expected = new HashMap<>();
      try (Bvh bvh = Bvh.open(file)) {
        bvh.newQuery().overlap(new Region(), t -> expected.put(t.triangle(), Stored.of(t)) == null);
      }
      assertFalse(expected.isEmpty());
      assertEquals(expected, reader.triangles);
    }
  }

  private record Stored(List<Double> corners, boolean doubleSided, List<Integer> numbers) {
    static Stored of(Triangle t) {
      List<Double> corners = new ArrayList<>();
      for (int corner = 0; corner < 3; corner++) {
        corners.addAll(List.of(t.cornerX(corner), t.cornerY(corner), t.cornerZ(corner)));
      }
      return new Stored(
          corners,
          t.doubleSided(),
          List.of(t.face(), t.vertex(2), t.object(), t.group(), t.material()));
    }
  }

  private static final class Reader {
    final BvhFile file;
    final ByteBuffer nodes;
    final ByteBuffer leaves;
    final Map<Integer, Stored> triangles = new HashMap<>();

    Reader(BvhFile file) {
      this.file = file;
      nodes = join(file.getNodesList(), 256);
      leaves = join(file.getLeavesList(), 256);
    }

    static ByteBuffer join(List<ByteString> chunks, int gap) {
      ByteString between = ByteString.copyFrom(new byte[gap]);
      ByteString all = chunks.stream().reduce((a, b) -> a.concat(between).concat(b)).orElseThrow();
      return ByteBuffer.wrap(all.toByteArray()).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the most nodes on a path down from this one. */
    int node(int node) {
      for (int octant = 0; octant < 8; octant++) {
        int shift = 3 * octant;
        IntStream order = IntStream.range(0, 8).map(i -> nodes.getInt(256 * node + 224 + 4 * i));
        assertEquals(8, order.map(word -> (word >> shift) & 7).distinct().count());
      }
      int below = 0;
      boolean unused = false;
      for (int column = 0; column < 8; column++) {
        int child = nodes.getInt(FileParts.childAt(node, column));
        assertTrue(child == NOTHING || !unused, "used columns come first");
        unused = child == NOTHING;
        for (int row = 0; unused && row < 6; row++) {
          assertEquals(
              row % 2 == 0 ? 0x1p62f : -0x1p62f,
              nodes.getFloat(256 * node + 32 * row + 4 * column));
        }
        if (child >= 0) {
          assertTrue(child > node);
          below = Math.max(below, node(child));
        }
        while (child < 0 && child != NOTHING) {
          child = block(FileParts.blockAt(child), (child & 7) + 1);
        }
      }
      return below + 1;
    }

    /** Returns the reference to the next block. */
    int block(int at, int n) {
      Vector vector = file.getHeader().getOrigin();
      double[] origin = {vector.getX(), vector.getY(), vector.getZ()};
      for (int slot = 0; slot < 16; slot++) {
        if (((leaves.getInt(at) >> slot) & 1) != 0) {
          int lane = slot % 8;
          int[] points = slot < 8 ? new int[] {0, 1, 2} : new int[] {0, 2, 3};
          int tag = leaves.getInt(at + 8 + 4 * (12 * n + slot / 8 * n + lane));
          List<Double> corners = new ArrayList<>();
          for (int corner = 0; corner < 3; corner++) {
            int point = points[(corner + ((tag >> 28) & 3) - 1) % 3];
            for (int axis = 0; axis < 3; axis++) {
              corners.add(
                  origin[axis] + leaves.getFloat(at + 8 + 4 * ((4 * axis + point) * n + lane)));
            }
          }
          int triangle = tag & 0xfff_ffff;
          triangles.put(triangle, new Stored(corners, (tag >> 30) == 1, numbers(triangle)));
        }
      }
      return leaves.getInt(at + 4);
    }

    List<Integer> numbers(int triangle) {
      ByteBuffer parts = join(file.getPartsList(), 0);
      int run = parts.limit() - 16;
      while (parts.getInt(run) > triangle) {
        run -= 16;
      }
      return List.of(
          join(file.getFacesList(), 0).getInt(4 * triangle),
          join(file.getVertexIndicesList(), 0).getInt(12 * triangle + 8),
          parts.getInt(run + 4),
          parts.getInt(run + 8),
          parts.getInt(run + 12));
    }
  }
}
