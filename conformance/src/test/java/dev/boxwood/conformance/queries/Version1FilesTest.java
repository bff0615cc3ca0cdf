package dev.boxwood.conformance.queries;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Section;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhInfo;
import dev.boxwood.runtime.Color;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Material;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files that release 1.0 wrote. Users have such files, so never bake these again.
 *
 * <p>cube has no optional section. split and chained are yard.obj, which lies at survey
 * coordinates, with every section, chunks of 1 KiB and all three flags that swap sides. split has
 * copied triangles; chained is one leaf of many blocks. The rest are for {@link InsideFilesTest}.
 */
@Tag("kernels")
class Version1FilesTest {
  static byte[] resource(String name) throws IOException {
    try (InputStream in = Version1FilesTest.class.getResourceAsStream("version1/" + name)) {
      return in.readAllBytes();
    }
  }

  /** Returns a row of yard-hits.csv after its ray. */
  static double[] describe(Hit hit) {
    return new double[] {
      hit.t(),
      hit.face(),
      hit.triangle(),
      hit.u(),
      hit.v(),
      hit.front() ? 1 : 0,
      hit.doubleSided() ? 1 : 0,
      hit.shadingNormalX(),
      hit.shadingNormalZ(),
      hit.textureU(),
      hit.textureV(),
      hit.object(),
      hit.group(),
      hit.material(),
      hit.vertex(0)
    };
  }

  @Test
  void theCubeAgreesWithBruteForce() throws IOException {
    TestMesh cube = TestMesh.cube();
    try (Bvh bvh = Bvh.open(resource("cube.bvhpb"))) {
      bvh.verify();
      new BruteForce(cube, cube.rays(1, 200)).assertAgrees(bvh.newQuery(), "cube");
      assertEquals(-0.5, bvh.newQuery().signedDistance(0, 0.5, 0));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"split.bvhpb", "chained.bvhpb"})
  void theYardGivesTheRecordedHits(String name) throws IOException {
    List<double[]> rows =
        new String(resource("yard-hits.csv"), UTF_8)
            .lines()
            .skip(1)
            .map(line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
            .toList();
    Rays rays =
        Rays.of(rows.stream().flatMapToDouble(row -> Arrays.stream(row, 0, 6)).toArray(), 6);
    assertEquals(128, rays.size());
    try (Bvh bvh = Bvh.open(resource(name))) {
      bvh.verify();
      Query query = bvh.newQuery();
      Hits hits = new Hits();
      query.closestHits(rays, hits);
      Hit hit = new Hit();
      for (int i = 0; i < rays.size(); i++) {
        double[] expected = Arrays.copyOfRange(rows.get(i), 6, rows.get(i).length);
        assertArrayEquals(expected, describe(hits.get(i, hit)), 1e-6, "row " + i);
        query.closestHit(rays.get(i, new Ray()), hit);
        assertArrayEquals(expected, describe(hit), 1e-6, "row " + i);
      }
    }
  }

  @Test
  void theYardKeepsItsNamesMaterialsAndSettings() throws IOException {
    byte[] bytes = resource("split.bvhpb");
    assertEquals(
        List.of(4, 5, 6, 7, 8, 9, 10, 11, 12, 13),
        BvhFile.parseFrom(bytes).getHeader().getSectionsList().stream()
            .map(Section::getField)
            .toList());
    try (Bvh bvh = Bvh.open(bytes)) {
      assertEquals(List.of("ring", "blades"), bvh.objects());
      assertEquals(List.of("north half", "süd", "blades"), bvh.groups());
      Material copper = bvh.materials().getFirst();
      assertEquals(
          List.of(
              new Color(0.75f, 0.5f, 0.25f), new Color(0.5f, 0.25f, 0.125f), new Color(0, 0, 2)),
          List.of(copper.diffuse(), copper.specular(), copper.emission()));
      assertEquals("copper.png", copper.diffuseTexture());
      assertEquals(40, copper.shininess());
      Material glass = bvh.materials().getLast();
      assertEquals(new Color(0.5f, 1, 0.75f), glass.transmission());
      assertEquals(List.of(0.25f, 1.5f), List.of(glass.opacity(), glass.refractiveIndex()));
      assertEquals(7, glass.illumination());
      BvhInfo info = bvh.info();
      assertEquals(1, info.formatVersion());
      assertEquals(1, info.mesh().degenerateTriangles());
      assertTrue(info.tree().storedTriangles() > info.mesh().triangles());
      BvhInfo.Settings settings = info.settings();
      assertTrue(settings.clockwise() && settings.leftHanded() && settings.reverseOrientation());
      assertEquals(499_994, bvh.bounds().minX());
    }
  }
}
