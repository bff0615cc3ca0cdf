package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Contacts;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Shape;
import dev.boxwood.runtime.TestCounts;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayersTest {
  private final Hit hit = new Hit();

  /** Puts the instances on sets of so many layers, the highest bit among them. */
  private static TestScene layered(int bits) throws IOException {
    TestScene placed = TestScene.exact(bits, 60);
    SplittableRandom random = new SplittableRandom(bits);
    for (int i = 0; i < 60; i++) {
      placed.setLayers(i, Integer.rotateRight(random.nextInt(1 << bits), 1));
    }
    placed.scene.commit();
    return placed;
  }

  @Tag("kernels")
  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void eachRayOfABatchSeesItsOwnLayers(int bits) throws IOException {
    try (TestScene placed = layered(bits)) {
      Rays plain = TestMesh.rays(placed.corners(), 1, 600);
      SplittableRandom random = new SplittableRandom(1);
      int[] layers = random.ints(plain.size()).toArray();
      int[] ignored = new int[plain.size()];
      List<Answer> expected = new ArrayList<>();
      for (int i = 0; i < plain.size(); i++) {
        int seen = layers[i] & ~2;
        List<Answer> all = new ArrayList<>(placed.all(plain.get(i, new Ray())));
        all.removeIf(answer -> !placed.isOn(answer.instance(), seen) || answer.instance() == 7);
        int skipped = all.isEmpty() || random.nextBoolean() ? -1 : all.getFirst().instance();
        all.removeIf(answer -> answer.instance() == skipped);
        ignored[i] = skipped;
        expected.add(all.isEmpty() ? Answer.MISS : all.getFirst());
      }
      Rays rays = plain.withLayers(layers).withIgnored(ignored);
      Query query = placed.scene.newQuery().layers(~2).ignore(7);
      assertAnswers(expected, query, rays);
      assertAnswers(expected.subList(100, 105), query, rays.slice(90, 50).slice(10, 5));
      assertAnswers(expected.subList(3, 600), query.threads(3), rays.slice(3, 597));
      // The rows' values must not stay behind.
      new BruteForce(placed::all, plain.slice(0, 50), answer -> placed.isOn(answer.instance(), -1))
          .assertAgrees(query.layers(-1).ignore(-1), "afterwards");
      assertThrows(IndexOutOfBoundsException.class, () -> plain.withLayers(new int[599]));
    }
  }

  private void assertAnswers(List<Answer> expected, Query query, Rays rays) {
    Hits hits = new Hits();
    boolean[] blocked = new boolean[rays.size()];
    query.closestHits(rays, hits);
    query.anyHits(rays, blocked);
    for (int i = 0; i < rays.size(); i++) {
      assertEquals(expected.get(i), Answer.of(hits.get(i, hit)));
      assertEquals(hit.isHit(), blocked[i]);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void everyKindOfQueryAnswersAsIfTheHiddenWereRemoved(int bits) throws IOException {
    try (TestScene placed = layered(bits);
        TestScene pruned = layered(bits)) {
      int layers = Integer.MIN_VALUE | 4;
      int ignored = -1;
      for (int i = 0; i < 60; i++) {
        ignored = ignored < 0 && placed.isOn(i, layers) ? i : ignored;
        if (i == ignored || !placed.isOn(i, layers)) {
          pruned.scene.remove(i);
        }
      }
      pruned.scene.commit();
      Query query = placed.scene.newQuery().layers(layers).ignore(ignored);
      Rays rays = TestMesh.rays(placed.corners(), 2, 150);
      for (int i = 0; i < rays.size(); i++) {
        Ray ray = rays.get(i, new Ray());
        assertEquals(answers(pruned.scene.newQuery(), ray), answers(query, ray));
      }
    }
  }

  private List<Object> answers(Query query, Ray ray) {
    double x = ray.originX();
    double y = ray.originY();
    double z = ray.originZ();
    TreeSet<Integer> near = new TreeSet<>();
    query.forEachOverlap(
        new Region().sphere(x, y, z, 1), found -> near.add(found.instance() * 100 + found.face()));
    query.closestPoint(x, y, z, hit);
    Contact contact = new Contact();
    query.sweep(new Shape().sphere(0.1), ray, contact);
    return List.of(
        near,
        Answer.of(hit),
        query.allHits(ray, new Hits()),
        query.contains(x, y, z),
        query.windingNumber(x, y, z),
        query.signedDistance(x, y, z),
        contact.t(),
        contact.instance());
  }

  @Test
  void eachSweepOfABatchSeesItsOwnLayers() throws IOException {
    try (Bvh cube = TestMesh.cube().bake()) {
      Scene.Builder row = Scene.builder();
      for (int i = 0; i < 3; i++) {
        row.add(cube, Transform.IDENTITY.translate(5 + 5 * i, 0, 0), 1 << i);
      }
      double[] values = {0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0};
      Rays rays =
          Rays.of(DoubleBuffer.wrap(values), 6)
              .withLayers(new int[] {7, 6, 6})
              .withIgnored(new int[] {-1, -1, 1});
      Contacts contacts = new Contacts();
      row.build().newQuery().sweeps(new Shape().sphere(0.5), rays, contacts);
      for (int i = 0; i < 3; i++) {
        assertEquals(i, contacts.get(i, new Contact()).instance());
      }
      assertTrue(cube.newQuery().layers(0).ignore(0).anyHit(rays.get(0, new Ray())));
    }
  }

  @Test
  void aHiddenCrowdOpensNoNodeThoughItJoinedOneByOne() throws IOException {
    try (Bvh cube = TestMesh.cube().bake()) {
      Scene scene = new Scene();
      scene.add(cube, Transform.IDENTITY.scale(99, 99, 1).translate(0, 0, -2));
      Query query = scene.newQuery().layers(Scene.DEFAULT_LAYER);
      Ray across = new Ray().between(-1, -1, 0, 60, 60, 0);
      TestCounts counts = new TestCounts();
      for (int i = 0; i < 400; i++) {
        scene.add(cube, Transform.IDENTITY.translate(3 * (i % 20), 3 * (i / 20), 0), 2);
        scene.commit();
        query.countTests(across, counts);
        assertTrue(counts.boxes() <= 8, counts.boxes() + " boxes with " + i);
      }
    }
  }

  /** Each cube holds the last and joins on its own, which makes a deep tree and full stacks. */
  @Test
  void raysFindTheOneSeenAmongManyNestedInstances() throws IOException {
    try (Bvh cube = TestMesh.cube().bake()) {
      Scene scene = new Scene();
      for (int i = 0; i < 1500; i++) {
        double size = Math.pow(1.02, i);
        scene.add(
            cube, Transform.IDENTITY.scale(size, size, size), i < 64 ? 1 << (i % 32) : 1 << 31);
        scene.commit();
      }
      Rays rays = Rays.allocate(31);
      int[] layers = new int[rays.size()];
      int[] ignored = new int[rays.size()];
      for (int i = 0; i < rays.size(); i++) {
        rays.set(i, new Ray().set(0, 0.1, 0.2, 1, 0, 0));
        layers[i] = 1 << i | 1 << 31;
        ignored[i] = i;
      }
      Hits hits = new Hits();
      Query query = scene.newQuery();
      query.closestHits(rays.withLayers(layers).withIgnored(ignored), hits);
      for (int i = 0; i < rays.size(); i++) {
        assertEquals(31, hits.instance(i));
        assertEquals(
            1439, query.layers(layers[i]).ignore(i).allHits(rays.get(i, new Ray()), new Hits()));
      }
    }
  }

  @Test
  void aMaskFollowsTheFileThatTakesANumberOver() throws IOException {
    try (Bvh named = Bvh.open(Specimen.bytes());
        Bvh unnamed = TestMesh.cube().bake()) {
      Scene scene = new Scene();
      Query query = scene.newQuery().mask(Mask.groups("left", "right"));
      for (int round = 0; round < 4; round++) {
        int instance = scene.add(round % 2 == 0 ? named : unnamed, Transform.IDENTITY);
        scene.commit();
        assertEquals(round % 2 == 0, query.anyHit(new Ray().set(0.1, 0.2, 5, 0, 0, -1)));
        scene.remove(instance);
        scene.commit();
      }
    }
  }
}
