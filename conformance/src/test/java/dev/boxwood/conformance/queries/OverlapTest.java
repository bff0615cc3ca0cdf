package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.TestRays.point;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverlapTest {
  private static final List<Vec3> AXES =
      List.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

  private final SplittableRandom random = new SplittableRandom(1);
  private final Region region = new Region();
  private int overlaps;

  @Test
  @Tag("kernels")
  void aMeshWithCopiedTrianglesListsEachOnce() throws IOException {
    TestMesh mesh = TestMesh.mixed();
    try (Bvh bvh = mesh.bake()) {
      assertTrue(bvh.info().tree().storedTriangles() > bvh.info().mesh().triangles());
      assertRandomRegions(bvh.newQuery(), mesh.corners());
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 6e6})
  void aSceneListsEachInstancesTriangles(double away) throws IOException {
    try (TestScene placed = TestScene.general(2, 12, Transform.IDENTITY.translate(0, away, away))) {
      assertRandomRegions(placed.scene.newQuery(), placed.corners());
    }
  }

  private void assertRandomRegions(Query query, double[] corners) {
    for (int i = 0; i < 40; i++) {
      double size = Math.pow(0.05, random.nextDouble());
      Vec3 centre =
          point(corners, random.nextInt(corners.length / 3)).plus(TestRays.direction(random), size);
      region.sphere(centre.x(), centre.y(), centre.z(), 1.3 * size);
      assertFinds(query, corners, k -> Solids.distance(corners, k, centre) <= 1.3 * size);
      Vec3 half = new Vec3(size, 2 * size, i % 4 == 0 ? 0 : size);
      assertBox(query, corners, centre.minus(half), centre.plus(half));
      assertFrustum(query, corners, centre, size);
      assertOrientedBox(query, corners, centre, half);
      Vec3 axis = TestRays.direction(random).times(3 * size);
      Vec3 from = centre.minus(axis);
      Vec3 to = centre.plus(axis);
      double radius = i % 5 * size / 4;
      region.capsule(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), radius);
      assertFinds(query, corners, k -> SweptSolids.distance(corners, k, centre, axis) <= radius);
    }
    assertTrue(overlaps > 1000, "only " + overlaps);
  }

  private void assertBox(Query query, double[] corners, Vec3 min, Vec3 max) {
    List<Vec3> solid = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      solid.add(
          new Vec3(
              ((i & 1) == 0 ? min : max).x(),
              ((i & 2) == 0 ? min : max).y(),
              ((i & 4) == 0 ? min : max).z()));
    }
    region.box(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    assertFinds(query, corners, k -> Solids.touches(corners, k, solid, AXES));
  }

  private void assertOrientedBox(Query query, double[] corners, Vec3 centre, Vec3 half) {
    double[] q = random.doubles(4, -3, 3).toArray();
    double[] turned =
        TestMesh.apply(
            Transform.ofQuaternionXyzw(q[0], q[1], q[2], q[3]), 1, 0, 0, 0, 1, 0, 0, 0, 1);
    List<Vec3> axes = List.of(point(turned, 0), point(turned, 1), point(turned, 2));
    List<Vec3> solid = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      solid.add(
          centre
              .plus(axes.get(0), (i & 1) == 0 ? half.x() : -half.x())
              .plus(axes.get(1), (i & 2) == 0 ? half.y() : -half.y())
              .plus(axes.get(2), (i & 4) == 0 ? half.z() : -half.z()));
    }
    region.orientedBox(
        centre.x(), centre.y(), centre.z(), half.x(), half.y(), half.z(), q[0], q[1], q[2], q[3]);
    assertFinds(query, corners, k -> Solids.touches(corners, k, solid, axes));
  }

  private void assertFrustum(Query query, double[] corners, Vec3 eye, double size) {
    Vec3 ahead = TestRays.direction(random);
    Vec3 right = ahead.cross(TestRays.direction(random)).unit().times(0.7);
    Vec3 up = right.cross(ahead);
    List<Vec3> rims =
        List.of(right.plus(up), up.minus(right), right.plus(up).times(-1), right.minus(up));
    List<Vec3> solid = new ArrayList<>();
    List<Vec3> edges = new ArrayList<>(List.of(right, up));
    double[] planes = new double[24];
    for (int i = 0; i < 4; i++) {
      Vec3 edge = ahead.plus(rims.get(i));
      edges.add(edge);
      solid.addAll(List.of(eye.plus(edge, size / 2), eye.plus(edge, 3 * size)));
      putPlane(planes, i, ahead.plus(rims.get((i + 1) % 4)).cross(edge), eye);
    }
    putPlane(planes, 4, ahead, solid.get(0));
    putPlane(planes, 5, ahead.times(-1), solid.get(1));
    region.frustum(planes);
    assertFinds(query, corners, k -> Solids.touches(corners, k, solid, edges));
  }

  private static void putPlane(double[] planes, int index, Vec3 inward, Vec3 through) {
    double[] plane = {inward.x(), inward.y(), inward.z(), -inward.dot(through)};
    System.arraycopy(plane, 0, planes, 4 * index, 4);
  }

  private void assertFinds(Query query, double[] corners, IntPredicate expected) {
    List<Integer> found = new ArrayList<>();
    assertTrue(
        query.overlap(region, t -> found.add(t.instance() * TestScene.TRIANGLES + t.triangle())));
    found.sort(null);
    assertEquals(IntStream.range(0, corners.length / 9).filter(expected).boxed().toList(), found);
    overlaps += found.size();
  }

  @Test
  void touchingCountsForBoxesThatAreFlatOrLinesOrPoints() throws IOException {
    TestMesh mesh = TestMesh.cube().plus(TestMesh.cube().scaled(2, 1, 0.5f).moved(1, 1, 0));
    try (Bvh bvh = mesh.bake()) {
      Query query = bvh.newQuery();
      for (int i = 0; i < 1000; i++) {
        Vec3 min = point(random.ints(3, -3, 5).asDoubleStream().toArray(), 0).times(0.5);
        Vec3 sides = point(random.ints(3, 0, 2).asDoubleStream().toArray(), 0);
        assertBox(query, mesh.corners(), min, min.plus(sides));
      }
      region.sphere(-2, 0.5, 0.25, 1);
      assertFinds(
          query,
          mesh.corners(),
          k -> Solids.distance(mesh.corners(), k, new Vec3(-2, 0.5, 0.25)) <= 1);
    }
    assertTrue(overlaps > 1000, "only " + overlaps);
  }

  @Test
  void regionsMayBeEndlessAndAVisitorMayStop() throws IOException {
    double far = Double.POSITIVE_INFINITY;
    try (Bvh bvh = TestMesh.cube().bake()) {
      Query query = bvh.newQuery();
      double[] corners = TestMesh.cube().corners();
      assertFinds(query, corners, _ -> true);
      region.box(-far, -far, 0.5, far, far, far);
      assertFinds(query, corners, k -> k >= 2);
      region.sphere(0, 0, 0, far);
      assertFinds(query, corners, _ -> true);
      List<Integer> seen = new ArrayList<>();
      assertFalse(query.overlap(region, t -> seen.add(t.triangle()) && seen.size() < 3));
      assertEquals(3, seen.size());
      assertFinds(Scene.builder().build().newQuery(), corners, _ -> false);
    }
  }

  @Test
  void regionsThatMakeNoSenseAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> region.box(1, 0, 0, 0, 1, 1));
    assertThrows(IllegalArgumentException.class, () -> region.sphere(0, Double.NaN, 0, 1));
    assertThrows(IllegalArgumentException.class, () -> region.sphere(0, 0, 0, -1));
    assertThrows(IllegalArgumentException.class, () -> region.frustum(new double[5]));
    assertThrows(IllegalArgumentException.class, () -> region.capsule(0, 0, 0, 1, 1, 1, -1));
    assertThrows(
        IllegalArgumentException.class, () -> region.capsule(0, 0, 0, 1, Double.NaN, 1, 1));
    assertThrows(
        IllegalArgumentException.class, () -> region.orientedBox(0, 0, 0, 1, -1, 1, 0, 0, 0, 1));
    assertThrows(
        IllegalArgumentException.class, () -> region.orientedBox(0, 0, 0, 1, 1, 1, 0, 0, 0, 0));
  }
}
