package dev.boxwood.builder.internal.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.Meshes;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoundingTest {
  private static final int[] WALLS = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3};
  private static final int[] CAPS = {0, 2, 3, 1, 4, 5, 7, 6};
  private static final double[] GROUND = {0, 0, 0, 1000, 0, 0, 0, 1000, 0};

  private final MeshBuilder builder = Mesh.builder();

  @Test
  void postsFarApartKeepTheirShapeAndStayClosed() {
    double[] near = post(0.123, 0.456, 0.01, true);
    double[] far = post(4123456.789, 987654.321, 0.01, true);
    Mesh mesh = builder.build();
    assertArrayEquals(near, Arrays.copyOf(mesh.positions(), 24), 1e-7);
    assertArrayEquals(far, Arrays.copyOfRange(mesh.positions(), 24, 48), 1e-7);
    assertEquals(List.of(), mesh.warnings());

    MeshData data = Meshes.data(mesh);
    assertEquals(2 * (4 * 0.01 * 3 + 2 * 0.01 * 0.01), data.surfaceArea, 1e-7);
    assertTrue(data.degenerate.isEmpty());
    Topology topology = Topology.of(data);
    assertEquals(0, topology.openEdges + topology.nonManifoldEdges + topology.inconsistentEdges);
    assertTrue(Arrays.stream(topology.neighbours).allMatch(neighbour -> neighbour >= 0));
  }

  @Test
  void oneSmallPartAmongManyLargeOnesIsEnough() {
    for (int i = 0; i < 2000; i++) {
      post(100.1 * i, 0.1, 50, true);
    }
    post(200_000.123, 0.1, 0.01, true);
    assertEquals(3 * 8 * 2001, Meshes.data(builder.build()).remainders.length);
  }

  @Test
  void aTubeIsJudgedByItsWidth() {
    post(0, 0, 0.01, false);
    post(70_000.123, 0.1, 0.01, false);
    assertEquals(48, Meshes.data(builder.build()).remainders.length);
  }

  @Test
  void aSiteThatFitsAroundItsOriginKeepsNothing() {
    post(512_345.678, 5_408_723.24, 0.2, true);
    post(513_345.678, 5_409_723.24, 0.2, true);
    assertEquals(0, Meshes.data(builder.build()).remainders.length);
  }

  @Test
  void aSpeckCountsOnlyWhereItStandsAlone() {
    double[] speck = {300.1, 300.1, 0, 300.1001, 300.1, 0, 300.1, 300.1001, 0};
    builder.positions(GROUND).positions(speck).positions(speck);
    builder.triangles(new int[] {6, 7, 8, 0, 1, 3, 1, 2, 4, 2, 0, 5});
    assertEquals(0, Meshes.data(builder.build()).remainders.length);
    Mesh alone =
        Mesh.builder()
            .positions(GROUND)
            .positions(speck)
            .positions(new double[] {Double.NaN, 1e300, 0})
            .triangles(new int[] {0, 1, 2, 3, 4, 5})
            .build();
    assertArrayEquals(speck, Arrays.copyOfRange(alone.positions(), 9, 18), 1e-11);
    Meshes.assertSound(Meshes.data(alone));
  }

  @Test
  void aSeamThinnerThanRoundingKeepsNothing() {
    builder.positions(new double[] {0.1, 0.1, 0, 900.1, 700.1, 0, 450.1, 350.100001, 0});
    assertEquals(0, Meshes.data(builder.triangles(new int[] {0, 1, 2}).build()).remainders.length);
  }

  private double[] post(double x, double y, double side, boolean capped) {
    double[] xyz = new double[24];
    for (int corner = 0; corner < 8; corner++) {
      xyz[3 * corner] = x + side * (corner & 1);
      xyz[3 * corner + 1] = y + side * (corner >> 1 & 1);
      xyz[3 * corner + 2] = 3 * (corner >> 2);
    }
    builder.nextPiece().positions(xyz).polygons(new int[] {4, 4, 4, 4}, WALLS);
    if (capped) {
      builder.polygons(new int[] {4, 4}, CAPS);
    }
    return xyz;
  }
}
