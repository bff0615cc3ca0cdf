package dev.boxwood.gltf;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.openize.drako.AttributeType;
import com.openize.drako.Draco;
import com.openize.drako.DracoCompressionLevel;
import com.openize.drako.DracoEncodeOptions;
import com.openize.drako.DracoMesh;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import com.openize.drako.Vector3;
import dev.boxwood.builder.Grid;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.gltf.internal.meshopt.Meshopt;
import dev.boxwood.gltf.internal.meshopt.MeshoptException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompressionTest extends GltfFixture {
  private static final Grid GRID = new Grid(6);

  private final TestAsset asset = new TestAsset().with("nodes", "[{mesh: 0}]");

  /** The file has made-up numbers, as meshoptimizer 1.3 encodes them and as it decodes them. */
  @ParameterizedTest(name = "{0} {1} {3}")
  @CsvFileSource(resources = "meshopt-streams.csv", maxCharsPerColumn = 10_000)
  void meshoptAgreesWithItsReference(
      String mode, String filter, int count, int stride, String encoded, String decoded)
      throws MeshoptException {
    ByteBuffer stream = ByteBuffer.wrap(Base64.getDecoder().decode(encoded));
    ByteBuffer expected = ByteBuffer.wrap(Base64.getDecoder().decode(decoded)).order(LITTLE_ENDIAN);
    ByteBuffer actual = Meshopt.decode(stream, count, stride, mode, filter);
    if (stride == 8) {
      // These filters are specified to one unit in the last place.
      for (int at = 0; at < expected.limit(); at += 2) {
        assertEquals(expected.getShort(at), actual.getShort(at), 1.0);
      }
    } else {
      assertEquals(expected, actual);
    }
    assertThrows(
        MeshoptException.class,
        () -> Meshopt.decode(stream.slice(0, 20), count, stride, mode, filter));
    assertThrows(
        MeshoptException.class, () -> Meshopt.decode(stream, 3 << 25, stride, mode, filter));
  }

  @ParameterizedTest
  @ValueSource(strings = {"EXT_meshopt_compression", "KHR_meshopt_compression"})
  void meshoptViewsNeedNoFallback(String extension) throws IOException {
    // Three elements whose x and y bytes are stored as they are, and whose others never change.
    byte[] stream = Arrays.copyOf(new byte[] {(byte) 0xa1, (byte) 0xaf, 0, 8, 7, 0, 0, 6}, 8 + 24);
    String view =
        "{buffer: 1, byteLength: 12, byteStride: 4, extensions: {%s: {%s, count: 3, byteStride: 4,"
            + " mode: ATTRIBUTES}}}";
    asset.add("bufferViews", view, extension, asset.range(stream));
    asset.add("accessors", "{bufferView: 0, type: VEC3, componentType: 5121, count: 3}");
    asset.add("meshes", "{primitives: [{attributes: {POSITION: 0}}]}");
    asset.with("extensionsRequired", "[" + extension + "]");
    assertArrayEquals(new double[] {0, 0, 0, 4, 0, 0, 0, 3, 0}, corners(read(asset)));

    stream[0] = 0;
    asset.with("bufferViews", "[]").add("bufferViews", view, extension, asset.range(stream));
    assertRefused(asset, "bufferViews[0].extensions." + extension + " holds damaged meshopt data");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NO_COMPRESSION", "STANDARD"})
  void dracoGivesItsSurface(DracoCompressionLevel level) throws IOException, DrakoException {
    MeshData expected = Meshes.data(Mesh.of(GRID.xyz, GRID.triangles));
    MeshData mesh = read(withDraco(draco(level)));
    assertEquals(expected.triangleCount(), mesh.triangleCount());
    assertEquals(expected.surfaceArea, mesh.surfaceArea, 1e-2);
    assertArrayEquals(expected.max, mesh.max, 1e-3);
  }

  @Test
  void damagedDracoIsRefused() throws DrakoException {
    byte[] whole = draco(DracoCompressionLevel.STANDARD);
    assertRefused(withDraco(Arrays.copyOf(whole, whole.length / 2)), "damaged Draco data");
    Arrays.fill(whole, 12, 16, (byte) 0xff);
    assertRefused(withDraco(whole), "counts more faces or vertices than its bytes can hold");
  }

  private TestAsset withDraco(byte[] compressed) {
    asset.with("meshes", "[]").with("extensionsRequired", "[KHR_draco_mesh_compression]");
    asset.add(
        "meshes",
        "{primitives: [{attributes: {POSITION: %d}, extensions: {KHR_draco_mesh_compression:"
            + " {bufferView: %d, attributes: {POSITION: 0}}}}]}",
        asset.add("accessors", "{type: VEC3, componentType: 5126, count: 49}"),
        asset.add("bufferViews", "{%s}", asset.range(compressed)));
    return asset;
  }

  private static byte[] draco(DracoCompressionLevel level) throws DrakoException {
    Vector3[] points = new Vector3[GRID.xyz.length / 3];
    Arrays.setAll(
        points, i -> new Vector3(GRID.xyz[3 * i], GRID.xyz[3 * i + 1], GRID.xyz[3 * i + 2]));
    DracoMesh mesh = new DracoMesh();
    mesh.addAttribute(PointAttribute.wrap(AttributeType.POSITION, points));
    mesh.setNumPoints(points.length);
    for (int at = 0; at < GRID.triangles.length; at += 3) {
      mesh.addFace(Arrays.copyOfRange(GRID.triangles, at, at + 3));
    }
    DracoEncodeOptions options = new DracoEncodeOptions();
    options.setPositionBits(16);
    options.setCompressionLevel(level);
    return Draco.encode(mesh, options);
  }
}
