package dev.boxwood.gltf;

import static dev.boxwood.gltf.TestAsset.BYTE;
import static dev.boxwood.gltf.TestAsset.FLOAT;
import static dev.boxwood.gltf.TestAsset.SHORT;
import static dev.boxwood.gltf.TestAsset.TRIANGLE;
import static dev.boxwood.gltf.TestAsset.UNSIGNED_BYTE;
import static dev.boxwood.gltf.TestAsset.UNSIGNED_SHORT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.proto.Color;
import dev.boxwood.proto.Material;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Accessors, kinds of primitive and materials. */
class PrimitiveTest extends GltfFixture {
  private final TestAsset asset = TestAsset.triangle().with("nodes", "[{mesh: 1}]");

  @Test
  void stripsAndFansHaveTheSpecifiedCornersAndTheRestIsCounted() throws IOException {
    int square = asset.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
    String rest = "{attributes: {POSITION: " + square + "}, mode: ";
    int fan = asset.accessor("SCALAR", UNSIGNED_BYTE, false, 0, 1, 3, 2);
    String modes = "5} 6,indices:" + fan + "} 0} 1} 2} 3} 4}";
    asset.add(
        "meshes", "{primitives: [%s, {attributes: {}}]}", rest + modes.replace(" ", "," + rest));
    MeshData mesh = read(asset);
    assertArrayEquals(new int[] {0, 1, 2, 1, 3, 2, 5, 7, 4, 7, 6, 4, 8, 9, 10}, mesh.indices);
    assertEquals(
        List.of(
            "skipped 3 primitives of lines",
            "skipped 1 primitive of points",
            "skipped 1 primitive with no positions",
            "skipped an unfinished last triangle in 1 primitive"),
        mesh.warnings);
  }

  @Test
  void interleavedQuantizedAttributesAreUnpacked() throws IOException {
    double[] rows = {-32768, 0, 0, 0, 65535, 0, 32767, 0, 0, 0, 0, 0, 0, 32767, 0, 0, 0, 65535};
    int view =
        asset.add("bufferViews", "{%s, byteStride: 12}", asset.range(TestAsset.pack(SHORT, rows)));
    String accessor =
        "{bufferView: %d, byteOffset: %d, componentType: %d, type: %s, normalized: true, count: 3}";
    asset.add(
        "meshes",
        "{primitives: [{material: 0, attributes: {POSITION: %d, TEXCOORD_1: %d, NORMAL: %d}}]}",
        asset.add("accessors", accessor, view, 0, SHORT, "VEC3"),
        asset.add("accessors", accessor, view, 8, UNSIGNED_SHORT, "VEC2"),
        asset.accessor("VEC3", BYTE, true, 0, 0, 127, 0, -127, 0, 127, 0, 0));
    asset.add(
        "materials",
        "{pbrMetallicRoughness: {baseColorTexture: {index: 0, texCoord: 1, extensions:"
            + " {KHR_texture_transform: {offset: [10, 20], scale: [2, 3], rotation: %s}}}}}",
        Math.PI / 2);
    MeshData mesh =
        read(asset.with("extensionsRequired", "[KHR_mesh_quantization, KHR_texture_transform]"));
    assertArrayEquals(new double[] {-1, 0, 0, 1, 0, 0, 0, 1, 0}, corners(mesh));
    assertArrayEquals(new float[] {0, 0, 1, 0, -1, 0, 1, 0, 0}, mesh.normals, 1e-9f);
    assertArrayEquals(new float[] {10, 18, 10, 20, 13, 20}, mesh.texcoords, 1e-6f);
  }

  @ParameterizedTest
  @CsvSource({"'bufferView: 0,', 1", "'', 0"})
  void sparseRowsReplaceAViewsOrZeros(String view, double x) throws IOException {
    primitive("POSITION: " + sparse(view, 3, 0, 2));
    assertArrayEquals(new double[] {4, 5, 6, x, 0, 0, 7, 8, 10}, corners(read(asset)));
  }

