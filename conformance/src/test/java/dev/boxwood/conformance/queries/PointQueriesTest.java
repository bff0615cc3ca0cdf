package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.TestRays.point;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("kernels")
class PointQueriesTest {
  private static final TestMesh CUBE = TestMesh.cube();

  /** Points from a hair's breadth to many times the mesh's size away from a triangle. */
  private static double[] pointsNear(double[] corners, double size, int count) {
    SplittableRandom random = new SplittableRandom(count);
    double[] points = new double[3 * count];
    for (int i = 0; i < count; i++) {
      int first = 3 * random.nextInt(corners.length / 9);
      Vec3 near =
          point(corners, first)
              .mix(point(corners, first + 1), random.nextDouble())
              .mix(point(corners, first + 2), random.nextDouble(-0.2, 1))
              .plus(TestRays.direction(random), size * Math.pow(1e-3, random.nextDouble(-0.6, 2)));
      points[3 * i] = near.x();
      points[3 * i + 1] = near.y();
      points[3 * i + 2] = near.z();
    }
    return points;
  }

  private static List<Answer> assertClosest(
      Query query, double[] corners, int perInstance, double[] points, double error) {
    Hits hits = new Hits();
    query.closestPoints(points, hits);
    double rounding =
        error + 0x1p-20 * point(corners, 0).minus(point(corners, corners.length / 6)).length();
    List<Answer> answers = new ArrayList<>();
    Hit hit = new Hit();
    for (int i = 0; i < points.length / 3; i++) {
      Vec3 p = point(points, i);
      double least = Double.POSITIVE_INFINITY;
      for (int triangle = 0; triangle < corners.length / 9; triangle++) {
        least = Math.min(least, Solids.distance(corners, triangle, p));
      }
      assertFalse(query.closestPoint(p.x(), p.y(), p.z(), least * 0.999 - rounding, hit));
      assertTrue(query.closestPoint(p.x(), p.y(), p.z(), hits.t(i), hit), "the limit is included");
      assertEquals(least, hit.t(), error, p::toString);
      int named = hit.instance() * perInstance + hit.triangle();
      Vec3 found = new Vec3(hit.x(), hit.y(), hit.z());
      assertEquals(least, found.minus(p).length(), error);
      assertEquals(0, Solids.distance(corners, named, found), error);
      double above = p.minus(found).dot(new Vec3(hit.normalX(), hit.normalY(), hit.normalZ()));
      assertTrue(Math.abs(above) <= error || (above > 0) == hit.front());
      answers.add(Answer.of(hit));
      assertEquals(answers.getLast(), Answer.of(hits.get(i, hit)));
    }
    return answers;
  }

