package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.TestCounts;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
@SuppressWarnings("ThreadPriorityCheck") // Yielding only lets the race get on with one core.
class MovingSceneTest {
  private static final Transform IDENTITY = Transform.IDENTITY;

  private final Bvh cube = TestMesh.cube().bake();
  private final Scene scene = new Scene();
  private final Query query = scene.newQuery();
  private final Hit hit = new Hit();

  MovingSceneTest() throws IOException {}

  @AfterEach
  void close() {
    cube.close();
  }

  private static Ray down(double x) {
    return new Ray().set(x, 0.25, 9, 0, 0, -1);
  }

  @Tag("kernels")
  @ParameterizedTest
  @CsvSource({"1, 5, 1", "2, 40, 1", "3, 150, 3", "4, 150, 20"})
  void agreesWithBruteForceAfterEachCommit(long seed, int most, int layerSets) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    try (TestScene placed = TestScene.exact(seed, 1)) {
      Query kept = placed.scene.newQuery();
      for (int commit = 0; commit < 40; commit++) {
        // It fills, is all but emptied, and fills again.
        placed.shuffle(random, commit % 20 < 14 ? most : 1, layerSets);
        int layers = commit % 2 == 0 ? -1 : random.nextInt(1, layerSets + 1);
        Rays rays = TestMesh.rays(placed.corners(), commit, 24);
        new BruteForce(placed::all, rays, answer -> placed.isOn(answer.instance(), layers))
            .assertAgrees(kept.layers(layers), "commit " + commit);
      }
    }
  }

  @Test
  void changesWaitForTheCommitAndNumbersStay() {
    for (int i = 0; i < 3; i++) {
      assertEquals(i, scene.add(cube, IDENTITY.translate(10 * i, 0, 0)));
    }
    assertFalse(query.anyHit(down(0)));
    assertEquals(0, scene.size());
    scene.commit();
    scene.remove(1);
    scene.moveTo(2, 50, 0, 0);
    assertEquals(3, scene.add(cube, IDENTITY.translate(30, 0, 0), 6));
    assertTrue(query.anyHit(down(10)) && query.anyHit(down(20)));
    assertSame(cube, scene.bvh(1));
    scene.commit();
    assertFalse(query.anyHit(down(10)) || query.anyHit(down(20)));
    assertTrue(query.closestHit(down(50), hit));
    assertEquals(2, hit.instance());
    assertEquals(51, scene.bounds().maxX(), 1e-3);
    assertArrayEquals(new int[] {0, 2, 3}, scene.instances().toArray());
    assertEquals(List.of(3, 1, 6), List.of(scene.size(), scene.layers(0), scene.layers(3)));
    for (int gone : new int[] {-1, 1, 4}) {
      assertThrows(IndexOutOfBoundsException.class, () -> scene.move(gone, IDENTITY));
      assertThrows(IndexOutOfBoundsException.class, () -> scene.remove(gone));
      assertThrows(IndexOutOfBoundsException.class, () -> scene.bvh(gone));
    }
    assertEquals(1, scene.add(cube, IDENTITY));
  }

  @Test
  void everyWayOfMovingPlacesAsItsTransformDoes() {
    Transform posed = Transform.ofQuaternionXyzw(1, 2, 3, 4).translate(5, 6, 7);
    double[] columns = {0, 2, 0, 0, -1, 0, 0, 0, 0, 0.5, 3, 0, 5, 6, 7, 1};
    Transform sheared = Transform.ofColumnMajor(columns);
    scene.add(cube, IDENTITY);
    scene.move(0, 5, 6, 7, 1, 2, 3, 4);
    assertPlaced(posed);
    scene.moveColumnMajor(0, columns);
    assertPlaced(sheared);
    scene.move(0, posed);
    scene.moveTo(0, 6, 6, 7);
    assertPlaced(posed.translate(1, 0, 0));
    scene.moveColumnMajor(0, new float[] {0, 2, 0, -1, 0, 0, 0, 0.5f, 3, 5, 6, 7});
    assertThrows(IllegalArgumentException.class, () -> scene.move(0, IDENTITY.scale(1, 0, 1)));
    assertThrows(IllegalArgumentException.class, () -> scene.moveTo(0, Double.NaN, 0, 0));
    assertThrows(IllegalArgumentException.class, () -> scene.move(0, 1, 2, 3, 0, 0, 0, 0));
    assertPlaced(sheared);
  }

  private void assertPlaced(Transform transform) {
    scene.commit();
    double[] corner = TestMesh.apply(transform, 1, -1, 1);
    assertTrue(query.closestPoint(corner[0], corner[1], corner[2], 1e-9, hit));
    assertTrue(scene.triangle(0, 0, hit));
    assertArrayEquals(
        TestMesh.apply(transform, -1, 1, -1),
        new double[] {hit.cornerX(1), hit.cornerY(1), hit.cornerZ(1)},
        1e-12);
  }

  @Test
  void aHitOutlivesACommitUnlessItsInstanceChanged() {
    for (int i = 0; i < 3; i++) {
      scene.add(cube, IDENTITY.translate(10 * i, 0, 0));
    }
    scene.commit();
    Hits hits = new Hits();
    query.closestHits(
        Rays.of(new double[] {0, 0, 9, 0, 0, -1, 10, 0, 9, 0, 0, -1, 20, 0, 9, 0, 0, -1}, 6), hits);
    query.closestHit(down(10), hit);
    scene.moveTo(1, 10, 0, 5);
    scene.remove(2);
    scene.commit();
    scene.add(cube, IDENTITY);
    scene.commit();
    assertEquals(8, hit.t());
    assertThrows(IllegalStateException.class, hit::z);
    assertThrows(IllegalStateException.class, () -> hit.at(0, 0, hit).z());
    assertEquals(1, hits.get(0, hit).z());
    assertThrows(IllegalStateException.class, hits.get(1, hit)::normalZ);
    assertThrows(IllegalStateException.class, hits.get(2, hit)::material);
    query.closestHit(down(10), hit);
    assertEquals(6, hit.z());
  }

  @Test
  void aSpawnedRayHitsItsTriangleOnceThatHasMoved() {
    scene.add(cube, IDENTITY);
    scene.commit();
    query.closestHit(down(0), hit);
    Ray up = hit.spawn(0, 0, 1, new Ray());
    scene.moveTo(0, 0, 0, 1);
    scene.commit();
    assertTrue(query.anyHit(up));
  }

  @Test
  void aCommitDuringAQueryThrowsAndLosesNothing() {
    scene.add(cube, IDENTITY);
    scene.commit();
    query.forEachOverlap(
        new Region(),
        _ -> {
          scene.moveTo(0, 10, 0, 0);
          assertThrows(IllegalStateException.class, scene::commit);
        });
    assertTrue(query.anyHit(down(0)));
    scene.commit();
    assertTrue(query.anyHit(down(10)));
  }

  /** Each commit lifts all the cubes by one, so a torn answer has two heights. */
  @Test
  void racingThreadsGetWholeAnswersOrExceptions() throws Exception {
    Rays rays = Rays.allocate(64);
    for (int i = 0; i < rays.size(); i++) {
      scene.add(cube, IDENTITY.translate(3 * i, 0, 0));
      rays.set(i, new Ray().set(3 * i, 0.25, -9, 0, 0, 1));
    }
    scene.commit();
    AtomicBoolean done = new AtomicBoolean();
    AtomicInteger whole = new AtomicInteger();
    try (ExecutorService threads = Executors.newSingleThreadExecutor()) {
      Future<?> reader = threads.submit(() -> readUntil(done, rays, whole));
      try {
        for (int commits = 0; (commits < 300 || whole.get() < 300) && !reader.isDone(); ) {
          for (int i = 0; i < rays.size(); i++) {
            scene.moveTo(i, 3 * i, 0, commits % 50);
          }
          // The tree grows, and its memory is replaced.
          if (scene.size() < 1000) {
            scene.add(cube, IDENTITY.translate(commits % 300, 9, 0));
          }
          commits += overlaps(scene::commit) ? 0 : 1;
          Thread.yield();
        }
      } finally {
        done.set(true);
      }
      reader.get();
    }
  }

  private void readUntil(AtomicBoolean done, Rays rays, AtomicInteger whole) {
    Hits hits = new Hits();
    Runnable read =
        () -> {
          query.closestHits(rays, hits);
          for (int i = 0; i < rays.size(); i++) {
            assertEquals(hits.t(0), hits.t(i), 1e-9);
            assertEquals(hits.t(0) - 9, hits.get(i, hit).z(), 1e-9);
          }
        };
    while (!done.get()) {
      whole.addAndGet(overlaps(read) ? 0 : 1);
      Thread.yield();
    }
  }

  private static boolean overlaps(Runnable call) {
    try {
      call.run();
      return false;
    } catch (IllegalStateException e) {
      assertTrue(e.getMessage().contains("commit"), e::getMessage);
      return true;
    }
  }

  @Test
  void aSceneOutlivesTheFilesThatItNoLongerHas() throws IOException {
    Bvh first = TestMesh.cube().bake();
    Bvh second = TestMesh.cube().bake();
    scene.add(cube, IDENTITY);
    scene.add(first, IDENTITY);
    scene.add(second, IDENTITY);
    scene.commit();
    scene.remove(1);
    scene.commit();
    first.close();
    assertTrue(query.anyHit(down(0)));
    assertThrows(IllegalStateException.class, () -> scene.add(first, IDENTITY));
    second.close();
    assertThrows(IllegalStateException.class, () -> query.anyHit(down(0)));
    scene.remove(2);
    scene.commit();
    assertEquals(2, query.allHits(down(0), new Hits()));
  }

  @Test
  void aSceneThatWouldBeTooLargeStaysAsItWas() {
    scene.add(cube, IDENTITY);
    scene.add(cube, IDENTITY);
    scene.commit();
    scene.moveTo(1, 1e19, 0, 0);
    assertThrows(IllegalArgumentException.class, scene::commit);
    assertEquals(4, query.allHits(down(0), new Hits()));
    scene.remove(0);
    scene.commit();
    assertTrue(query.closestPoint(1e19, 0, 0, 2, hit));
  }

  /** The crowd mills about, drifts far away, or gathers in a mixed order, beside a distant moon. */
  @ParameterizedTest
  @ValueSource(strings = {"mill", "drift", "gather"})
  void theTreeStaysNearlyAsGoodAsANewOne(String way) {
    SplittableRandom random = new SplittableRandom(1);
    double spread = way.equals("gather") ? 2000 : 150;
    double[] places = random.doubles(600, 0, spread).toArray();
    double[] goals = random.doubles(600, 0, 150).toArray();
    for (int i = 0; i <= places.length / 2; i++) {
      scene.add(cube, IDENTITY.translate(4e8, 4e8, 4e8));
    }
    double away = 0;
    for (int tick = 0; tick < 700; tick++) {
      away += way.equals("drift") ? 1e4 : 0;
      for (int i = 0; i < places.length; i++) {
        places[i] += way.equals("gather") ? (goals[i] - places[i]) / 100 : random.nextGaussian();
      }
      for (int i = 0; i < places.length / 2; i++) {
        scene.moveTo(i, away + places[2 * i], places[2 * i + 1], 0);
      }
      scene.commit();
    }
    Scene.Builder fresh = Scene.builder().add(cube, IDENTITY.translate(4e8, 4e8, 4e8));
    for (int i = 0; i < places.length / 2; i++) {
      fresh.add(cube, IDENTITY.translate(away + places[2 * i], places[2 * i + 1], 0));
    }
    long moved = boxTests(query, away);
    long built = boxTests(fresh.build().newQuery(), away);
    assertTrue(moved < 1.4 * built, moved + " boxes against " + built);
  }

  private static long boxTests(Query query, double away) {
    TestCounts counts = new TestCounts();
    long sum = 0;
    for (int i = 0; i < 150; i++) {
      query.countTests(new Ray().between(away, i, 0, away + 150, 37 * i % 150, 0), counts);
      sum += counts.boxes();
    }
    return sum;
  }

  @Test
  void changesAllocateNothingOnceWarm() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    float[] matrix = {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
    for (int i = 0; i < 100; i++) {
      scene.add(cube, IDENTITY, 1 + i % 2);
    }
    try (Bvh bullet = TestMesh.cube().bake()) {
      assertStopsAllocating(
          () -> {
            for (int tick = 0; tick < 200; tick++) {
              int shot = scene.add(bullet, IDENTITY, 4);
              scene.moveColumnMajor(shot, matrix);
              for (int i = 0; i < 100; i += tick % 10 + 1) {
                scene.move(i, random.nextDouble(50), random.nextDouble(50), 0, 0, 0, tick, 1);
              }
              scene.commit();
              scene.remove(shot);
              scene.commit();
            }
          });
    }
  }

  static void assertStopsAllocating(Runnable work) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long allocated = 1;
    for (int round = 0; round < 50 && allocated > 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      work.run();
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }
    assertEquals(0, allocated);
  }
}
