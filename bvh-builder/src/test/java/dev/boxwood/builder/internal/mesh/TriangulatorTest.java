package dev.boxwood.builder.internal.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Meshes;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Triangles that all turn the outline's way and add up to its area cover it exactly once, so that
 * is what is checked.
 */
class TriangulatorTest {
  private static final int SOME_IN_SLITS = -1;

  @Test
  void convexFaceIsAFan() {
    assertArrayEquals(
        new int[] {0, 1, 2, 0, 2, 3}, check(new double[] {0, 0, 2, 0, 2, 1, 0, 1}, 0));
  }

  @Test
  void smallOutlinesFromEveryStartingCorner() {
    checkEveryStart(0, 0, 0, 2, 3, 4, 0, 2, 4); // a dart
    checkEveryStart(0, 0, 0, 1, 0, 2, 0, 1, 1); // a triangle with a corner in one side
    checkEveryStart(0, 0, 0, 1, 0, 2, 0, 3, 0, 3, 1, 3, 2, 0, 2, 0, 1); // straight corners
    checkEveryStart(1, 0, 0, 2, 0, 2, 0, 2, 2, 0, 2); // a repeated corner
    checkEveryStart(0, 0, 0, 4, 0, 4, 4, 0, 4, 0, 0, 1, 1, 1, 3, 3, 3, 3, 1, 1, 1); // a keyhole
    checkEveryStart(0, 0, 0, 4, 0, 4, 4, 0, 4, 0, 0, 1, 2, 2, 1); // a hole at a corner
    checkEveryStart(4, 0, 0, 1, 0, 3, 1, 4, 1, 3, 2, 3, 1, 1, 0, 0, 1); // two islands
    checkEveryStart(
        6, 0, 0, 9, 0, 11, 0.5, 11, 2, 20, 2, 11, 9, 11, 2, 11, 0.5, 9, 0, 0, 9); // and a bend
    checkEveryStart(
        0, 0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 2, 1, 3, 3, 3, 6, 6, 3, 3, 3, 2, 1); // a bent keyhole
    checkEveryStart(2, 0, 0, 2, 0, 2, 1, 2, 0, 4, 0, 4, 4, 0, 4); // a slit
    checkEveryStart(2, 0, 0, 2, 0, 3, -1, 2, 0, 4, 0, 4, 4, 0, 4); // a whisker
    checkEveryStart(4, 0, 0, 4, 0, 5, 1, 5, 3, 5, 1, 4, 0, 4, 4, 0, 4); // a bent whisker
  }

  @Test
  void randomOutlinesOnAGrid() {
    Random random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      double[] xy = Outlines.grown(random, random.nextInt(2, i % 2 == 0 ? 12 : 60));
      long places =
          IntStream.range(0, xy.length / 2)
              .mapToObj(c -> List.of(xy[2 * c], xy[2 * c + 1]))
              .distinct()
              .count();
      check(xy, places == xy.length / 2 ? 0 : SOME_IN_SLITS);
    }
  }

  @ParameterizedTest
  @EnumSource
  void largeOutlines(Outlines shape) {
    check(shape.corners(Integer.getInteger("corners", 10_000)), 0);
  }

  @Test
  void bentFaceKeepsItsNotch() {
    double[] xyz = {0, 0, 0, 6, 0, 1, 6, 4, 0, 4, 4, 1, 4, 1, 0, 2, 1, 1, 2, 4, 0, 0, 4, 1};
    int[] triangles = split(triangulator(xyz), 8);
    double[] xy = IntStream.range(0, 24).filter(i -> i % 3 < 2).mapToDouble(i -> xyz[i]).toArray();
    double area = 0;
    for (int i = 0; i < triangles.length; i += 3) {
      area += Math.abs(cross(xy, triangles[i], triangles[i + 1], triangles[i + 2])) / 2;
    }
    assertEquals(18, area);
  }

  @Test
  void tangledOutlineStillUsesEveryCorner() {
    double[] xyz = new Random(2).doubles(3 * 5000).toArray();
    Triangulator triangulator = triangulator(xyz);
    assertEquals(5000, Arrays.stream(split(triangulator, 5000)).distinct().count());
    assertEquals(1, triangulator.tangledFaces());
  }

  private static void checkEveryStart(int degenerate, double... xy) {
    for (int start = 0; start < xy.length; start += 2) {
      int shift = start;
      double[] turned = new double[xy.length];
      Arrays.setAll(turned, i -> xy[(i + shift) % xy.length]);
      check(turned, degenerate);
    }
  }

  /** Splits a counter-clockwise outline in a slanted plane, where nothing is exactly in line. */
  private static int[] check(double[] xy, int degenerate) {
    int corners = xy.length / 2;
    double[] xyz = new double[3 * corners];
    double area = 0;
    for (int i = 0; i < corners; i++) {
      xyz[3 * i] = 0.36 * xy[2 * i] - 0.8 * xy[2 * i + 1] + 7.1;
      xyz[3 * i + 1] = 0.48 * xy[2 * i] + 0.6 * xy[2 * i + 1] - 3.3;
      xyz[3 * i + 2] = 0.8 * xy[2 * i] + 0.9;
      area += cross(xy, 0, i, (i + 1) % corners) / 2;
    }
    Triangulator triangulator = triangulator(xyz);
    int[] triangles = split(triangulator, corners);
    String outline = corners < 300 ? Arrays.toString(xy) : "";
    for (int i = 0; i < triangles.length; i += 3) {
      assertTrue(cross(xy, triangles[i], triangles[i + 1], triangles[i + 2]) >= 0, outline);
    }
    MeshData mesh = Meshes.of(xyz, triangles);
    assertEquals(area, mesh.surfaceArea, 1e-6 * area, outline);
    assertTrue(degenerate == SOME_IN_SLITS || degenerate == mesh.degenerate.cardinality(), outline);
    assertEquals(0, triangulator.tangledFaces(), outline);
    return triangles;
  }

  private static int[] split(Triangulator triangulator, int corners) {
    int[] order = triangulator.split(IntStream.range(0, corners).toArray(), 0, corners);
    return Arrays.copyOf(order, 3 * (corners - 2));
  }

  private static double cross(double[] xy, int a, int b, int c) {
    return (xy[2 * b] - xy[2 * a]) * (xy[2 * c + 1] - xy[2 * a + 1])
        - (xy[2 * b + 1] - xy[2 * a + 1]) * (xy[2 * c] - xy[2 * a]);
  }

  private static Triangulator triangulator(double[] xyz) {
    Points points = new Points();
    points.append(xyz.length / 3, 3, at -> xyz[at]);
    return new Triangulator(points);
  }
}