  @ParameterizedTest
  @ValueSource(floats = {1e-25f, 1, 1e15f})
  void theClosestPointIsTheSameWithEveryTree(float scale) throws IOException {
    TestMesh mesh = TestMesh.ball(1, 6, 8).plus(TestMesh.soup(2, 60)).scaled(scale, scale, scale);
    double[] corners = mesh.corners();
    Set<List<Answer>> answers = new HashSet<>();
    for (Strategy strategy : List.of(Strategy.SBVH, Strategy.OCTREE, Strategy.FLAT)) {
      try (Bvh bvh = mesh.bake(BuildOptions.defaults().withStrategy(strategy))) {
        double[] points = pointsNear(corners, scale, 200);
        answers.add(assertClosest(bvh.newQuery(), corners, 0, points, 1e-12 * scale));
      }
    }
    assertEquals(1, answers.size());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 6e6})
  void distancesInASceneAreTheWorlds(double away) throws IOException {
    try (TestScene placed =
        TestScene.general(3, 12, Transform.IDENTITY.translate(away, 0, -away))) {
      double[] corners = placed.corners();
      double[] points = pointsNear(corners, 1, 200);
      Query query = placed.scene.newQuery();
      assertClosest(query, corners, TestScene.TRIANGLES, points, 1e-12 + 1e-15 * away);
      List<double[]> shells = new ArrayList<>();
      for (int instance = 0; instance < placed.scene.size(); instance++) {
        shells.add(placed.corners(instance));
      }
      assertInside(query, points, p -> shells.stream().anyMatch(s -> Solids.winding(s, p) != 0));
    }
  }

  private static void assertInside(Query query, double[] points, Predicate<Vec3> expected) {
    boolean[] inside = new boolean[points.length / 3];
    double[] distances = new double[inside.length];
    query.containsEach(points, inside);
    query.signedDistances(points, distances);
    Hit hit = new Hit();
    int count = 0;
    for (int i = 0; i < inside.length; i++) {
      Vec3 p = point(points, i);
      query.closestPoint(p.x(), p.y(), p.z(), hit);
      if (hit.t() > 1e-8) {
        assertEquals(expected.test(p), inside[i], p::toString);
        assertEquals(inside[i] ? -hit.t() : hit.t(), distances[i]);
        count += inside[i] ? 1 : 0;
      }
    }
    assertTrue(count > 0 && count < inside.length);
  }

  @Test
  void shellsAddUpAndOneThatFacesInwardIsACavity() throws IOException {
    TestMesh ball = TestMesh.ball(4, 6, 8);
    TestMesh mesh =
        ball.plus(ball.moved(1, 0.5f, 0)).plus(CUBE.scaled(0.3f, 0.3f, 0.3f).insideOut());
    double[] corners = mesh.corners();
    try (Bvh bvh = mesh.bake()) {
      assertInside(
          bvh.newQuery(), pointsNear(corners, 1, 400), p -> Solids.winding(corners, p) != 0);
    }
  }

  /** From these points the axes lead along faces and edges, and through corners. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pointsOnTheMeshsOwnGridAreDecided(boolean inconsistent) throws IOException {
    TestMesh clean = CUBE.plus(CUBE.moved(2, 2, 0)).plus(octahedron().moved(-3, 0, 0));
    int[] indices = clean.indices.clone();
    if (inconsistent) {
      System.arraycopy(clean.insideOut().indices, 30, indices, 30, 21);
    }
    double[] points = new double[3 * 17 * 17 * 17];
    for (int i = 0; i < points.length; i++) {
      int digit = i / 3 / (i % 3 == 0 ? 1 : i % 3 == 1 ? 17 : 17 * 17) % 17;
      points[i] = (digit - 9) / 2.0;
    }
    double[] corners = clean.corners();
    try (Bvh bvh = new TestMesh(clean.positions, indices).bake()) {
      assertEquals(inconsistent, bvh.info().mesh().inconsistentEdges() > 0);
      assertInside(bvh.newQuery(), points, p -> Solids.winding(corners, p) != 0);
    }
  }

  private static TestMesh octahedron() {
    float[] tips = {1, 0, 0, 0, 1, 0, -1, 0, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1};
    return new TestMesh(
        tips, new int[] {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4, 1, 0, 5, 2, 1, 5, 3, 2, 5, 0, 3, 5});
  }

  @Test
  void cullFilterAndMaskLeaveTheInsideAloneAndStaySet() throws IOException {
    try (Bvh bvh = CUBE.bake()) {
      Query query = bvh.newQuery().cull(Cull.BACK).filter((_, _) -> false).mask(Mask.groups("no"));
      assertEquals(-0.5, query.signedDistance(0.5, 0, 0));
      assertEquals(0.0, query.signedDistance(1, 0, 0));
      assertFalse(query.anyHit(new Ray().set(5, 0, 0, -1, 0, 0)));
    }
  }

  @Test
  void oddPointsAndArrays() throws IOException {
    try (Bvh bvh = CUBE.bake()) {
      Query query = bvh.newQuery();
      Hit hit = new Hit();
      for (double bad : new double[] {Double.NaN, Double.NEGATIVE_INFINITY}) {
        assertFalse(query.closestPoint(0, bad, 0, hit));
        assertFalse(query.closestPoint(0, 0, 1, bad, hit));
        assertFalse(query.contains(bad, 0, 0));
        assertEquals(Double.POSITIVE_INFINITY, query.signedDistance(0, 0, bad));
      }
      assertEquals(1e100, query.signedDistance(-1e100, 0, 0));
      assertThrows(
          IllegalArgumentException.class, () -> query.closestPoints(new double[4], new Hits()));
      assertThrows(
          IndexOutOfBoundsException.class, () -> query.containsEach(new double[6], new boolean[1]));
    }
  }
}
