package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Shape;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Shapes that start on or in a surface, in the corner of a room whose sides are finely cut. */
@ParameterizedClass
@EnumSource
class SlidingTest {
  enum Room {
    UPRIGHT,
    /** Turned before baking, so that rounding roughens its sides. */
    ROUGH,
    /** Three turned instances, of which one is mirrored, far from zero. */
    PIECED
  }

  private static final double RADIUS = 0.3;
  private static final double HALF = 0.6;
  private static final int SIDE = 8;
  private static final int CUTS = 30;

  /** The rounding of the rough room, and the skin. */
  private static final double CLOSE = 2e-5;

  @Parameter Room room;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Contact contact = new Contact();
  private final Shape shape = new Shape();
  private Transform turn = Transform.IDENTITY;
  private Vec3 corner = Vec3.ZERO;
  private Bvh bvh;
  private Query query;

  /** The room is where x, y and z are above 0. */
  @BeforeEach
  void build() throws IOException {
    if (room != Room.UPRIGHT) {
      turn = turn.rotate(new double[] {1, 2, 3}, 0.7);
    }
    TestMesh floor = floor();
    Transform[] sides = {
      Transform.IDENTITY,
      Transform.of(0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0),
      Transform.of(0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0)
    };
    if (room == Room.PIECED) {
      corner = new Vec3(5e6, -3e6, 1e4);
      bvh = floor.bake();
      Scene.Builder builder = Scene.builder();
      for (Transform side : sides) {
        builder.add(bvh, side.then(turn).translate(corner.x(), corner.y(), corner.z()));
      }
      query = builder.build().newQuery();
    } else {
      TestMesh all =
          floor.plus(floor.transformed(sides[1]).insideOut()).plus(floor.transformed(sides[2]));
      bvh = all.transformed(turn).bake();
      query = bvh.newQuery();
    }
  }

  @AfterEach
  void close() {
    bvh.close();
  }

  private static TestMesh floor() {
    int row = CUTS + 1;
    float[] positions = new float[3 * row * row];
    for (int i = 0; i < row * row; i++) {
      positions[3 * i] = (float) SIDE * (i % row) / CUTS;
      positions[3 * i + 2] = (float) SIDE * Math.floorDiv(i, row) / CUTS;
    }
    return new TestMesh(
        positions,
        IntStream.range(0, row * CUTS)
            .filter(i -> i % row < CUTS)
            .flatMap(i -> IntStream.of(i, i + row, i + 1, i + 1, i + row, i + row + 1))
            .toArray());
  }

  @Test
  void aRestingShapeCrossesEverySeamAndLeavesButDoesNotSink() {
    for (int i = 0; i < 300; i++) {
      double height = stand(i % 2 * HALF);
      // Some start within the skin, and some run exactly along a seam.
      Vec3 start =
          new Vec3(i % 5 == 0 ? 4 : between(1, 7), height + (i % 3 - 1) * 1e-6, between(1, 7));
      Vec3 way = new Vec3(i % 5 == 0 ? 4 : between(1, 7), start.y(), between(1, 7)).minus(start);
      assertFalse(sweep(start, way), contact::toString);
      assertTrue(contact.startsInContact());
      assertEquals(0, contact.depth(), CLOSE);
      assertEquals(1, exit().y(), 1e-9);
      assertFalse(sweep(start, way.plus(new Vec3(0, Math.pow(1e-9, random.nextDouble()), 0))));
      assertTrue(sweep(start, way.plus(new Vec3(0, -0.1, 0))));
      assertEquals(height, stop().y(), CLOSE);
      assertEquals(0, contact.t(), 1e-3);
      assertEquals(1, normal().y(), 1e-9);
    }
  }

  @Test
  void aWallStopsAShapeThatSlidesOnTheFloor() {
    for (int i = 0; i < 200; i++) {
      Vec3 start = new Vec3(between(1, 7), stand(i % 2 * HALF), between(3, 5));
      assertTrue(sweep(start, new Vec3(-10, 0, between(-2, 2))));
      assertEquals(RADIUS, stop().x(), CLOSE);
      assertEquals(1, normal().x(), 1e-9);
      // Now it rests on both, and runs along the crease into the corner.
      assertTrue(sweep(stop(), new Vec3(0, 0, -10)));
      assertEquals(RADIUS, stop().z(), CLOSE);
      assertEquals(1, normal().z(), 1e-9);
      assertFalse(sweep(stop(), new Vec3(i % 3, i % 4, i % 5)), contact::toString);
    }
  }

