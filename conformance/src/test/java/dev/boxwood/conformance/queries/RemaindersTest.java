package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.SmallChunks;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Section;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Intersections;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A mesh that floats would deform answers for its true triangles, as brute force in doubles does.
 */
class RemaindersTest {
  private static final int REMAINDERS = BvhFile.REMAINDERS_FIELD_NUMBER;
  private static final Site SURVEY = new Site(1, new Vec3(512_000, 40, 5_410_000), 1e4, 0.2, true);
  private static final Site APART = new Site(2, Vec3.ZERO, 7e5, 0.01, false);
  private static final Site SPECKS = new Site(3, Vec3.ZERO, 1, 1e-8, true);

  /** As a part of a post's size. A float's rounding is a whole post or more. */
  private static final double CLOSE = 1e-5;

  private final SplittableRandom random = new SplittableRandom(4);

  static List<Site> sites() {
    return List.of(SURVEY, APART, SPECKS);
  }

  private static Bvh open(Site site) throws IOException {
    return Bvh.open(site.bake(SmallChunks.of(BuildOptions.defaults(), 10)));
  }

  private static List<Section> remainders(byte[] file) throws IOException {
    List<Section> sections = BvhFile.parseFrom(file).getHeader().getSectionsList();
    return sections.stream().filter(section -> section.getField() == REMAINDERS).toList();
  }

  @Test
  void onlySuchAMeshHasTheSectionAndItIsRequired() throws IOException {
    assertTrue(remainders(APART.bake(BuildOptions.defaults())).getFirst().getRequired());
    Site ordinary = new Site(5, Vec3.all(5e6), 100, 1, false);
    assertEquals(List.of(), remainders(ordinary.bake(BuildOptions.defaults())));
  }

  @ParameterizedTest
  @MethodSource("sites")
  void everyStrategyWritesTheTrueCornersInSoundBoxes(Site site) throws IOException {
    for (Strategy strategy : Strategy.all()) {
      try (Bvh bvh = Bvh.open(site.bake(BuildOptions.defaults().withStrategy(strategy)))) {
        bvh.verify();
        assertCorners(site, bvh);
      }
    }
  }

  private static void assertCorners(Site site, Bvh bvh) {
    Hit hit = new Hit();
    for (int corner = 0; corner < site.indices.length; corner++) {
      assertTrue(bvh.triangle(corner / 3, hit));
      Vec3 read =
          new Vec3(hit.cornerX(corner % 3), hit.cornerY(corner % 3), hit.cornerZ(corner % 3));
      assertEquals(
          0, read.minus(TestRays.point(site.corners, corner)).length(), CLOSE * site.postSize);
    }
  }

  @ParameterizedTest
  @MethodSource("sites")
  @Tag("kernels")
  void pointsAndRegionsMeetTheTrueTriangles(Site site) throws IOException {
    int triangles = site.indices.length / 3;
    try (Bvh bvh = open(site)) {
      Query query = bvh.newQuery();
      Hit hit = new Hit();
      for (int i = 0; i < 100; i++) {
        Vec3 p = site.nearAPost(random);
        double[] distances =
            IntStream.range(0, triangles)
                .mapToDouble(k -> Solids.distance(site.corners, k, p))
                .toArray();
        assertTrue(query.closestPoint(p.x(), p.y(), p.z(), hit));
        assertEquals(
            DoubleStream.of(distances).min().orElseThrow(), hit.t(), CLOSE * site.postSize);
        double radius = 0.6 * site.postSize;
        Set<Integer> found = new TreeSet<>();
        query.forEachOverlap(
            new Region().sphere(p.x(), p.y(), p.z(), radius), t -> found.add(t.triangle()));
        assertEquals(
            IntStream.range(0, triangles).filter(k -> distances[k] <= radius).boxed().toList(),
            List.copyOf(found));
      }
    }
  }

