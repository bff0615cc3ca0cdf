package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.FileParts.LEAVES;
import static dev.boxwood.conformance.queries.FileParts.NODES;
import static dev.boxwood.conformance.queries.FileParts.NOTHING;
import static dev.boxwood.conformance.queries.FileParts.blockAt;
import static dev.boxwood.conformance.queries.FileParts.childAt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.LoaderFuzzTarget.Outcome;
import dev.boxwood.conformance.queries.TestRays.Kind;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Section;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.OpenMode;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;

/** Files that are wrong under a right checksum. */
@Tag("kernels")
@Timeout(value = 300, threadMode = ThreadMode.SEPARATE_THREAD)
class ForgedFilesTest {
  private static final byte[] SPLIT = Specimen.bytes();
  private static final byte[] DEEP =
      Specimen.bytes(BuildOptions.defaults().withStrategy(Strategy.MEDIAN).withLeafSize(2));
  private static final byte[] CHAINED =
      Specimen.bytes(BuildOptions.defaults().withStrategy(Strategy.FLAT));

  @TempDir Path folder;

  private Path write(byte[] bytes) throws IOException {
    return Files.write(Files.createTempFile(folder, "forged", ".bvhpb"), bytes);
  }

  private void assertOutcome(Outcome expected, FileParts parts) throws IOException {
    Path file = write(parts.bytes());
    assertEquals(expected, LoaderFuzzTarget.exercise(file, OpenMode.CHECKED));
    assertEquals(expected, LoaderFuzzTarget.exercise(file, OpenMode.COPY));
  }

  /** Set the property boxwood.mutations for a longer run. */
  @Test
  void seededMutationsGiveAnswersOrARefusal() throws IOException {
    Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
    for (int seed = 0; seed < Integer.getInteger("boxwood.mutations", 240); seed++) {
      byte[] original = List.of(SPLIT, DEEP, CHAINED).get(seed % 3);
      Path file = write(mutate(original, new SplittableRandom(seed)));
      try {
        outcomes.add(
            LoaderFuzzTarget.exercise(file, seed % 2 == 0 ? OpenMode.CHECKED : OpenMode.COPY));
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("seed " + seed, e);
      }
      Files.delete(file);
    }
    assertEquals(EnumSet.allOf(Outcome.class), outcomes);
  }

