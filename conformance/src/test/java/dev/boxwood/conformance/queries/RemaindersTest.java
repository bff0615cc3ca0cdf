package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.SmallChunks;
import dev.boxwood.builder.Strategy;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Section;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Region;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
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
@Tag("kernels")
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