  /** Rays from near posts at others' or their own, in runs that go nearly one way and at random. */
  private Rays rays(Site site) {
    Rays rays = Rays.allocate(640);
    Vec3 eye = Vec3.ZERO;
    Vec3 target = Vec3.ZERO;
    for (int i = 0; i < rays.size(); i++) {
      if (i % 64 == 0 || i >= 320) {
        target = site.nearAPost(random);
        eye =
            target.plus(
                TestRays.direction(random), site.postSize * Math.pow(1e3, random.nextDouble()));
      }
      Vec3 aim = target.plus(TestRays.direction(random), site.postSize / 3);
      rays.set(i, TestRays.ray(eye, aim.minus(eye)));
    }
    return rays;
  }

  private record Crossing(double t, int triangle) {}

  /** With no allowance for the rounding of floats, which {@link BruteForce} makes. */
  private static List<Crossing> bruteForce(Site site, Ray ray) {
    Intersections test = new Intersections();
    return IntStream.range(0, site.indices.length / 3)
        .mapToObj(k -> new Crossing(test.triangle(ray, site.corners, 9 * k), k))
        .filter(crossing -> Double.isFinite(crossing.t))
        .sorted(Comparator.comparingDouble(Crossing::t))
        .toList();
  }

  private static void assertRays(Site site, Query query, Rays rays) {
    Hits hits = new Hits();
    Hits all = new Hits();
    boolean[] blocked = new boolean[rays.size()];
    query.closestHits(rays, hits);
    query.anyHits(rays, blocked);
    Hit hit = new Hit();
    int found = 0;
    for (int i = 0; i < rays.size(); i++) {
      Ray ray = rays.get(i, new Ray());
      List<Crossing> expected = bruteForce(site, ray);
      Crossing first = expected.isEmpty() ? new Crossing(0, -1) : expected.getFirst();
      assertEquals(!expected.isEmpty(), query.closestHit(ray, hit), ray::toString);
      assertEquals(first.triangle(), hit.triangle(), ray::toString);
      assertEquals(Answer.of(hit), Answer.of(hits.get(i, new Hit())), ray::toString);
      assertEquals(hit.isHit(), blocked[i]);
      assertEquals(hit.isHit(), query.anyHit(ray));
      assertEquals(expected.size(), query.allHits(ray, all), ray::toString);
      if (hit.isHit()) {
        found++;
        Vec3 point = TestRays.origin(ray).plus(TestRays.direction(ray), first.t());
        assertEquals(first.t(), hit.t(), 1e-4 * Math.max(1, first.t()));
        assertEquals(
            0,
            point.minus(new Vec3(hit.x(), hit.y(), hit.z())).length(),
            100 * CLOSE * site.postSize);
        Vec3 normal = new Vec3(hit.normalX(), hit.normalY(), hit.normalZ());
        assertEquals(1, normal.dot(Solids.normal(site.corners, first.triangle())), 1e-6);
      }
    }
    assertTrue(found > rays.size() / 3, found + " hits");
  }

  @ParameterizedTest
  @MethodSource("sites")
  @Tag("kernels")
  void raysHitTheTrueTriangles(Site site) throws IOException {
    try (Bvh bvh = open(site)) {
      assertRays(site, bvh.newQuery(), rays(site));
      assertRays(site, Scene.builder().add(bvh, Transform.IDENTITY).build().newQuery(), rays(site));
    }
  }

  @ParameterizedTest
  @MethodSource("sites")
  void insideIsInsideATruePost(Site site) throws IOException {
    try (Bvh bvh = open(site)) {
      Query query = bvh.newQuery();
      int inside = 0;
      for (int i = 0; i < 200; i++) {
        Vec3 p = site.nearAPost(random);
        boolean expected = Solids.winding(site.corners, p) != 0;
        assertEquals(expected, query.contains(p.x(), p.y(), p.z()));
        inside += expected ? 1 : 0;
      }
      assertTrue(inside > 40 && inside < 160, inside + " inside");
    }
  }