  private static byte[] mutate(byte[] original, SplittableRandom random) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(original.clone()).order(ByteOrder.LITTLE_ENDIAN);
    List<Section> sections = BvhFile.parseFrom(original).getHeader().getSectionsList();
    int part = random.nextInt(5);
    Section section = sections.get(part < 3 ? part / 2 : random.nextInt(sections.size()));
    for (int edits = 1 << random.nextInt(part == 4 ? 2 : 7); edits > 0; edits--) {
      if (part == 4) {
        file.put(random.nextInt((int) sections.getFirst().getOffset()), (byte) random.nextInt());
        continue;
      }
      int word = random.nextInt((int) section.getLength() / 4);
      // One kind of edit keeps to the rows of children.
      int at = (int) section.getOffset() + 4 * (part == 0 ? (word & ~0x38) | 0x30 : word);
      file.putInt(
          at,
          switch (random.nextInt(8)) {
            case 0 -> random.nextInt();
            case 1 -> random.nextInt(12);
            case 2 -> NOTHING | random.nextInt(1 << 11);
            case 3 -> random.nextBoolean() ? -1 : Integer.MAX_VALUE;
            case 4 -> Float.floatToRawIntBits((random.nextBoolean() ? 1 : -1) / 0f);
            case 5 -> Float.floatToRawIntBits((float) random.nextGaussian());
            default -> file.getInt(at) ^ (1 << random.nextInt(32));
          });
    }
    return FileParts.withChecksum(file.array());
  }

  /** Makes nodes whose every box is huge, so that each query follows each reference. */
  private static FileParts withNodes(int count, int statedDepth, IntBinaryOperator child)
      throws IOException {
    FileParts parts = new FileParts(CHAINED);
    parts.header.setStoredDepth(statedDepth);
    parts.payloads.put(NODES, new byte[256 * count]);
    ByteBuffer nodes = parts.section(NODES);
    for (int word = 0; word < 64 * count; word++) {
      int row = word / 8 % 8;
      switch (row) {
        case 6 -> nodes.putInt(child.applyAsInt(word / 64, word % 8));
        case 7 -> nodes.putInt(word % 8 * 0x249249);
        default -> nodes.putFloat(row % 2 == 0 ? -100 : 100);
      }
    }
    return parts;
  }

  private void assertEveryWalkStops(FileParts parts) throws IOException {
    assertOutcome(Outcome.BAD_TREE, parts);
    double[] corners = Specimen.SHAPE.corners();
    Rays coherent = TestRays.coherent(Kind.CAMERA, corners, 1, 2);
    Ray ray = new Ray().set(0, 0, 5, 0.1, 0.1, -1);
    try (Bvh bvh = Bvh.open(write(parts.bytes()), OpenMode.UNCHECKED)) {
      Query query = bvh.newQuery();
      Hits hits = new Hits();
      for (Runnable walk :
          List.<Runnable>of(
              () -> query.allHits(ray, hits),
              () -> query.closestHits(coherent, hits),
              () -> query.closestHits(TestMesh.rays(corners, 2, 100), hits),
              () -> query.closestPoints(new double[3], hits),
              () -> query.sample(new Grid(0, 0, 0, 1, 1, 1, 1), Grid.Value.DISTANCE, new float[1]),
              () -> query.overlap(new Region(), _ -> true))) {
        assertThrows(UncheckedIOException.class, walk::run);
      }
    }
  }

  @Test
  void aCycleOfNodes() throws IOException {
    assertEveryWalkStops(withNodes(1, 1, (_, _) -> 0));
    for (int only : new int[] {0, 7}) {
      assertEveryWalkStops(
          withNodes(3, 128, (node, column) -> column == only ? (node + 1) % 3 : NOTHING));
    }
  }

  @Test
  void sharedNodesWithMorePathsThanThereIsTime() throws IOException {
    assertEveryWalkStops(withNodes(40, 40, (node, _) -> node < 39 ? node + 1 : NOTHING));
  }

  @Test
  void aCycleOfBlocksOrABlockThatLeadsToANode() throws IOException {
    int first = new FileParts(CHAINED).section(NODES).getInt(childAt(0, 0));
    for (int next : new int[] {first, 0}) {
      FileParts parts = withNodes(1, 1, (_, column) -> column == 0 ? first : NOTHING);
      parts.section(LEAVES).putInt(blockAt(first) + 4, next);
      assertEveryWalkStops(parts);
    }
  }

  @Test
  void referencesOutsideTheFile() throws IOException {
    int lastUnit = new FileParts(CHAINED).section(LEAVES).limit() / 32 - 1;
    for (int wild : new int[] {1, Integer.MAX_VALUE, -2, NOTHING | lastUnit << 3 | 7}) {
      assertEveryWalkStops(withNodes(1, 1, (_, _) -> wild));
    }
  }

  @Test
  void aTreeDeeperThanItsHeaderSaysOrThanTheLimit() throws IOException {
    // A spine of 200 nodes, each with seven more children that wait on the stack.
    for (int spine : new int[] {0, 7}) {
      IntBinaryOperator comb =
          (node, column) ->
              node % 8 != 0 || node == 1600 ? NOTHING : node + 8 - (column == 0 ? 0 : column);
      IntBinaryOperator placed = (node, column) -> comb.applyAsInt(node, column ^ spine);
      assertOutcome(Outcome.BAD_TREE, withNodes(1601, 2, placed));
      assertOutcome(Outcome.BAD_TREE, withNodes(1601, 128, placed));
      assertOutcome(Outcome.BAD_HEADER, withNodes(1601, 201, placed));
    }
  }

  private void assertAuditSays(String cause, FileParts parts) throws IOException {
    try (Bvh bvh = Bvh.open(parts.bytes())) {
      String message = assertThrows(BvhFileException.class, bvh::verify).getMessage();
      assertTrue(message.contains(cause), message);
    }
  }

  @Test
  void verifyFindsWhatWouldLoseHits() throws IOException {
    FileParts pruned = new FileParts(DEEP);
    pruned.section(NODES).putInt(childAt(0, 1), NOTHING);
    assertAuditSays("are reachable", pruned);

    for (byte[] original : List.of(SPLIT, DEEP)) {
      FileParts shrunk = new FileParts(original);
      shrunk.section(NODES).putFloat(0, shrunk.section(NODES).getFloat(0) + 0.001f);
      assertAuditSays("not inside its boxes", shrunk);
    }

    FileParts disordered = new FileParts(DEEP);
    disordered.section(NODES).putInt(7 * 32, disordered.section(NODES).getInt(7 * 32 + 4));
    assertAuditSays("leaves out a child", disordered);

    FileParts intolerant = new FileParts(CHAINED);
    intolerant.section(LEAVES).putShort(64 + 2, (short) 0);
    assertAuditSays("tolerance", intolerant);

    FileParts misindexed = new FileParts(DEEP);
    misindexed.section(BvhFile.NORMAL_INDICES_FIELD_NUMBER).putInt(40, 1 << 20);
    assertAuditSays("index", misindexed);
  }
}