  @Test
  void aGrazingPathStopsAtItsFirstTouch() {
    for (int i = 0; i < 300; i++) {
      double height = stand(i % 2 * HALF);
      double drop = Math.pow(1e-4, random.nextDouble());
      assertTrue(sweep(new Vec3(1, height + drop, between(1, 7)), new Vec3(6, -2 * drop, 0)));
      assertFalse(contact.startsInContact());
      assertEquals(height, stop().y(), room == Room.ROUGH ? 2e-6 : 1e-8);
    }
  }

  @Test
  void aSunkShapeGetsTheDepthAndTheWayOut() {
    for (int i = 0; i < 300; i++) {
      double height = stand(i % 2 * HALF);
      // Past the radius, a capsule's axis pierces the floor.
      double depth = i % 7 == 0 ? height : between(1e-3, height);
      Vec3 start = new Vec3(between(1, 7), height - depth, between(1, 7));
      assertTrue(sweep(start, TestRays.direction(random)));
      assertEquals(0, contact.t());
      assertEquals(depth, contact.depth(), CLOSE);
      assertEquals(
          1, depth < height || room == Room.UPRIGHT ? exit().y() : Math.abs(exit().y()), 1e-6);
      assertFalse(
          sweep(start.plus(exit(), contact.depth()), new Vec3(0.5, 0, 0.5)), contact::toString);
    }
  }

  @Test
  void aWalkerUnderGravityGoesWhereTheRoomLetsIt() {
    for (double half : new double[] {0, HALF}) {
      double height = stand(half);
      Vec3 at = new Vec3(2, 2, 2);
      for (int tick = 0; tick < 3000; tick++) {
        double stride = Math.pow(1e-7, random.nextDouble());
        Vec3 way = new Vec3(between(-1, 0.8), between(-1, 0.1), between(-1, 0.8)).times(stride);
        Vec3 free = at.plus(way);
        at = slide(at, way);
        Vec3 expected =
            new Vec3(
                Math.max(RADIUS, free.x()), Math.max(height, free.y()), Math.max(RADIUS, free.z()));
        // A seam that is met at the bottom of the skin turns the way a little.
        assertEquals(0, at.minus(expected).length(), 2 * CLOSE + 0.02 * stride, "tick " + tick);
        assertTrue(Math.min(at.y() - height, Math.min(at.x(), at.z()) - RADIUS) > -CLOSE);
      }
    }
  }

  /** The loop that the API guide shows. */
  private Vec3 slide(Vec3 from, Vec3 way) {
    Vec3 at = from;
    Vec3 left = way;
    for (int bump = 0; bump < 6; bump++) {
      boolean stopped = sweep(at, left);
      at = stop();
      if (!stopped) {
        break;
      }
      at = contact.t() == 0 ? at.plus(exit(), contact.depth()) : at;
      left = left.plus(normal(), -Math.min(0, left.dot(normal()))).times(1 - contact.t());
    }
    return at;
  }

  /** Sets an upright shape, and returns how high its centre is when it stands. */
  private double stand(double half) {
    Vec3 axis = toWorld(new Vec3(0, half, 0));
    shape.capsule(axis.x(), axis.y(), axis.z(), RADIUS);
    return half + RADIUS;
  }

  private boolean sweep(Vec3 start, Vec3 way) {
    Ray path = TestRays.ray(toWorld(start).plus(corner), toWorld(way));
    return query.sweep(shape, path.interval(0, 1), contact);
  }

  private Vec3 stop() {
    return toRoom(new Vec3(contact.stopX(), contact.stopY(), contact.stopZ()).minus(corner));
  }

  private Vec3 normal() {
    return toRoom(new Vec3(contact.normalX(), contact.normalY(), contact.normalZ()));
  }

  private Vec3 exit() {
    return toRoom(new Vec3(contact.exitX(), contact.exitY(), contact.exitZ()));
  }

  private Vec3 toWorld(Vec3 way) {
    return TestRays.point(TestMesh.apply(turn, way.x(), way.y(), way.z()), 0);
  }

  private Vec3 toRoom(Vec3 way) {
    return new Vec3(
        way.dot(toWorld(new Vec3(1, 0, 0))),
        way.dot(toWorld(new Vec3(0, 1, 0))),
        way.dot(toWorld(new Vec3(0, 0, 1))));
  }

  private double between(double low, double high) {
    return random.nextDouble(low, high);
  }
}
