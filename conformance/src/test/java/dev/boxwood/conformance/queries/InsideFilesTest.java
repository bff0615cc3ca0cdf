package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.SmallChunks;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Section;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The sections that the winding number needs. The stored files are never baked again. */
class InsideFilesTest {
  private static final int WEIGHTS = BvhFile.WEIGHTS_FIELD_NUMBER;
  private static final int RIM_NODES = BvhFile.RIM_NODES_FIELD_NUMBER;
  private static final TestMesh CUBE = TestMesh.cube();

  private static byte[] bytes(TestMesh mesh) {
    return Baker.bake(mesh.mesh(), BuildOptions.defaults());
  }

  private static List<String> newSections(TestMesh mesh) throws IOException {
    List<Section> sections = BvhFile.parseFrom(bytes(mesh)).getHeader().getSectionsList();
    return sections.stream()
        .filter(section -> section.getField() >= WEIGHTS)
        .map(section -> section.getField() + (section.getRequired() ? " required" : ""))
        .toList();
  }

  @Test
  void onlyAFileThatAnOldReaderWouldMisreadIsClosedToIt() throws IOException {
    assertEquals(List.of(), newSections(CUBE.plus(CUBE.moved(2, 0, 0)).plus(CUBE.moved(4, 2, 0))));
    assertEquals(List.of("22", "23", "24"), newSections(InsideTest.only(CUBE, t -> t > 0)));
    assertEquals(List.of("22 required"), newSections(InsideTest.flipped(CUBE, t -> t == 0)));
  }

  @Test
  void storedFilesKeepTheirAnswers() throws IOException {
    for (String name : List.of("small_hole", "both_windings")) {
      try (Bvh bvh = Bvh.open(getClass().getResource("inside/" + name + ".bvhpb"))) {
        bvh.verify();
        assertEquals(-0.25, bvh.newQuery().signedDistance(0.25, 0.5, 0.7), 1e-6);
        assertEquals(1, bvh.newQuery().signedDistance(3, 1, 1), 1e-6);
        assertEquals(1, bvh.newQuery().windingNumber(1, 1.1, 0.9), 0.01);
      }
    }
  }

  @Test
  void anOpenMeshOfTheFirstReleaseAsksToBeBakedAgain() throws IOException {
    try (Bvh bvh = Bvh.open(Version1FilesTest.resource("small_hole.bvhpb"))) {
      bvh.verify();
      Query query = bvh.newQuery();
      Exception refusal = assertThrows(IllegalStateException.class, () -> query.contains(9, 1, 1));
      assertTrue(refusal.getMessage().contains("bake it again"), refusal.getMessage());
      assertTrue(query.closestPoint(9, 1, 1, new Hit()));
    }
  }

  @Test
  void aFlippedFaceInAFileOfTheFirstReleaseStillMakesEachSurfaceSwapSides() throws IOException {
    try (Bvh bvh = Bvh.open(Version1FilesTest.resource("flip_elsewhere.bvhpb"))) {
      Query query = bvh.newQuery();
      assertTrue(query.contains(0.5, 1, 1) && query.contains(10.7, 0.5, 0.1));
      assertFalse(query.contains(1.5, 1, 1) || query.contains(10.7, 0.5, -0.1));
    }
  }

  @Test
  void theSectionsMayBeCutIntoChunks() throws IOException {
    TestMesh mesh = InsideTest.RAGGED;
    TestMesh striped = InsideTest.flipped(mesh, t -> t % 5 == 0 && t < 1500);
    try (Bvh bvh = striped.bake(SmallChunks.of(BuildOptions.defaults(), 10))) {
      InsideTest.assertWinds(bvh.newQuery(), mesh.corners());
    }
  }

  @Test
  void forgedSectionsGiveAnswersOrARefusal() throws IOException {
    byte[] original = bytes(InsideTest.flipped(InsideTest.RAGGED, t -> t % 5 == 0));
    SplittableRandom random = new SplittableRandom(1);
    int refused = 0;
    for (int round = 0; round < 90; round++) {
      FileParts parts = new FileParts(original);
      ByteBuffer section = parts.section(WEIGHTS + round % 3);
      for (int edit = 0; edit < 4; edit++) {
        int word = random.nextBoolean() ? random.nextInt() : random.nextInt(-2, 2000);
        section.putInt(4 * random.nextInt(section.limit() / 4), word);
      }
      try (Bvh bvh = Bvh.open(parts.bytes())) {
        try {
          bvh.newQuery().sample(Grid.around(bvh.bounds(), 3), Grid.Value.INSIDE, new float[27]);
        } catch (UncheckedIOException e) {
          assertThrows(BvhFileException.class, bvh::verify);
          refused++;
        }
      }
    }
    assertTrue(refused > 0);
    FileParts cut = new FileParts(original);
    cut.payloads.put(RIM_NODES, new byte[84]);
    assertThrows(BvhFileException.class, () -> Bvh.open(cut.bytes()));
  }
}
