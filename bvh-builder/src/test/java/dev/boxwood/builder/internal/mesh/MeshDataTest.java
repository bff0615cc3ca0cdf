package dev.boxwood.builder.internal.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Meshes;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MeshDataTest {
  private static final double[] UNIT = {0, 0, 0, 1, 0, 0, 0, 1, 0};
  private static final double[] TILE = {
    612345.10, 5432100.02, 310.5, 612345.11, 5432100.02, 310.5, 612345.11, 5432100.03, 310.5
  };

  @Test
  void cornersInLineAsDecimalsAreDegenerateAtAnyScale() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      String exponent = "e" + random.nextInt(-20, 8);
      int[] steps = random.ints(3, -99, 99).toArray();
      double[] xyz = new double[9];
      for (int axis = 0; axis < 3; axis++) {
        long start = random.nextLong(1L << random.nextInt(1, 30));
        long step = random.nextInt(-999, 999);
        for (int corner = 0; corner < 3; corner++) {
          xyz[3 * corner + axis] = Double.parseDouble((start + steps[corner] * step) + exponent);
        }
      }
      assertEquals("{1}", soup(UNIT, xyz).degenerate.toString(), Arrays.toString(xyz));
    }
  }

  @Test
  void sliversAndTinyTrianglesAreKept() {
    double[] needle = {0, 0, 5, 1e6, 0, 5, 5e5, 1e-20, 5};
    double[] slanted = {0, 0, 0, 2, 2, 2, 1, 1, 1 + 1e-12};
    double[] tiny = {0, 0, 0, 1e-20, 0, 0, 0, 1e-20, 0};
    assertTrue(soup(needle, slanted, tiny).degenerate.isEmpty());
  }

  @Test
  void originIsZeroUnlessTheMeshIsFarForItsSize() {
    assertArrayEquals(new double[3], soup(new double[] {2, 2, 2, 3, 2, 2, 2, 3, 2}).origin);
    assertKeepsTile(soup(TILE));
  }

  @Test
  void strayFaceAtZeroDoesNotCostTheRestItsPrecision() {
    assertKeepsTile(soup(TILE, TILE, UNIT));
  }

  @Test
  void boundsLeaveOutUnusedVerticesAndDegenerateTriangles() {
    double[] xyz = {0, 0, 0, 1, 0, 0, 0, 1, 0, 7, 7, 7, Double.NaN, 9, 9};
    MeshData mesh = Meshes.of(xyz, new int[] {0, 1, 2, 3, 3, 0});
    assertArrayEquals(new double[] {1, 1, 0}, mesh.max);
    assertEquals(0.5, mesh.surfaceArea);
  }

  @Test
  void brokenArraysAreRefused() {
    assertRefused("face 0 names vertex 3", UNIT, 0, 1, 3);
    assertRefused("face 1 names vertex -1", UNIT, 0, 1, 2, 0, 1, -1);
    assertRefused("4 indices", UNIT, 0, 1, 2, 0);
    assertRefused("4 coordinates", new double[4], 0, 0, 0);
    assertRefused("no face has an area", UNIT);
    assertRefused("vertex 2 is used", new double[] {0, 0, 0, 1, 0, 0, 0, 1, Double.NaN}, 0, 1, 2);
    assertRefused("more than 1e18", new double[] {0, 0, 0, 1e300, 0, 0, 0, 1e300, 0}, 0, 1, 2);
  }

  private static void assertRefused(String cause, double[] xyz, int... triangles) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> Mesh.of(xyz, triangles)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  private static void assertKeepsTile(MeshData mesh) {
    for (int i = 0; i < TILE.length; i++) {
      assertEquals(TILE[i], mesh.origin[i % 3] + mesh.positions[i], 1e-8);
    }
  }

  private static MeshData soup(double[]... triangles) {
    double[] xyz = Arrays.stream(triangles).flatMapToDouble(DoubleStream::of).toArray();
    return Meshes.of(xyz, IntStream.range(0, xyz.length / 3).toArray());
  }
}