  @Test
  void aPrimitiveKeepsOnlyItsOwnOfManyVertices() throws IOException {
    double[] many = new double[300];
    System.arraycopy(TRIANGLE, 0, many, 150, 9);
    many[0] = Double.NaN;
    asset.add(
        "meshes",
        "{primitives: [{attributes: {POSITION: %d}, indices: %d}]}",
        asset.floats("VEC3", many),
        asset.accessor("SCALAR", UNSIGNED_SHORT, false, 51, 52, 50));
    MeshData mesh = read(asset);
    assertEquals(3, mesh.vertexCount());
    assertArrayEquals(new double[] {1, 0, 0, 0, 1, 0, 0, 0, 0}, corners(mesh));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bufferView: 0, count: 2000000000 | accessors[1] has 2000000000 rows, which end at byte
          bufferView: 0, count: 3, byteOffset: 4 | end at byte 40 of a view of 36
          bufferView: 7, count: 3          | accessors[1].bufferView is 7, but bufferViews has only 1
          bufferView: 0, count: -3         | accessors[1].count is not a whole number
          bufferView: 0                    | accessors[1].count is missing
          count: 3                         | meshes[1].primitives[0].attributes.POSITION names an accessor that has no data
          """)
  void aBrokenAccessorIsNamed(String members, String cause) {
    primitive(
        "POSITION: " + asset.add("accessors", "{type: VEC3, componentType: 5126, %s}", members));
    assertRefused(asset, cause);
  }

  @Test
  void brokenGeometryIsRefused() {
    String mesh = "[{}, {primitives: [{attributes: {POSITION: %d}, indices: %d}]}]";
    int good = asset.accessor("SCALAR", UNSIGNED_BYTE, false, 0, 1, 2);
    int bad = asset.accessor("SCALAR", UNSIGNED_BYTE, false, 0, 1, 255);
    int infinite = asset.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, Double.POSITIVE_INFINITY, 0);
    assertRefused(
        asset.with("meshes", mesh.formatted(0, bad)), "has 3 vertices, but its index 2 is 255");
    assertRefused(
        asset.with("meshes", mesh.formatted(infinite, good)),
        "uses vertex 2, which is not 3 finite numbers in nodes[0]");
    assertRefused(asset.with("meshes", mesh.formatted(good, good)), "of \"SCALAR\", not of VEC3");
    assertRefused(asset.with("meshes", mesh.formatted(sparse("", 3, 2, 0), good)), "do not ascend");
    assertRefused(
        asset.with("meshes", mesh.formatted(sparse("", 1 << 28, 0, 2), good)),
        "far more than the file holds");
  }

  @Test
  void aDamagedAttributeOrMaterialCostsOnlyItself() throws IOException {
    asset.add("materials", "{name: paint, emissiveFactor: [1]}");
    asset.add("meshes", "{primitives: [{attributes: {POSITION: 0, NORMAL: 9}, material: 0}]}");
    MeshData mesh = read(asset);
    assertArrayEquals(TRIANGLE, corners(mesh));
    assertEquals("paint", mesh.catalog.getMaterials(0).getName());
    assertEquals(2, mesh.warnings.size());
  }

  @Test
  void aMaterialKeepsItsNameColourAndSides() throws IOException {
    asset.with("textures", "[{source: 0}]").with("images", "[{uri: 'maps/not%20there.png'}]");
    MeshData mesh =
        withMaterial(
            "name: Paint, doubleSided: true, pbrMetallicRoughness: {baseColorFactor: [0.5, 0.25, 1,"
                + " 1], baseColorTexture: {index: 0}}");
    Material material = mesh.catalog.getMaterials(0);
    assertEquals("Paint", material.getName());
    assertEquals(
        Color.newBuilder().setRed(0.5f).setGreen(0.25f).setBlue(1).build(), material.getDiffuse());
    assertEquals("maps/not there.png", material.getDiffuseTexture());
    assertEquals("{0}", mesh.doubleSided.toString());
    assertEquals(List.of(), mesh.warnings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pbrMetallicRoughness: {baseColorFactor: [0.5, 0, 0, 0.25]}                      | 0.5 | 0 | 1
          alphaMode: BLEND, pbrMetallicRoughness: {baseColorFactor: [1, 0, 0, 0.25]}      | 1   | 0 | 0.25
          alphaMode: MASK, pbrMetallicRoughness: {baseColorFactor: [1, 0, 0, 0.75]}       | 1   | 0 | 1
          extensions: {KHR_materials_pbrSpecularGlossiness: {diffuseFactor: [0, 1, 1, 1]}} | 0   | 0 | 1
          extensions: {KHR_materials_transmission: {transmissionFactor: 0.75}}            | 1   | 0 | 0.25
          emissiveFactor: [0.5, 0, 0], extensions: {KHR_materials_emissive_strength: {emissiveStrength: 8}} | 1 | 4 | 1
          emissiveFactor: [1, 1, 1], emissiveTexture: {index: 0}                          | 1   | 0 | 1
          """)
  void factorsBecomeColourEmissionAndOpacity(
      String members, float red, float emission, float opacity) throws IOException {
    MeshData mesh = withMaterial(members);
    Material material = mesh.catalog.getMaterials(0);
    assertEquals(red, material.getDiffuse().getRed());
    assertEquals(emission, material.getEmission().getRed());
    assertEquals(opacity, material.getOpacity());
    assertEquals("{}", mesh.doubleSided.toString());
  }

  private MeshData withMaterial(String members) throws IOException {
    asset.add("materials", "{%s}", members);
    asset.add("meshes", "{primitives: [{attributes: {POSITION: 0}, material: 0}]}");
    return read(asset);
  }

  private void primitive(String attributes) {
    asset.add("meshes", "{primitives: [{attributes: {%s}}]}", attributes);
  }

  private int sparse(String view, int count, int first, int second) {
    return asset.add(
        "accessors",
        "{%s type: VEC3, componentType: 5126, count: %d, sparse: {count: 2, indices: {bufferView:"
            + " %d, componentType: 5121}, values: {bufferView: %d}}}",
        view,
        count,
        asset.view(UNSIGNED_BYTE, first, second),
        asset.view(FLOAT, 4, 5, 6, 7, 8, 10));
  }
}
