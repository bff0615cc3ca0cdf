package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Exposure;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each direction weighs its own power of two, so a sum tells what every ray did. */
class ExposureTest {
  private static final double[] SKY = directions(1, 48);

  /** A floor that faces up, under a roof that faces up too. */
  private static final String SHELTER =
      """
      v -9 -9 0\nv 9 -9 0\nv 9 9 0\nv -9 9 0\nv -1 -1 1\nv 1 -1 1\nv 1 1 1\nv -1 1 1
      o floor\nf 1 2 3 4\no roof\nf 5 6 7 8
      """;

  /** Straight up, up past the roof, and down. */
  private static final double[] THREE = {0, 0, 1, 1, 3, 0, 1, 2, 0, 0, -1, 4};

  @TempDir Path folder;

  private static double[] directions(long seed, int count) {
    double[] rows = new SplittableRandom(seed).doubles(4L * count, -1, 1).toArray();
    for (int i = 0; i < count; i++) {
      rows[4 * i + 3] = Math.scalb(1.0, i);
    }
    return rows;
  }

  private static double sum(double[] point, Predicate<Ray> isFree) {
    return sum(point, SKY, isFree);
  }

  private static double sum(double[] point, double[] sky, Predicate<Ray> isFree) {
    double sum = 0;
    for (int at = 0; at < sky.length; at += 4) {
      Ray ray = new Ray().set(point[0], point[1], point[2], sky[at], sky[at + 1], sky[at + 2]);
      sum += isFree.test(ray) ? sky[at + 3] : 0;
    }
    return sum;
  }

  private static double[] points(Query query, double[] directions, double... xyz) {
    double[] exposures = new double[xyz.length / 3];
    new Exposure(query, directions, 4).points(xyz, exposures);
    return exposures;
  }

  private Bvh bake(String obj) throws IOException {
    Baker.bake(Files.writeString(folder.resolve("mesh.obj"), obj), folder.resolve("mesh.bvhpb"));
    return Bvh.open(Files.readAllBytes(folder.resolve("mesh.bvhpb")));
  }

  @Test
  void pointsAgreeWithBruteForceOnAnyThreads() throws IOException {
    TestMesh mesh = TestMesh.soup(3, 120);
    double[] corners = mesh.corners();
    double[] xyz = new SplittableRandom(2).doubles(3 * 300, -1.5, 1.5).toArray();
    double[] expected = new double[300];
    for (int i = 0; i < expected.length; i++) {
      expected[i] =
          sum(
              Arrays.copyOfRange(xyz, 3 * i, 3 * i + 3),
              ray -> BruteForce.all(corners, ray).isEmpty());
    }
    try (Bvh bvh = mesh.bake()) {
      assertArrayEquals(expected, points(bvh.newQuery(), SKY, xyz));
      assertArrayEquals(expected, points(bvh.newQuery().threads(3), SKY, xyz));
    }
  }

