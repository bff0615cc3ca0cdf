package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Collision;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollisionTest {
  private static final Transform IDENTITY = Transform.IDENTITY;

  /** Triangles of each side, counted through all its instances. */
  private record Pair(int first, int second) {}

  private final Hit a = new Hit();
  private final Hit b = new Hit();

  private static Query placed(Bvh bvh, Transform transform) {
    return Scene.builder().add(bvh, transform).build().newQuery();
  }

  private static Vec3 point(Hit hit) {
    return new Vec3(hit.x(), hit.y(), hit.z());
  }

  private static int number(Hit hit) {
    return hit.instance() * TestScene.TRIANGLES + hit.face();
  }

  private static List<Pair> pairs(Collision collision, double tolerance) {
    List<Pair> pairs = new ArrayList<>();
    collision.forEachPair(
        (one, other) -> {
          assertEquals(0, point(one).minus(point(other)).length(), tolerance);
          pairs.add(new Pair(number(one), number(other)));
        });
    pairs.sort(Comparator.comparingInt(Pair::first).thenComparingInt(Pair::second));
    return pairs;
  }

  /** Checks all three answers against each pair of triangles that counts. Returns the distance. */
  private double assertAgrees(
      Collision collision,
      double[] first,
      double[] second,
      BiPredicate<Integer, Integer> counts,
      double scale) {
    List<Pair> found = pairs(collision, 1e-5 * scale);
    assertEquals(found.size(), found.stream().distinct().count());
    int crossing = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < first.length / 9; i++) {
      for (int k = 0; k < second.length / 9; k++) {
        double distance =
            counts.test(i, k) ? TrianglePairs.distance(first, i, second, k) : Double.MAX_VALUE;
        boolean listed = crossing < found.size() && found.get(crossing).equals(new Pair(i, k));
        crossing += listed ? 1 : 0;
        assertTrue(listed ? distance < 1e-5 * scale : distance > 0, i + " and " + k);
        least = Math.min(least, listed ? 0 : distance);
      }
    }
    assertEquals(found.size(), crossing);
    assertEquals(least == 0, collision.touches());
    assertEquals(least, collision.distance(a, b), 1e-8 * scale);
    assertEquals(least, point(a).minus(point(b)).length(), (least == 0 ? 1e-5 : 1e-8) * scale);
    assertTrue(counts.test(number(a), number(b)));
    double distance = a.t();
    assertEquals(distance, collision.distance(distance, a, b));
    assertEquals(Double.POSITIVE_INFINITY, collision.distance(Math.nextDown(distance), a, b));
    assertFalse(a.isHit() || b.isHit());
    return least;
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "1e-9, 0", "1e9, 0", "1, 6e6"})
  void meshesUnderAnyTransformAgreeWithBruteForce(double scale, double away) throws IOException {
    TestMesh one = TestMesh.ball(1, 6, 9).plus(TestMesh.soup(2, 30).scaled(0.7f, 0.7f, 0.7f));
    TestMesh other = TestMesh.soup(3, 80).plus(TestMesh.cube()).scaled(2, 2, 2);
    Transform then = IDENTITY.scale(scale, scale, scale).translate(away, away, 0);
    SplittableRandom random = new SplittableRandom(1);
    int apart = 0;
    try (Bvh first = one.bake();
        Bvh second = other.bake(BuildOptions.defaults().withStrategy(Strategy.FLAT));
        Bvh split = other.bake();
        TestScene places = TestScene.general(5, 32, then)) {
      for (int i = 0; i < 32; i += 2) {
        Transform here = places.transforms.get(i);
        Transform there = places.transforms.get(i + 1);
        Collision collision =
            new Collision(
                placed(first, here), placed(random.nextBoolean() ? second : split, there));
        double[] corners = TestMesh.apply(here, one.corners());
        double[] others = TestMesh.apply(there, other.corners());
        apart += assertAgrees(collision, corners, others, (_, _) -> true, scale) > 0 ? 1 : 0;
      }
    }
    assertTrue(apart > 2 && apart < 14, apart + " of 16 are apart");
  }

  @Test
  void aSpeckBesideLargeFacesAgreesWithBruteForce() throws IOException {
    TestMesh large = TestMesh.soup(1, 20).plus(TestMesh.cube());
    TestMesh speck = TestMesh.ball(2, 12, 12);
    SplittableRandom random = new SplittableRandom(1);
    try (Bvh first = large.bake();
        Bvh second = speck.bake()) {
      for (int i = 0; i < 30; i++) {
        double[] r = random.doubles(3, -1.5, 1.5).toArray();
        Transform place = IDENTITY.scale(0.03, 0.02, -0.05).translate(r[0], r[1], r[2]);
        Collision collision = new Collision(first.newQuery(), placed(second, place));
        double[] corners = TestMesh.apply(place, speck.corners());
        assertAgrees(collision, large.corners(), corners, (_, _) -> true, 1);
      }
    }
  }

  @Test
  void cornersThatFloatsCannotHoldKeepTheirGap() throws IOException {
    double[] xyz = {
      -4e6, 0, 0, -4e6, 1, 0, -4e6, 0, 1, 4e6 + 0.1, 0, 0, 4e6 + 0.1, 0.01, 0, 4e6 + 0.1, 0, 0.01
    };
    Mesh mesh = Mesh.of(xyz, new int[] {0, 1, 2, 3, 4, 5});
    try (Bvh wide = Bvh.open(Baker.bake(mesh, BuildOptions.defaults()));
        Bvh cube = TestMesh.cube().bake()) {
      for (double gap : new double[] {0, 1e-3}) {
        Query beside = placed(cube, IDENTITY.translate(4e6 + 1.1 + gap, 0, 0));
        assertEquals(gap, new Collision(wide.newQuery(), beside).distance(a, b), 1e-7);
        assertEquals(gap == 0, new Collision(beside, wide.newQuery()).touches());
      }
    }
  }

  @Test
  void scenesAgreeWithBruteForceOnWhatEachSideSees() throws IOException {
    TestMesh rod = TestMesh.cube().scaled(5, 0.25f, 0.25f);
    try (TestScene one = TestScene.general(1, 12, IDENTITY);
        TestScene other = TestScene.general(2, 10, IDENTITY.translate(3, 0, 0));
        TestScene distant = TestScene.general(3, 10, IDENTITY.translate(0, 20, 0));
        Bvh lone = rod.bake()) {
      for (int i = 0; i < 12; i += 3) {
        one.setLayers(i, 2);
      }
      one.scene.commit();
      Query query = one.scene.newQuery().layers(1);
      BiPredicate<Integer, Integer> seen = (i, k) -> i / 60 % 3 != 0 && k / 60 != 4;
      for (TestScene second : List.of(other, distant)) {
        Collision collision = new Collision(query, second.scene.newQuery().ignore(4));
        double distance = assertAgrees(collision, one.corners(), second.corners(), seen, 1);
        assertEquals(second.equals(distant), distance > 0);
      }
      assertAgrees(new Collision(query, lone.newQuery()), one.corners(), rod.corners(), seen, 1);

      double[] corners = one.corners();
      Query all = one.scene.newQuery();
      assertAgrees(new Collision(all, all), corners, corners, (i, k) -> i / 60 < k / 60, 1);
      BiPredicate<Integer, Integer> once =
          (i, k) -> i / 60 % 3 != 0 && (k / 60 % 3 == 0 || i / 60 < k / 60);
      assertAgrees(new Collision(query, all), corners, corners, once, 1);
    }
  }

  @Test
  void facesThatRestOnEachOtherTouchAndAHairsGapDoesNot() throws IOException {
    try (Bvh slab = TestMesh.cube().scaled(3, 3, 0.1f).bake();
        Bvh cube = TestMesh.cube().bake()) {
      Transform turn = IDENTITY.rotate(new double[] {1, 2, 3}, 1).translate(40, 50, 60);
      Scene scene = Scene.builder().add(cube, IDENTITY).build();
      Collision collision = new Collision(placed(slab, turn), scene.newQuery());
      for (double gap : new double[] {0, 1e-6, 2}) {
        // The stored slab ends at 0.1f, not at 0.1.
        scene.move(0, IDENTITY.translate(0.5, 0, 1.1 + gap).then(turn));
        scene.commit();
        assertEquals(gap == 0, collision.touches());
        assertEquals(gap, collision.distance(a, b), 1e-8);
        assertTrue(gap == 0 || a.front());
      }
      scene.move(0, IDENTITY.scale(0.05, 0.05, 0.05).then(turn));
      scene.commit();
      assertEquals(0.05, collision.distance(a, b), 1e-8);
      assertFalse(a.front());
      scene.remove(0);
      scene.commit();
      assertThrows(IllegalStateException.class, b::x);
      assertEquals(Double.POSITIVE_INFINITY, collision.distance(a, b));
    }
  }

  @Test
  void polygonsAreListedOnceAndMasksCount(@TempDir Path folder) throws IOException {
    String obj =
        """
        v -1 -1 0
        v 1 -1 0
        v 1 1 0
        v -1 1 0
        v -1 -1 0.5
        v 1 -1 0.5
        v 1 1 0.5
        v -1 1 0.5
        o low
        f 1 2 3 4
        o high
        f 5 6 7 8
        """;
    Mesh mesh = Mesh.read(Files.writeString(folder.resolve("shelves.obj"), obj));
    try (Bvh shelves = Bvh.open(Baker.bake(mesh, BuildOptions.defaults()))) {
      Query flat = shelves.newQuery();
      Query upright = placed(shelves, IDENTITY.rotate(new double[] {1, 0, 0}, 1.5));
      Collision collision = new Collision(flat, upright);
      assertEquals(4, pairs(collision, 1e-9).size());
      flat.mask(Mask.objects("high"));
      upright.mask(Mask.objects("low"));
      assertEquals(List.of(new Pair(1, 0)), pairs(collision, 1e-9));
    }
  }

  @Test
  void neitherSideCanCommitWhileItRuns() throws IOException {
    try (TestScene one = TestScene.general(1, 20, IDENTITY);
        TestScene other = TestScene.general(2, 20, IDENTITY)) {
      Collision collision = new Collision(one.scene.newQuery(), other.scene.newQuery());
      collision.forEachPair(
          (_, _) -> assertThrows(IllegalStateException.class, other.scene::commit));
      assertThrows(
          IllegalStateException.class, () -> collision.forEachPair((_, _) -> one.scene.commit()));
    }
  }
}