  @ParameterizedTest
  @MethodSource("sites")
  @Tag("kernels")
  void aSpawnedRayStartsAtTheTrueSurface(Site site) throws IOException {
    try (Bvh bvh = open(site)) {
      Query query = bvh.newQuery();
      Hit hit = new Hit();
      Hit next = new Hit();
      Ray ray = new Ray();
      for (int i = 0; i < 200; i++) {
        Vec3 centre = site.centres.get(i % site.centres.size());
        assertTrue(query.closestHit(TestRays.ray(centre, TestRays.direction(random)), hit));
        Vec3 point = new Vec3(hit.x(), hit.y(), hit.z());
        Vec3 back = centre.plus(TestRays.direction(random), site.postSize / 3).minus(point);
        assertTrue(query.closestHit(hit.spawn(back.x(), back.y(), back.z(), ray), next));
        assertEquals(0, TestRays.origin(ray).minus(point).length(), 100 * CLOSE * site.postSize);
        assertTrue(next.t() > 1 && !next.front() && next.triangle() / 12 == hit.triangle() / 12);
        assertFalse(query.anyHit(hit.spawnTo(next, ray)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("sites")
  @Tag("kernels")
  void noRayLeavesAPostThroughACornerOrAnEdge(Site site) throws IOException {
    Rays rays = Rays.allocate(36 * site.centres.size());
    for (int corner = 0; corner < rays.size(); corner++) {
      Vec3 next = TestRays.point(site.corners, corner - corner % 3 + (corner + 1) % 3);
      Vec3 aim = TestRays.point(site.corners, corner).mix(next, corner % 2 * random.nextDouble());
      Vec3 centre = site.centres.get(corner / 36);
      rays.set(corner, TestRays.ray(centre, aim.minus(centre)));
    }
    try (Bvh bvh = open(site)) {
      Hits hits = new Hits();
      bvh.newQuery().closestHits(rays, hits);
      for (int i = 0; i < rays.size(); i++) {
        assertEquals(1, hits.t(i), 100 * CLOSE);
      }
    }
  }

  /** A sheet's corners round by more than the padding of the boxes that hold its middle. */
  @Test
  void theBoxesOfACutTriangleCoverTheTrueOne() throws IOException {
    DoubleStream.Builder xyz = DoubleStream.builder();
    Vec3 flat = new Vec3(1, 1, 0);
    for (int i = 0; i < 10_000; i++) {
      boolean sheet = i % 200 == 0;
      Vec3 centre =
          TestRays.direction(random)
              .times(flat)
              .times(sheet ? 1e3 : 1e7 * Math.pow(random.nextDouble(), 3));
      Vec3 a = TestRays.direction(random).times(flat).times(sheet ? 1e7 : 0.01);
      Vec3 b = a.times(-1).plus(TestRays.direction(random), sheet ? 1e3 : 0.01);
      for (Vec3 corner : List.of(centre.plus(a), centre.plus(b), centre.minus(a))) {
        xyz.add(corner.x()).add(corner.y()).add(corner.z());
      }
    }
    double[] corners = xyz.build().toArray();
    Mesh mesh = Mesh.of(corners, IntStream.range(0, corners.length / 3).toArray());
    try (Bvh bvh = Bvh.open(Baker.bake(mesh, BuildOptions.defaults()))) {
      assertTrue(bvh.info().tree().storedTriangles() > 10_500, "the sheets are cut");
      bvh.verify();
    }
  }

  /** The file is never baked again: it stands for those that users keep. */
  @Test
  void aStoredFileKeepsItsAnswers() throws IOException {
    try (Bvh bvh = Bvh.open(getClass().getResource("remainders/posts.bvhpb"))) {
      bvh.verify();
      Query query = bvh.newQuery();
      Hit hit = new Hit();
      double[][] starts = {{-0.877, 0.461}, {412344.678, 98765.437}, {-250001.111, 730000.227}};
      for (double[] start : starts) {
        assertTrue(query.closestHit(new Ray().set(start[0], 2, start[1], 1, 0, 0), hit));
        assertEquals(1, hit.t(), 1e-8);
        assertEquals(start[0] + 1, hit.x(), 1e-8);
      }
    }
  }

  @Test
  void verifyRefusesARemainderThatRoundingCannotHaveLeft() throws IOException {
    FileParts parts = new FileParts(APART.bake(BuildOptions.defaults()));
    parts.section(REMAINDERS).putFloat(40, 0.5f);
    try (Bvh bvh = Bvh.open(parts.bytes())) {
      String message = assertThrows(BvhFileException.class, bvh::verify).getMessage();
      assertTrue(message.contains("remainder"), message);
    }
  }
}
