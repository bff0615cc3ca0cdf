package dev.boxwood.conformance.baking;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.BuildOptions.Distance;
import dev.boxwood.builder.BuildOptions.Handedness;
import dev.boxwood.builder.BuildOptions.Winding;
import dev.boxwood.builder.SmallChunks;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce;
import dev.boxwood.conformance.queries.TestMesh;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Section;
import dev.boxwood.proto.internal.protobuf.ByteString;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhInfo;
import dev.boxwood.runtime.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bytes of a file, as stock protobuf and the runtime see them. */
class WrittenFileTest {
  private static final TestMesh MESH = TestMesh.ball(1, 20, 30).plus(TestMesh.soup(2, 100));

  @ParameterizedTest
  @ValueSource(ints = {10, 11, 14, 30})
  void stockProtobufReadsEveryChunkWhereTheHeaderSaysItIs(int shift) throws IOException {
    BuildOptions options = SmallChunks.of(BuildOptions.defaults().withVertexIndices(true), shift);
    byte[] bytes = Baker.bake(MESH.mesh(), options);
    BvhFile file = BvhFile.parseFrom(bytes);
    assertTrue(file.getUnknownFields().asMap().isEmpty());
    assertEquals(bytes.length, file.getHeader().getFileBytes());
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, bytes.length - 5);
    assertEquals((int) checksum.getValue(), file.getChecksum());

    List<List<ByteString>> sections =
        List.of(
            file.getNodesList(),
            file.getLeavesList(),
            file.getVertexIndicesList(),
            file.getWeightsList(),
            file.getRimPointsList(),
            file.getRimNodesList());
    assertEquals(sections.size(), file.getHeader().getSectionsCount());
    for (int i = 0; i < sections.size(); i++) {
      Section section = file.getHeader().getSections(i);
      int at = (int) section.getOffset();
      long left = section.getLength();
      for (ByteString chunk : sections.get(i)) {
        assertEquals(0, at % 64);
        assertEquals(Math.min(left, 1L << shift), chunk.size());
        assertEquals(ByteString.copyFrom(bytes, at, chunk.size()), chunk);
        at += chunk.size() + 256;
        left -= chunk.size();
      }
      assertEquals(0, left);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 16, 100, 5000})
  void hitsAreTheSameAcrossChunkBoundaries(int leafSize) throws IOException {
    BuildOptions options =
        SmallChunks.of(BuildOptions.defaults().withStrategy(Strategy.MEDIAN), 10);
    try (Bvh bvh = MESH.bake(options.withLeafSize(leafSize).withVertexIndices(true))) {
      bvh.verify();
      new BruteForce(MESH, MESH.rays(3, 100)).assertAgrees(bvh.newQuery(), "chunks");
      int[] indices = new int[MESH.indices.length];
      double[] corners = new double[3 * indices.length];
      bvh.newQuery()
          .overlap(
              new Region(),
              triangle -> {
                for (int corner = 0; corner < 3; corner++) {
                  int at = 3 * triangle.triangle() + corner;
                  indices[at] = triangle.vertex(corner);
                  corners[3 * at] = triangle.cornerX(corner);
                  corners[3 * at + 1] = triangle.cornerY(corner);
                  corners[3 * at + 2] = triangle.cornerZ(corner);
                }
                return true;
              });
      assertArrayEquals(MESH.indices, indices);
      assertArrayEquals(MESH.corners(), corners);
    }
  }

  @Test
  void sectionsMayEndAnywhereInAChunk() throws IOException {
    BuildOptions options = SmallChunks.of(BuildOptions.defaults().withStrategy(Strategy.FLAT), 10);
    for (int triangles = 1; triangles < 60; triangles++) {
      try (Bvh bvh = TestMesh.soup(4, triangles).bake(options)) {
        bvh.verify();
        assertEquals(triangles, bvh.info().tree().storedTriangles());
      }
    }
  }

  @Test
  void aSectionOfManySlabsIsWrittenInOrder(@TempDir Path folder) throws IOException {
    TestMesh mesh = TestMesh.ball(5, 270, 270);
    BuildOptions options = SmallChunks.of(BuildOptions.defaults().withStrategy(Strategy.SAH), 20);
    Path out = folder.resolve("ball.bvhpb");
    Baker.bake(mesh.mesh(), out, options.withThreads(3));
    assertArrayEquals(Baker.bake(mesh.mesh(), options.withThreads(1)), Files.readAllBytes(out));
    try (Bvh bvh = Bvh.open(out)) {
      bvh.verify();
      new BruteForce(mesh, mesh.rays(6, 20)).assertAgrees(bvh.newQuery(), "slabs");
    }
  }

  @Test
  void theHeaderRecordsTheOptionsThatShapedTheFile() throws IOException {
    BuildOptions options =
        BuildOptions.defaults()
            .withStrategy(Strategy.NEAREST)
            .withDistance(Distance.FIRST_VERTEX)
            .withSeed(7)
            .withWinding(Winding.CW)
            .withHandedness(Handedness.LEFT)
            .withReverseOrientation(true);
    Map<String, String> recorded =
        Map.of("distance", "first-vertex", "group-size", "2", "leaf-size", "16");
    try (Bvh bvh = MESH.bake(options)) {
      BvhInfo.Settings settings = bvh.info().settings();
      assertEquals(recorded, settings.options());
      assertTrue(settings.clockwise() && settings.leftHanded() && settings.reverseOrientation());
    }
  }

  @Test
  void badOptionsAreRefused() {
    BuildOptions options = BuildOptions.defaults();
    assertThrows(IllegalArgumentException.class, () -> options.withLeafSize(0));
    assertThrows(IllegalArgumentException.class, () -> options.withMaxDepth(-1));
    assertThrows(IllegalArgumentException.class, () -> options.withMinBoxSize(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> options.withGroupSize(1));
    assertThrows(IllegalArgumentException.class, () -> options.withThreads(0));
  }
}
