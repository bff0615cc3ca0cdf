package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.TestRays.point;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Contacts;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Shape;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each sweep's first contact, against brute force. */
class SweepTest {
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final int SWEEPS = Integer.getInteger("sweeps", 300);

  private final SplittableRandom random = new SplittableRandom(1);
  private final Shape shape = new Shape();
  private final Contact contact = new Contact();

  @Test
  @Tag("kernels")
  void onAMeshWithSliversAndCopiedTriangles() throws IOException {
    TestMesh mesh = TestMesh.mixed();
    try (Bvh bvh = mesh.bake()) {
      assertRandomSweeps(bvh.newQuery(), mesh.corners(), _ -> true, 1, 1e-9);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0x1p-40f, 0x1p40f})
  void onMeshesOfAnySize(float size) throws IOException {
    TestMesh mesh = TestMesh.ball(3, 8, 9).plus(TestMesh.cube()).scaled(size, size, size);
    try (Bvh bvh = mesh.bake()) {
      assertRandomSweeps(bvh.newQuery(), mesh.corners(), _ -> true, size, 1e-9 * size);
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 0, 1e-9", "6e6, 1, 0, 1e-7", "0, -50, 0, 1e-9", "1e3, 0.01, 20, 1e-9"})
  void onScenesUnderAnyTransform(double away, double stretch, double shear, double tolerance)
      throws IOException {
    Transform then = Transform.of(stretch, shear, 0, 0, 0, 1, 0, away, 0, 0, 1, -away);
    try (TestScene placed = TestScene.general(2, 10, then)) {
      assertRandomSweeps(placed.scene.newQuery(), placed.corners(), _ -> true, 1, tolerance);
    }
  }

  @Test
  @Tag("kernels")
  void onSmallThingsThatStandOnAVastFloor() throws IOException {
    float[] floor = {-3e4f, -1, -5e4f, -4e4f, 9, 6e4f, 9e4f, -8, 0};
    TestMesh mesh = TestMesh.ball(4, 8, 9).plus(new TestMesh(floor, new int[] {0, 1, 2}));
    try (Bvh bvh = mesh.bake()) {
      assertRandomSweeps(bvh.newQuery(), mesh.corners(), _ -> true, 1, 1e-8);
    }
  }

  @Test
  void onAMeshWhoseCornersFloatsCannotHold() throws IOException {
    Site site = new Site(2, Vec3.ZERO, 7e5, 0.01, false);
    try (Bvh bvh = Bvh.open(site.bake(BuildOptions.defaults()))) {
      assertRandomSweeps(bvh.newQuery(), site.corners, _ -> true, 0.02, 1e-8);
    }
  }

  @Test
  void aMaskLeavesTrianglesOut() throws IOException {
    try (Bvh bvh = Bvh.open(Specimen.bytes())) {
      Query query = bvh.newQuery().mask(Mask.groups("left").inverted());
      assertRandomSweeps(query, Specimen.SHAPE.corners(), k -> k >= 30, 1, 1e-9);
    }
  }

  private void assertRandomSweeps(
      Query query, double[] corners, IntPredicate counts, double size, double tolerance) {
    int[] outcomes = new int[3];
    for (int i = 0; i < SWEEPS; i++) {
      double radius = size * Math.pow(0.002, random.nextDouble());
      Vec3 half = i % 2 == 0 ? Vec3.ZERO : anyWay().times(radius * random.nextDouble(4));
      // Not at the last triangle, whose corners on the vast floor are rounded by more than a
      // radius.
      Vec3 target = point(corners, random.nextInt(corners.length / 3 - 3));
      Vec3 way = anyWay();
      double back = random.nextBoolean() ? 5 * radius : 4 * size;
      Vec3 start =
          target.plus(TestRays.direction(random), radius).plus(way, -back * random.nextDouble());
      double length = i % 3 == 0 ? NEVER : back * random.nextDouble();
      double speed = Math.pow(1e6, random.nextGaussian());
      shape.capsule(half.x(), half.y(), half.z(), radius);
      query.sweep(
          shape, TestRays.ray(start, way.times(speed)).interval(0, length / speed), contact);

      double clear = NEVER;
      double soonest = NEVER;
      double latest = NEVER;
      for (int k = 0; k < corners.length / 9; k++) {
        if (counts.test(k)) {
          clear = Math.min(clear, SweptSolids.distance(corners, k, start, half));
          soonest =
              Math.min(
                  soonest, SweptSolids.travel(corners, k, start, half, radius + tolerance, way));
          latest =
              Math.min(
                  latest, SweptSolids.travel(corners, k, start, half, radius - tolerance, way));
        }
      }
      String label = "sweep " + i + ": " + contact;
      if (Math.abs(clear - radius) < 1e-3 * radius) {
        // SlidingTest has those that rest.
        continue;
      }
      assertEquals(clear < radius, contact.startsInContact(), label);
      int found = contact.instance() * TestScene.TRIANGLES + contact.hit().triangle();
      Vec3 normal = new Vec3(contact.normalX(), contact.normalY(), contact.normalZ());
      Vec3 stop = new Vec3(contact.stopX(), contact.stopY(), contact.stopZ());
      if (clear < radius) {
        assertEquals(0, contact.t(), label);
        assertEquals(normal, new Vec3(contact.exitX(), contact.exitY(), contact.exitZ()), label);
        assertEquals(
            radius - clear,
            clear > 0 ? contact.depth() : Math.min(radius, contact.depth()),
            tolerance,
            label);
        stop = stop.plus(normal, contact.depth());
        outcomes[0]++;
      } else if (contact.isHit()) {
        double travel = contact.t() * speed;
        assertTrue(travel >= soonest && travel <= Math.min(latest, length), label);
        assertEquals(0, start.plus(way, travel).minus(stop).length(), tolerance, label);
        Vec3 onAxis =
            new Vec3(contact.x(), contact.y(), contact.z()).minus(stop).plus(normal, radius);
        double along =
            half.length() == 0 ? 0 : Math.clamp(onAxis.dot(half) / half.dot(half), -1, 1);
        assertEquals(0, onAxis.plus(half, -along).length(), tolerance, label);
        outcomes[1]++;
      } else {
        assertTrue(latest >= length, label);
        outcomes[2]++;
        continue;
      }
      assertTrue(counts.test(found), label);
      assertEquals(1, normal.length(), 1e-12, label);
      // An axis that pierces a triangle leaves its whole plane.
      double left = SweptSolids.distance(corners, found, stop, half);
      assertEquals(radius, clear > 0 ? left : Math.min(radius, left), tolerance, label);
    }
    for (int count : outcomes) {
      assertTrue(count > 20, "only " + count + " of a kind");
    }
  }

  /** A unit vector, often along an axis, where the steps divide by nearly zero. */
  private Vec3 anyWay() {
    double[] axis = new double[3];
    axis[random.nextInt(3)] = random.nextBoolean() ? 1 : -1;
    return random.nextInt(3) == 0 ? point(axis, 0) : TestRays.direction(random);
  }

  @Test
  @Tag("kernels")
  void batchesThreadsAndStrategiesChangeNoBit() throws IOException {
    TestMesh mesh = TestMesh.mixed();
    Rays rays = mesh.rays(1, 600);
    Contacts contacts = new Contacts();
    Ray ray = new Ray();
    try (Bvh bvh = mesh.bake();
        Bvh other = mesh.bake(BuildOptions.defaults().withStrategy(Strategy.MEDIAN))) {
      Query single = other.newQuery();
      for (Rays paths :
          List.of(rays, TestRays.inFloats(rays, 8), Rays.of(new float[] {3, 0, 0, -1, 0, 0}, 6))) {
        shape.capsule(0, paths.size() % 2 == 0 ? 0.1 : 0, 0, 0.05);
        bvh.newQuery().threads(3).sweeps(shape, paths, contacts);
        assertEquals(paths.size(), contacts.size());
        for (int i = 0; i < paths.size(); i++) {
          single.sweep(shape, paths.get(i, ray), contact);
          assertEquals(values(contact), values(contacts.get(i, new Contact())), "sweep " + i);
          assertEquals(contact.t(), contacts.hits().t(i));
        }
      }
      assertThrows(IndexOutOfBoundsException.class, () -> contacts.get(1, contact));
    }
  }

  private static List<Object> values(Contact c) {
    return List.of(
        c.t(),
        c.hit().triangle(),
        c.hit().u(),
        c.hit().front(),
        c.stopX(),
        c.stopZ(),
        c.normalY(),
        c.startsInContact(),
        c.depth(),
        c.exitZ());
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-300, 1e-12, 1e-6, 0.01})
  void noShapeIsSmallOrFastEnoughToLeaveAClosedMesh(double radius) throws IOException {
    TestMesh mesh = TestMesh.ball(1, 12, 16);
    double[] corners = mesh.corners();
    try (Bvh bvh = mesh.bake()) {
      Query query = bvh.newQuery();
      for (int i = 0; i < 3000; i++) {
        // At a corner or an edge, from the middle or from very far outside.
        int first = 3 * random.nextInt(corners.length / 9);
        Vec3 target = point(corners, first).mix(point(corners, first + 1), i % 3 * 0.3);
        Vec3 start = i % 2 == 0 ? TestRays.direction(random).times(0.3) : target.times(1e9);
        double speed = Math.pow(10, random.nextInt(-200, 200));
        shape.capsule(0, 0, i % 5 == 0 ? radius : 0, radius);
        assertTrue(
            query.sweep(shape, TestRays.ray(start, target.minus(start).times(speed)), contact));
        assertTrue(contact.t() * speed <= 1 + 1e-12, contact::toString);
        assertEquals(1, new Vec3(contact.stopX(), contact.stopY(), contact.stopZ()).length(), 0.3);
      }
    }
  }

  @Test
  void thePathRunsFromTMinToTMaxWithBothEnds() throws IOException {
    try (Bvh bvh = TestMesh.cube().bake()) {
      Query query = bvh.newQuery();
      Ray down = new Ray().set(0.25, 5.5, 0.5, 0, -2, 0);
      assertTrue(query.sweep(shape.sphere(0.5), down.interval(0, 2), contact));
      assertEquals(
          List.of(2.0, 1.5, 1.0, 1.0),
          List.of(contact.t(), contact.stopY(), contact.y(), contact.normalY()));
      assertFalse(query.sweep(shape, down.interval(0, 1.5), contact));
      assertEquals(
          List.of(NEVER, 2.5, 0.0), List.of(contact.t(), contact.stopY(), contact.normalY()));
      assertEquals(-1, contact.face());
      assertThrows(IllegalStateException.class, contact::x);
      assertTrue(query.sweep(shape, down.interval(2.5, NEVER), contact));
      assertEquals(List.of(3.0, -0.5), List.of(contact.t(), contact.stopY()));
      assertFalse(contact.hit().front());

      assertTrue(query.sweep(shape, down.set(0, 1.125, 0, 0, 0, 0), contact));
      assertEquals(
          List.of(0.0, 0.375, 1.125), List.of(contact.t(), contact.depth(), contact.stopY()));
      assertFalse(query.sweep(shape, down.set(0, 3, 0, 0, 0, 0), contact));
      assertFalse(contact.startsInContact());
    }
  }

  @Test
  void whatIsNoPathMissesAndWhatIsNoShapeIsRefused() throws IOException {
    try (Bvh bvh = TestMesh.cube().bake()) {
      for (Ray ray :
          List.of(
              new Ray().set(Double.NaN, 0, 0, 1, 0, 0),
              new Ray().set(0, 0, 0, NEVER, 0, 0),
              new Ray().set(0, 0, 0, 1, 0, 0).interval(2, 1),
              new Ray().set(0, 0, 0, 1, 0, 0).interval(0, Double.NaN))) {
        assertFalse(bvh.newQuery().sweep(shape, ray, contact), ray::toString);
      }
    }
    assertFalse(Scene.builder().build().newQuery().sweep(shape, new Ray(), contact));
    for (double radius : new double[] {0, -1, NEVER, Double.NaN}) {
      assertThrows(IllegalArgumentException.class, () -> shape.sphere(radius));
    }
    assertThrows(IllegalArgumentException.class, () -> shape.capsule(0, NEVER, 0, 1));
  }
}
