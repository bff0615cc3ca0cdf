package dev.boxwood.builder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Reads test meshes, looks inside them, and spells them out for comparison. */
public final class Meshes {
  public static final String SQUARE = "v 0 0 1\nv 4 0 1\nv 4 3 1\nv 0 3 1\n";

  /** Has every kind of statement that reaches a baked file. */
  public static final String SAMPLE =
      """
      o big box
      v 0.5 0 1
      v 4.25 0 1
      v 4.25 3 1
      v 0.5 3 1
      v 2 1 1
      vt 0 0.5
      vt 1 0.5
      vn 0 0 1
      g lid
      usemtl dull red
      f 1/1/1 2/2/1 3/1/1
      f 1//1 5//1 3//1 4//1
      g side
      f 1/2 2/1 5/2
      f 1 2 4
      """;

  private Meshes() {}

  public static MeshData read(Path folder, String text) throws IOException {
    return read(folder, text.getBytes(UTF_8));
  }

  public static MeshData read(Path folder, byte[] bytes) throws IOException {
    Path file = Files.write(folder.resolve("mesh.obj"), bytes);
    Mesh mesh = Mesh.read(file, 2, Progress.NONE);
    assertArrayEquals(MeshFiles.digest(file), mesh.sourceDigest());
    return mesh.data();
  }

  public static MeshException assertRefused(Path folder, byte[] bytes, int line, String cause) {
    MeshException e = assertThrows(MeshException.class, () -> read(folder, bytes));
    Path path = folder.resolve("mesh.obj");
    assertEquals(path, e.path());
    assertEquals(line, e.line(), e.getMessage());
    assertTrue(e.getMessage().startsWith(path + (line > 0 ? ":" + line : "") + ": "));
    assertTrue(e.getMessage().contains(cause), e.getMessage());
    return e;
  }

  public static MeshData data(Mesh mesh) {
    return mesh.data();
  }

  public static MeshData of(double[] xyz, int[] triangles) {
    return Mesh.of(xyz, triangles).data();
  }

  public static byte[] gzip(String text) throws IOException {
    return gzip(text.getBytes(UTF_8));
  }

  public static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  public static String describe(MeshData mesh) {
    return Arrays.deepToString(
        new Object[] {
          mesh.origin,
          mesh.positions,
          mesh.remainders,
          mesh.indices,
          mesh.faceCount,
          mesh.faces,
          mesh.degenerate,
          mesh.normals,
          mesh.normalIndices,
          mesh.texcoords,
          mesh.texcoordIndices,
          mesh.parts,
          mesh.catalog.toByteArray()
        });
  }

  public static void assertSound(MeshData mesh) {
    assertTrue(Double.isFinite(mesh.surfaceArea));
    for (float[] values : List.of(mesh.positions, mesh.remainders, mesh.normals, mesh.texcoords)) {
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
