package dev.boxwood.builder.internal.ply;

import static dev.boxwood.builder.Meshes.assertRefused;
import static dev.boxwood.builder.Meshes.describe;
import static dev.boxwood.builder.Meshes.read;
import static java.nio.ByteOrder.BIG_ENDIAN;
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
import dev.boxwood.builder.ReaderFuzzTarget;
import dev.boxwood.builder.internal.mesh.MeshData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PlyTest {
  private static final String TEXT =
      """
      ply
      format ascii 1.0
      element vertex 5
      property float x
      property float y
      property float z
      element face 2
      property list uchar int vertex_indices
      end_header
      0 0 1.5
      4 0 1.5
      4 3 1.5
      0 3 1.5
      2 1 1.5
      4 0 4 2 3
      3 0 1 2
      """;

  @TempDir Path folder;

  static Stream<byte[]> spellings() {
    return Stream.concat(
        Stream.of(TEXT.getBytes(UTF_16)),
        Stream.of(
                TEXT,
                "\ufeff" + TEXT.replace("\n", " \r\n"),
                TEXT.replace("\n", "\r"),
                TEXT.replace("\n", "\n\n").replace(" ", "\t"),
                TEXT.toUpperCase(Locale.ROOT).strip(),
                TEXT.replace("1.5", "1,5").replace("3 0 1 2", "3.0 0.0 1.0 2.0"),
                TEXT.replace("indices", "index").replace("float", "float32"),
                TEXT.replace("1.0\n", "1.0\ncomment end_header\nobj_info 1\nMade by a scanner\n"),
                TEXT.replace(
                        "end_h",
                        "element nothing 99999999999\nelement edge 1\nproperty int a\nend_h")
                    + "7\n")
            .map(text -> text.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void spellingChangesNothing(byte[] text) throws IOException {
    Mesh expected =
        Mesh.builder()
            .positions(new double[] {0, 0, 1.5, 4, 0, 1.5, 4, 3, 1.5, 0, 3, 1.5, 2, 1, 1.5})
            .polygons(new int[] {4, 3}, new int[] {0, 4, 2, 3, 0, 1, 2})
            .build();
    assertEquals(describe(Meshes.data(expected)), describe(read(folder, text)));
  }

  @ParameterizedTest
  @CsvSource({
    "char, -100",
    "uchar, 200",
    "int16, -30000",
    "ushort, 60000",
    "int, -2e9",
    "uint32, 4e9",
    "int64, -5e9",
    "uint64, 5e9",
    "half, 0.5",
    "float, 0.25",
    "double, 5432100.02"
  })
  void anyTypeInEitherOrderWithPropertiesAndElementsShuffled(String type, double x)
      throws IOException {
    String header =
        """
        element face 1
        property list T T other
        property list T T vertex_indices
        property T flags
        element camera 1
        property T view
        element vertex 3
        property T z
        property T red
        property T x
        property T y
        """
            .replace("T", type);
    for (ByteOrder order : List.of(LITTLE_ENDIAN, BIG_ENDIAN)) {
      ByteBuffer bytes = binary(header, order, 200);
      for (double value :
          new double[] {1, 9, 3, 2, 0, 1, 9, 9, 0, 9, x, 0, 0, 9, x, 1, 1, 9, x, 0}) {
        put(bytes, PlyType.named(type), value);
      }
      MeshData mesh = read(folder, written(bytes));
      assertArrayEquals(new int[] {2, 0, 1}, mesh.indices);
      assertArrayEquals(new double[] {x, 1, 1}, mesh.max);
    }
  }

  @Test
  void aLargeScanGivesItsMesh() throws IOException {
    Grid grid = new Grid(90);
    for (ByteOrder order : List.of(LITTLE_ENDIAN, BIG_ENDIAN)) {
      byte[] bytes = written(scan(grid, order));
      assertTrue(grid.describe().equals(describe(read(folder, bytes))));
      assertTrue(grid.describe().equals(describe(read(folder, Meshes.gzip(bytes)))));
    }
  }

  @Test
  void verticesHaveNormalsAndTextureCoordinates() throws IOException {
    MeshData mesh = read(folder, withAttributes());
    assertArrayEquals(mesh.indices, mesh.normalIndices);
    assertArrayEquals(mesh.indices, mesh.texcoordIndices);
    assertArrayEquals(new float[] {0, 0.6f, 0.8f}, Arrays.copyOf(mesh.normals, 3));
    assertArrayEquals(new float[] {0.25f, 0.75f}, Arrays.copyOf(mesh.texcoords, 2));
  }

  @Test
  void cornersMayHaveTheirOwnTextureCoordinates() throws IOException {
    String text =
        withAttributes()
            .replace("face 2\n", "face 3\nproperty list uchar float texcoord\n")
            .replace("4 0 4 2 3\n3", "0 3 0 2 3\n2 0 0 3 0 4 2\n6 1 2 3 4 5 6 3");
    MeshData mesh = read(folder, text);
    assertArrayEquals(mesh.indices, mesh.normalIndices);
    assertArrayEquals(new int[] {-1, -1, -1, -1, -1, -1, 3, 4, 5}, mesh.texcoordIndices);
    assertArrayEquals(new float[] {1, 2, 3, 4, 5, 6}, Arrays.copyOfRange(mesh.texcoords, 6, 12));
    assertEquals(1, mesh.warnings.size());
  }

  @Test
  void stripsKeepTheirFronts() throws IOException {
    String text =
        TEXT.replace("face 2", "tristrips 1").replace("4 0 4 2 3\n3 0 1 2", "8 0 1 3 2 -1 0 1 4");
    assertArrayEquals(new int[] {0, 1, 3, 3, 1, 2, 0, 1, 4}, read(folder, text).indices);
  }

  static Stream<Arguments> faults() throws IOException {
    ByteBuffer scan = scan(new Grid(2), LITTLE_ENDIAN);
    byte[] whole = written(scan);
    byte[] wrongIndex = written(scan.putInt(whole.length - 3 * 16 + 2, 9));
    return Stream.of(
        arguments(wrongIndex, 0, "at \"face\" 5 of 8, a corner is 9, but the vertices are 0 to 8"),
        arguments(Arrays.copyOf(whole, whole.length - 3), 0, "7 of 8, the file ends too early"),
        text(TEXT.replace("face 2", "face 0"), 0, "a point cloud: it has 5 vertices"),
        text(TEXT.replace("face 2", "edge 2"), 0, "a point cloud"),
        text(TEXT.replace("vertex 5", "vertex 400000000"), 3, "too short for 400000000"),
        arguments(Meshes.gzip(TEXT.replace("x 5", "x 500000000")), 3, "which is the limit"),
        text(TEXT.replace("vertex 5", "vertex -5"), 3, "needs a name and a count"),
        text(TEXT.replace("float y", "real y"), 5, "\"real\" is not a PLY number type"),
        text(TEXT.replace("float y", "float w"), 3, "no x, y and z"),
        text(TEXT.replace("vertex_indices", "corners"), 7, "no list vertex_indices"),
        text(TEXT.replace("ascii", "utf8"), 2, "not a PLY format"),
        text(TEXT.replace("end_header\n", ""), 9, "the data starts before end_header"),
        text(TEXT.replace("4 0 1.5", "4 0"), 11, "fewer values"),
        text(TEXT.replace("4 0 1.5", "4 0 1 5"), 11, "more values"),
        text(TEXT.replace("4 0 1.5", "4 0 nan"), 11, "vertex 1 is used by a face but"),
        text(TEXT.replace("3 0 1 2", "3 0 1 1.5"), 16, "a corner is 1.5"),
        text(TEXT.replace("3 0 1 2", "-3 0 1 2"), 16, "a list's length is -3"),
        text(TEXT.replace("face 2", "face 1"), 16, "goes on after"),
        text(TEXT.replace("face 2", "face 3"), 17, "ends too early"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aRefusalSaysWhere(byte[] bytes, int line, String cause) {
    assertEquals(
        cause.contains("cloud"), assertRefused(folder, bytes, line, cause).holdsNoTriangles());
  }

  @Test
  void aDamagedFileIsSoundOrRefused() throws IOException {
    Random random = new Random(1);
    byte[] binary = written(scan(new Grid(3), BIG_ENDIAN));
    for (int i = 0; i < 300; i++) {
      ReaderFuzzTarget.fuzzerTestOneInput(Mutations.of(withAttributes().getBytes(UTF_8), random));
      ReaderFuzzTarget.fuzzerTestOneInput(Mutations.of(binary, random));
    }
  }

  private static Arguments text(String text, int line, String cause) {
    return arguments(text.getBytes(UTF_8), line, cause);
  }

  private static String withAttributes() {
    String properties = "t nz s ny nx".replaceAll("(\\w+) ?", "property float $1\n");
    return TEXT.replace("element face", properties + "element face")
        .replace("1.5\n", "1.5 0.75 0.8 0.25 0.6 0\n");
  }

  private static ByteBuffer scan(Grid grid, ByteOrder order) {
    String header =
        "element vertex "
            + grid.xyz.length / 3
            + "\nproperty float x\nproperty float y\nproperty float z\nelement face "
            + grid.triangles.length / 3
            + "\nproperty uchar a\nproperty list uchar uint vertex_indices\nproperty short b\n";
    ByteBuffer bytes = binary(header, order, 4 * grid.xyz.length + 6 * grid.triangles.length);
    for (float value : grid.xyz) {
      bytes.putFloat(value);
    }
    for (int at = 0; at < grid.triangles.length; at += 3) {
      bytes.put((byte) 10).put((byte) 3).putInt(grid.triangles[at]);
      bytes.putInt(grid.triangles[at + 1]).putInt(grid.triangles[at + 2]).putShort((short) -1);
    }
    return bytes;
  }

  /** The two byte orders also differ in their line endings. */
  private static ByteBuffer binary(String elements, ByteOrder order, int room) {
    boolean big = order.equals(BIG_ENDIAN);
    String header =
        "ply\nformat binary_"
            + (big ? "big" : "little")
            + "_endian 1.0\n"
            + elements
            + "end_header\n";
    byte[] text = (big ? header.replace("\n", "\r\n") : header).getBytes(UTF_8);
    return ByteBuffer.allocate(text.length + room).order(order).put(text);
  }

  private static byte[] written(ByteBuffer bytes) {
    byte[] written = new byte[bytes.position()];
    bytes.get(0, written);
    return written;
  }

  private static void put(ByteBuffer bytes, PlyType type, double value) {
    switch (type) {
      case INT8, UINT8 -> bytes.put((byte) (long) value);
      case INT16, UINT16 -> bytes.putShort((short) (long) value);
      case INT32, UINT32 -> bytes.putInt((int) (long) value);
      case INT64, UINT64 -> bytes.putLong((long) value);
      case FLOAT16 -> bytes.putShort(Float.floatToFloat16((float) value));
      case FLOAT32 -> bytes.putFloat((float) value);
      case FLOAT64 -> bytes.putDouble(value);
    }
  }
}