  /** Many directions in one octant go as fans, and a filter makes them rays again. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void fansAgreeWithBruteForceAlsoThroughEdgesAndCorners(int octant) throws IOException {
    SplittableRandom random = new SplittableRandom(octant);
    TestMesh mesh = TestMesh.soup(octant, 60).plus(TestMesh.cube().scaled(0.5f, 0.25f, 0.5f));
    double[] corners = mesh.corners();
    double[] sky = directions(octant, 50);
    for (int at = 0; at < sky.length; at++) {
      // Half of them follow a lattice, as the cube and half of the points do.
      double size = at < 100 ? random.nextInt(at % 4 == at / 4 % 3 ? 1 : 0, 3) : Math.abs(sky[at]);
      sky[at] = at % 4 == 3 ? sky[at] : (octant >> at % 4 & 1) == 0 ? size : -size;
    }
    double[] xyz = new double[3 * 200];
    double[] expected = new double[200];
    for (int i = 0; i < expected.length; i++) {
      int corner = 3 * random.nextInt(corners.length / 3);
      int aimed = 4 * random.nextInt(50);
      for (int axis = 0; axis < 3; axis++) {
        xyz[3 * i + axis] =
            i % 2 == 0
                ? random.nextInt(-3, 4) * 0.25 + (axis == 1 ? 1.5 * ((octant & 2) - 1) : 0)
                : corners[corner + axis] - sky[aimed + axis] * (i % 10 == 1 ? 1e6 : 3.3);
      }
      double[] point = Arrays.copyOfRange(xyz, 3 * i, 3 * i + 3);
      expected[i] = sum(point, sky, ray -> BruteForce.all(corners, ray).isEmpty());
    }
    for (Strategy strategy : List.of(Strategy.SBVH, Strategy.FLAT)) {
      try (Bvh bvh = mesh.bake(BuildOptions.defaults().withStrategy(strategy))) {
        assertArrayEquals(expected, points(bvh.newQuery(), sky, xyz));
        assertArrayEquals(expected, points(bvh.newQuery().filter((_, _) -> true), sky, xyz));
      }
    }
  }

  @Test
  void fansOfManyDirectionsGiveTheBitsOfRays() throws IOException {
    double[] sky = new SplittableRandom(8).doubles(4 * 1500, -1, 1).toArray();
    TestMesh mesh = TestMesh.ball(9, 9, 11).plus(TestMesh.soup(10, 40)).moved(30, 0, -7);
    int count = mesh.indices.length / 3;
    try (Bvh bvh = mesh.bake()) {
      Scene scene = Scene.builder().add(bvh, Transform.IDENTITY).build();
      double[] byRays = new double[count];
      double[] byFans = new double[count];
      new Exposure(scene.newQuery(), sky, 4).faces(bvh, 0, count, byRays);
      new Exposure(bvh.newQuery().threads(3), sky, 4).faces(bvh, 0, count, byFans);
      assertArrayEquals(byRays, byFans);
      assertArrayEquals(
          points(scene.newQuery(), sky, mesh.doubles()),
          points(bvh.newQuery(), sky, mesh.doubles()));
    }
  }

  @Test
  void fansHonourTheMask() throws IOException {
    double[] up = new double[4 * 20];
    Arrays.setAll(up, at -> at % 4 < 2 ? 0.01 * at : 1);
    try (Bvh bvh = bake(SHELTER)) {
      assertEquals(0, points(bvh.newQuery(), up, 0, 0, 0)[0]);
      assertEquals(20, points(bvh.newQuery().mask(Mask.objects("floor")), up, 0, 0, 0)[0]);
    }
  }

  @Test
  void scenesAgreeWithBruteForce() throws IOException {
    try (TestScene test = TestScene.exact(4, 9)) {
      double[] xyz = new SplittableRandom(5).doubles(3 * 70, -5, 5).toArray();
      double[] found = points(test.scene.newQuery().threads(2), SKY, xyz);
      for (int i = 0; i < found.length; i++) {
        double[] point = Arrays.copyOfRange(xyz, 3 * i, 3 * i + 3);
        assertEquals(sum(point, ray -> test.all(ray).isEmpty()), found[i], "point " + i);
      }
    }
  }

  @Test
  void facesAndTheirRoundedCentresSeeWhatIsInFront() throws IOException {
    TestMesh mesh = TestMesh.ball(6, 7, 9).moved(3, 4, 5);
    double[] corners = mesh.corners();
    int count = corners.length / 9;
    double[] written = new double[3 * count];
    double[] expected = new double[count];
    for (int face = 0; face < count; face++) {
      double[] above = new double[3];
      for (int axis = 0; axis < 3; axis++) {
        int at = 9 * face + axis;
        double centre = (corners[at] + corners[at + 3] + corners[at + 6]) / 3;
        written[3 * face + axis] = Math.rint(centre * 1e6) / 1e6;
        above[axis] = centre + 1e-5 * (centre - 3 - axis);
      }
      expected[face] = sum(above, ray -> BruteForce.all(corners, ray).isEmpty());
    }
    try (Bvh bvh = mesh.bake()) {
      double[] found = new double[count];
      new Exposure(bvh.newQuery().threads(2), SKY, 4).faces(bvh, 0, count, found);
      assertArrayEquals(expected, found);
      assertArrayEquals(expected, points(bvh.newQuery(), SKY, written));
    }
  }

  @Test
  void cornersAndEdgesSeeAllThatTheSolidLeaves() throws IOException {
    double[] corner = {1, 1, 1};
    double[] edge = {1, 0.25, -1};
    try (Bvh cube = TestMesh.cube().bake();
        Bvh room = TestMesh.cube().insideOut().bake()) {
      assertEquals(
          sum(corner, r -> r.directionX() > 0 || r.directionY() > 0 || r.directionZ() > 0),
          points(cube.newQuery(), SKY, corner)[0]);
      assertEquals(
          sum(edge, r -> r.directionX() > 0 || r.directionZ() < 0),
          points(cube.newQuery(), SKY, edge)[0]);
      assertArrayEquals(new double[3], points(room.newQuery(), SKY, 1, 1, 1, 1, 0, -1, 0, 0, 1));
    }
  }

  @Test
  void facesBackToBackGiveTheMoreExposedSide() throws IOException {
    double[] point = {0.5, 0.25, 1};
    try (Bvh bvh = TestMesh.cube().insideOut().plus(TestMesh.cube()).bake()) {
      assertEquals(sum(point, r -> r.directionZ() > 0), points(bvh.newQuery(), SKY, point)[0]);
    }
  }

  @Test
  void aPointJustUnderASurfaceStaysThere() throws IOException {
    try (Bvh bvh = bake(SHELTER)) {
      assertArrayEquals(
          new double[] {3, 2, 0, 4, Double.NaN},
          points(
              bvh.newQuery(), THREE, 0, 0, 1, 0, 0, 0, 0, 0, 0.9999, 5, 5, -1e-4, 0, 1 / 0.0, 0));
    }
  }

  @Test
  void followsTheSettingsOfEachCall() throws IOException {
    try (Bvh bvh = bake(SHELTER)) {
      Query query = bvh.newQuery();
      Exposure exposure = new Exposure(query, THREE, 4);
      double[] xyz = {0, 0, 0, 0.1, 0, 0};
      double[] found = new double[2];
      query.cull(Cull.BACK);
      exposure.points(xyz, found);
      assertArrayEquals(new double[] {3, 3}, found);
      query.cull(Cull.FRONT);
      exposure.points(xyz, found);
      assertArrayEquals(new double[] {6, 6}, found);
      query.cull(Cull.NONE).mask(Mask.objects("roof"));
      exposure.points(xyz, found);
      assertArrayEquals(new double[] {6, 6}, found);
      exposure.faces(bvh, 0, 2, found);
      assertArrayEquals(new double[] {2, 3}, found);
      query.mask(null).filter((point, _) -> point == 0);
      exposure.points(xyz, found);
      assertArrayEquals(new double[] {2, 7}, found);
    }
  }

  @Test
  void aFaceLooksFromItsCentreOfArea() throws IOException {
    // A trapezium, a U and a line, under small roofs at (7/3, 4/3) and over all of the U.
    String obj =
        """
        v 0 0 0\nv 6 0 0\nv 3 3 0\nv 0 3 0\nf 1 2 3 4
        v 10 0 0\nv 15 0 0\nv 15 5 0\nv 14 5 0\nv 14 1 0\nv 11 1 0\nv 11 5 0\nv 10 5 0
        f 5 6 7 8 9 10 11 12\nf 1 2 5
        v 2.33 1.33 1\nv 2.34 1.33 1\nv 2.33 1.34 1\nf 13 14 15
        v 10 0 1\nv 15 0 1\nv 15 5 1\nv 14 5 1\nv 14 1 1\nv 11 1 1\nv 11 5 1\nv 10 5 1
        f 16 17 18 19 20 21 22 23
        """;
    try (Bvh bvh = bake(obj)) {
      double[] found = new double[5];
      new Exposure(bvh.newQuery(), new double[] {0, 0, 1}, 3).faces(bvh, 0, 5, found);
      assertArrayEquals(new double[] {0, 0, Double.NaN, 1, 1}, found);
    }
  }

  @Test
  void facesOfAMirroredInstanceKeepTheirFronts() throws IOException {
    try (Bvh bvh = bake(SHELTER)) {
      Transform under = Transform.IDENTITY.scale(1, 1, -1).translate(0, 0, -5);
      Scene scene = Scene.builder().add(bvh, Transform.IDENTITY).add(bvh, under).build();
      double[] found = new double[1];
      new Exposure(scene.newQuery(), THREE, 4).faces(scene, 1, 1, 1, found);
      assertEquals(4, found[0]);
    }
  }

  @Test
  void manyPointsKeepTheirPlaces() throws IOException {
    double[] xyz = new SplittableRandom(7).doubles(3 * 70_000, 0.1, 0.9).toArray();
    try (Bvh bvh = bake(SHELTER)) {
      Query query = bvh.newQuery().threads(2).filter((point, _) -> point % 3 == 0);
      double[] found = points(query, new double[] {0, 0, 1, 1}, xyz);
      for (int i = 0; i < found.length; i++) {
        assertEquals(i % 3 == 0 ? 0 : 1, found[i]);
      }
    }
  }

  @Test
  void refusesBadArguments() throws IOException {
    Bvh bvh = bake(SHELTER);
    Query query = bvh.newQuery();
    for (double[] bad : new double[][] {{0, 0, 0, 1}, {0, 0, 1, Double.NaN}, {0, 0, 1}}) {
      String message =
          assertThrows(IllegalArgumentException.class, () -> new Exposure(query, bad, 4))
              .getMessage();
      assertTrue(message.startsWith("direction"), message);
    }
    Exposure exposure = new Exposure(query, THREE, 4);
    assertThrows(IndexOutOfBoundsException.class, () -> exposure.faces(bvh, 1, 2, new double[2]));
    assertThrows(
        IndexOutOfBoundsException.class, () -> exposure.points(new double[6], new double[1]));
    bvh.close();
    assertThrows(IllegalStateException.class, () -> exposure.points(new double[3], new double[1]));
    assertThrows(IllegalStateException.class, () -> exposure.faces(bvh, 0, 1, new double[1]));
  }
}
