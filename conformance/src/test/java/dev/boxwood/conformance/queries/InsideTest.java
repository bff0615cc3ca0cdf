package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.TestRays.point;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The winding number of meshes that are not clean, against a sum of solid angles. */
class InsideTest {
  private static final TestMesh CUBE = TestMesh.cube();
  private static final TestMesh BALL = TestMesh.ball(3, 9, 12);
  private static final TestMesh SMALL = CUBE.scaled(0.3f, 0.3f, 0.3f);
  private static final TestMesh HOLLOW = BALL.plus(SMALL.insideOut());
  private static final TestMesh OVERLAPPING = BALL.plus(CUBE.moved(0.9f, 0.4f, 0.3f));

  /** The square from -1 to 1 at z = 0, facing up. */
  private static final TestMesh SQUARE = only(CUBE, t -> t == 2 || t == 3).moved(0, 0, -1);

  /** A mesh with holes, cracks and loose triangles, whose rims need many levels of nodes. */
  static final TestMesh RAGGED =
      only(TestMesh.ball(5, 30, 40), t -> t % 47 > 3 && t < 1900)
          .plus(cracked(SMALL, 0.01))
          .plus(TestMesh.soup(2, 20));

  /** A faulty mesh, and one whose plain winding number it should have. */
  record Case(String name, TestMesh mesh, TestMesh meant) {
    Case(String name, TestMesh mesh) {
      this(name, mesh, mesh);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static Stream<Case> cases() {
    TestMesh holed = only(BALL, t -> t % 50 > 2);
    TestMesh twoRooms = CUBE.plus(CUBE.moved(0, 0, 2));
    TestMesh tower =
        only(twoRooms.plus(CUBE.moved(0, 0, 4)), t -> t % 12 > 3 || t < 2 || t / 2 == 13);
    TestMesh floors = tower.plus(SQUARE.moved(0, 0, 1)).plus(SQUARE.moved(0, 0, 3));
    TestMesh sign = SQUARE.scaled(3, 3, 1);
    return Stream.of(
        new Case("holes", holed),
        new Case("ragged", RAGGED),
        new Case("a lone sheet", SQUARE),
        new Case("cracks", cracked(BALL, 1e-3)),
        new Case("inverted and open", holed.insideOut()),
        new Case("a cavity with a hole", only(HOLLOW, t -> t != 220)),
        new Case(
            "a flipped face in what stays wide open",
            flipped(only(BALL, t -> t < 100), t -> t == 40)),
        new Case("rooms that share a wall", twoRooms),
        new Case("no shared vertices", cracked(HOLLOW, 0), HOLLOW),
        new Case("one flipped face", flipped(OVERLAPPING, t -> t == 7), OVERLAPPING),
        new Case("half flipped", flipped(OVERLAPPING, t -> t % 4 < 2), OVERLAPPING),
        new Case("half flipped, with a cavity", flipped(HOLLOW, t -> t % 4 < 2), HOLLOW),
        new Case("flipped and open", flipped(holed, t -> t % 3 == 0), holed),
        new Case("flipped and inverted", flipped(HOLLOW, t -> t % 9 > 0), HOLLOW.insideOut()),
        new Case("both windings", OVERLAPPING.insideOut().plus(OVERLAPPING), OVERLAPPING),
        new Case("both windings, with a cavity", HOLLOW.plus(HOLLOW.insideOut()), HOLLOW),
        new Case("both windings, and open", holed.plus(holed.insideOut()), holed),
        new Case("both windings, cut differently", CUBE.plus(CUBE.scaled(-1, 1, 1)), CUBE),
        new Case("some in both windings", BALL.plus(only(BALL.insideOut(), t -> t < 60)), BALL),
        new Case("cracked, in both windings", bothWays(cracked(BALL, 1e-3)), cracked(BALL, 1e-3)),
        new Case("repeated faces", BALL.plus(only(BALL.plus(BALL), t -> t % 216 < 9)), BALL),
        new Case("a repeated cavity", HOLLOW.plus(SMALL.insideOut()), HOLLOW),
        new Case("inner walls", floors, tower),
        new Case("inner walls, all in both windings", bothWays(floors), tower),
        new Case("a two-sided sign through a solid", BALL.plus(bothWays(sign)), BALL));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void eachFaultLeavesTheNumberThatWasMeant(Case sample) throws IOException {
    try (Bvh bvh = sample.mesh.bake()) {
      bvh.verify();
      assertWinds(bvh.newQuery(), sample.meant.corners());
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theBytesDoNotDependOnTheThreads(Case sample) {
    Mesh mesh = sample.mesh.mesh();
    assertArrayEquals(
        Baker.bake(mesh, BuildOptions.defaults().withThreads(1)),
        Baker.bake(mesh, BuildOptions.defaults().withThreads(4)));
  }

  @ParameterizedTest
  @ValueSource(floats = {1e-20f, 1e15f})
  void noScaleOrTreeMatters(float scale) throws IOException {
    TestMesh mesh = RAGGED.scaled(scale, scale, scale);
    try (Bvh bvh = mesh.bake(BuildOptions.defaults().withStrategy(Strategy.SBVH))) {
      assertWinds(bvh.newQuery(), mesh.corners());
    }
  }

  /** Bent quads that are written backward are cut along their other diagonal. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void bentQuadsInBothWindingsHaveAnInside(boolean triangulated, @TempDir Path folder)
      throws IOException {
    TestMesh rough = TestMesh.ball(7, 20, 24);
    StringBuilder obj = new StringBuilder();
    for (int at = 0; at < rough.positions.length; at += 3) {
      Vec3 p = point(rough.doubles(), at / 3);
      obj.append("v " + p.x() + " " + p.y() + " " + p.z() + "\n");
    }
    int[] corners = Arrays.stream(rough.indices).map(vertex -> vertex + 1).toArray();
    for (int at = 0; at < corners.length; at += 3) {
      boolean isQuad =
          at + 3 < corners.length
              && corners[at] == corners[at + 3]
              && corners[at + 2] == corners[at + 4];
      String faces = "f A B C\nf C B A\n";
      if (isQuad) {
        faces = triangulated ? "f A B C\nf A C D\nf D C B\nf D B A\n" : "f A B C D\nf D C B A\n";
        faces = faces.replace("D", "" + corners[at + 5]);
      }
      for (int corner = 0; corner < 3; corner++) {
        faces = faces.replace("ABC".substring(corner, corner + 1), "" + corners[at + corner]);
      }
      obj.append(faces);
      at += isQuad ? 3 : 0;
    }
    Baker.bake(Files.writeString(folder.resolve("ball.obj"), obj), folder.resolve("ball.bvhpb"));
    try (Bvh bvh = Bvh.open(folder.resolve("ball.bvhpb"))) {
      assertEquals(1, bvh.newQuery().windingNumber(0.1, 0.2, 0.3), 0.01);
      assertEquals(0, bvh.newQuery().windingNumber(1, 1, 0.3), 0.01);
    }
  }

  @Test
  void theFrontIsWhatTheOptionsSay() throws IOException {
    try (Bvh bvh = RAGGED.insideOut().bake(BuildOptions.defaults().withReverseOrientation(true))) {
      assertWinds(bvh.newQuery(), RAGGED.corners());
    }
  }

  /** These lie in the hole's plane, on its diagonals and over its edges. */
  @Test
  void pointsInLineWithAHoleGetItsNumber() throws IOException {
    for (int side = 0; side < 6; side++) {
      int missing = side;
      TestMesh box = only(CUBE, t -> t / 2 != missing);
      double[] corners = box.corners();
      try (Bvh bvh = box.bake()) {
        Query query = bvh.newQuery();
        for (int i = 0; i < 7 * 7 * 7; i++) {
          Vec3 p = new Vec3(i % 7 - 3, i / 7 % 7 - 3, Math.floorDiv(i, 49) - 3).times(0.5);
          if (query.signedDistance(p.x(), p.y(), p.z()) != 0) {
            double number = query.windingNumber(p.x(), p.y(), p.z());
            assertEquals(Solids.windingNumber(corners, p), number, 1e-5, p::toString);
          }
        }
      }
    }
  }

  @Test
  void instancesAddUpInTheWorldAndAMirrorKeepsTheOutside() throws IOException {
    Transform stretch = Transform.IDENTITY.rotate(new double[] {1, 2, 3}, 1).scale(3, 1, 0.5);
    Transform mirror = Transform.IDENTITY.scale(-1, 1, 1).translate(1, 0.5, 0);
    try (Bvh ragged = RAGGED.bake();
        Bvh cube = CUBE.bake()) {
      Transform away = Transform.IDENTITY.translate(0, 4, 0);
      Scene scene =
          Scene.builder().add(ragged, stretch).add(ragged, mirror).add(cube, away).build();
      TestMesh world =
          RAGGED
              .transformed(stretch)
              .plus(RAGGED.transformed(mirror).insideOut())
              .plus(CUBE.transformed(away));
      assertWinds(scene.newQuery(), world.corners());
    }
  }

  @Test
  void sixInstancesOfASquareMakeARoomUntilTheyAreHiddenOrMoved() throws IOException {
    try (Bvh square = SQUARE.bake()) {
      Scene scene = new Scene();
      for (int side = 0; side < 6; side++) {
        double[] axis = side < 4 ? new double[] {1, 0, 0} : new double[] {0, 1, 0};
        double turn = Math.PI / 2 * (side < 4 ? side : 2 * side - 7);
        Transform wall = Transform.IDENTITY.translate(0, 0, 1).rotate(axis, turn).scale(5, 1, 2);
        scene.add(square, wall, side == 0 ? 2 : 1);
      }
      scene.commit();
      Query query = scene.newQuery();
      assertEquals(1, query.windingNumber(4.5, 0.9, -1), 1e-6);
      assertEquals(-0.25, query.signedDistance(4.75, 0, 0), 1e-6);
      assertFalse(query.contains(5.1, 0, 0));
      double withoutLid = query.layers(1).windingNumber(0, 0, 0);
      assertEquals(1 - Math.asin(5 / Math.sqrt(29 * 5)) / Math.PI, withoutLid, 1e-6);
      assertEquals(withoutLid, query.layers(3).ignore(0).windingNumber(0, 0, 0));
      assertFalse(query.ignore(-1).layers(2).contains(0, 0, 0));
      scene.moveTo(0, 0, 0, 1e6);
      scene.commit();
      assertEquals(withoutLid, query.layers(3).windingNumber(0, 0, 0), 1e-6);
    }
  }

  @Test
  void aClosedInstanceHoldsItsPointsWhateverElseIsThere() throws IOException {
    try (Bvh cube = CUBE.bake();
        Bvh inverted = only(CUBE.insideOut(), t -> t > 0).bake()) {
      Scene scene =
          Scene.builder().add(cube, Transform.IDENTITY).add(inverted, Transform.IDENTITY).build();
      assertEquals(1 / 12.0, scene.newQuery().windingNumber(0, 0, 0), 1e-9);
      assertTrue(scene.newQuery().contains(0, 0, 0));
    }
  }

  @Test
  void aPointThatIsNotFiniteOrFarAwayIsWoundByNothing() throws IOException {
    try (Bvh bvh = RAGGED.bake()) {
      for (double z : new double[] {Double.NaN, Double.NEGATIVE_INFINITY, -1e300, 1e100, -1e20}) {
        assertEquals(0, bvh.newQuery().windingNumber(0, 0, z), 1e-30);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "small_hole, -0.9 -0.25 1 1",
    "t_junctions, -0.9 -0.25 1 1",
    "both_windings, -0.9 -0.25 1 1",
    "flip_elsewhere, -0.5 -0.5 -0.5 1"
  })
  void exportedFilesGetTheirDistances(String name, String expected, @TempDir Path folder)
      throws IOException, URISyntaxException {
    Path obj = Path.of(getClass().getResource("inside/" + name + ".obj").toURI());
    double[] points = numbers(Files.readString(obj.resolveSibling(name + ".csv")));
    Baker.bake(obj, folder.resolve("mesh.bvhpb"));
    try (Bvh bvh = Bvh.open(folder.resolve("mesh.bvhpb"))) {
      double[] distances = new double[points.length / 3];
      bvh.newQuery().signedDistances(points, distances);
      assertArrayEquals(numbers(expected), distances, 1e-5);
    }
  }

  private static double[] numbers(String text) {
    return Arrays.stream(text.strip().split("[,\\s]+")).mapToDouble(Double::parseDouble).toArray();
  }

  /** Asks at points all around some triangles, from a hair's breadth to their size away. */
  static void assertWinds(Query query, double[] corners) {
    SplittableRandom random = new SplittableRandom(corners.length);
    double size = Arrays.stream(corners).max().orElseThrow();
    double[] points = new double[3 * 300];
    for (int at = 0; at < points.length; at += 3) {
      int first = 3 * random.nextInt(corners.length / 9);
      Vec3 near =
          point(corners, first)
              .mix(point(corners, first + 1), random.nextDouble())
              .mix(point(corners, first + 2), random.nextDouble())
              .plus(TestRays.direction(random), size * Math.pow(300, random.nextDouble(-1, 0.1)));
      System.arraycopy(new double[] {near.x(), near.y(), near.z()}, 0, points, at, 3);
    }
    double[] numbers = new double[points.length / 3];
    query.windingNumbers(points, numbers);
    for (int i = 0; i < numbers.length; i++) {
      Vec3 p = point(points, i);
      double exact = Solids.windingNumber(corners, p);
      assertEquals(exact, numbers[i], 2e-4, p::toString);
      if (Math.abs(Math.abs(exact) - 0.5) > 0.01) {
        assertEquals(Math.abs(exact) > 0.5, query.contains(p.x(), p.y(), p.z()), p::toString);
      }
    }
  }

  static TestMesh only(TestMesh mesh, IntPredicate triangles) {
    IntStream kept = IntStream.range(0, mesh.indices.length).filter(i -> triangles.test(i / 3));
    return new TestMesh(mesh.positions, kept.map(i -> mesh.indices[i]).toArray());
  }

  static TestMesh flipped(TestMesh mesh, IntPredicate triangles) {
    int[] indices = mesh.insideOut().indices;
    Arrays.setAll(indices, i -> triangles.test(i / 3) ? indices[i] : mesh.indices[i]);
    return new TestMesh(mesh.positions, indices);
  }

  private static TestMesh bothWays(TestMesh mesh) {
    return mesh.plus(mesh.insideOut());
  }

  /** Gives each triangle corners of its own, each moved by up to a distance. */
  private static TestMesh cracked(TestMesh mesh, double distance) {
    SplittableRandom random = new SplittableRandom(1);
    double[] corners = mesh.corners();
    float[] positions = new float[corners.length];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (float) (corners[i] + distance * random.nextDouble(-1, 1));
    }
    return new TestMesh(positions, IntStream.range(0, mesh.indices.length).toArray());
  }
}
