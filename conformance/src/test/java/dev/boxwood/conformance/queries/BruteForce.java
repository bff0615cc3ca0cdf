package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.internal.geometry.Corners;
import dev.boxwood.runtime.internal.geometry.ExactTest;
import dev.boxwood.runtime.internal.geometry.ShearedRay;
import dev.boxwood.runtime.internal.geometry.TriangleTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Tests each ray against every triangle, with no tree and no step in floats. It uses the runtime's
 * test of one triangle, which IntersectionsTest and RoundingTest check by other means, so answers
 * must match to the last bit.
 */
public final class BruteForce {
  /** The rank orders answers and is no part of them. */
  public record Answer(
      double t, int instance, int triangle, double u, double v, boolean front, double rank) {
    static final Answer MISS = new Answer(Double.POSITIVE_INFINITY, -1, -1, 0, 0, false, 0);

    static Answer of(Hit hit) {
      return new Answer(hit.t(), hit.instance(), hit.triangle(), hit.u(), hit.v(), hit.front(), 0);
    }

    Answer in(int instance) {
      return new Answer(t, instance, triangle, u, v, front, rank);
    }

    Answer flipped() {
      return new Answer(t, instance, triangle, u, v, !front, rank);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Answer answer && values().equals(answer.values());
    }

    @Override
    public int hashCode() {
      return values().hashCode();
    }

    private List<Object> values() {
      return List.of(t, instance, triangle, u, v, front);
    }
  }

  private final Rays rays;
  private final List<Answer> closest = new ArrayList<>();

  public BruteForce(TestMesh mesh, Rays rays) {
    this(mesh, rays, answer -> true);
  }

  BruteForce(TestMesh mesh, Rays rays, Predicate<Answer> counts) {
    this(against(mesh.corners()), rays, counts);
  }

  /** Takes a function that gives all the hits of a ray in order, and which of them count. */
  BruteForce(Function<Ray, List<Answer>> all, Rays rays, Predicate<Answer> counts) {
    this.rays = rays;
    for (int i = 0; i < rays.size(); i++) {
      List<Answer> hits = all.apply(rays.get(i, new Ray()));
      closest.add(hits.stream().filter(counts).findFirst().orElse(Answer.MISS));
    }
  }

  private static Function<Ray, List<Answer>> against(double[] corners) {
    return ray -> all(corners, ray);
  }

  /** Returns every triangle that a ray hits, nearest and then lowest first. */
  public static List<Answer> all(double[] corners, Ray ray) {
    return all(corners, 0x1p-24, ray);
  }

  /** The same, for corners that have lost another part of their coordinates than floats do. */
  static List<Answer> all(double[] corners, double precision, Ray ray) {
    ShearedRay sheared = new ShearedRay();
    double[] line = {
      ray.originX(),
      ray.originY(),
      ray.originZ(),
      ray.directionX(),
      ray.directionY(),
      ray.directionZ(),
      ray.tMin(),
      ray.tMax()
    };
    System.arraycopy(line, 0, sheared.line, 0, line.length);
    List<Answer> hits = new ArrayList<>();
    if (!sheared.begin()) {
      return hits;
    }
    sheared.shear();
    TriangleTest test = new TriangleTest();
    ExactTest exact = test.exact;
    Corners turned = new Corners();
    for (int at = 0; at < corners.length; at += 9) {
      turned.set(sheared, corners, at);
      double rank = test.rank(sheared, turned, precision, false);
      if (!Double.isNaN(rank) && exact.t < Double.POSITIVE_INFINITY) {
        hits.add(new Answer(exact.t, 0, at / 9, exact.u, exact.v, exact.counterClockwise, rank));
      }
    }
    hits.sort(Comparator.comparingDouble(Answer::rank));
    return hits;
  }

  public long hitCount() {
    return closest.stream().filter(answer -> answer.triangle >= 0).count();
  }

  /** Checks closest and any hit, one by one and as a batch, for each ray. */
  public void assertAgrees(Query query, String label) {
    Hits hits = new Hits();
    boolean[] blocked = new boolean[rays.size()];
    // Stale answers must be overwritten.
    Arrays.fill(blocked, true);
    query.closestHits(rays, hits);
    query.anyHits(rays, blocked);
    assertEquals(rays.size(), hits.size());
    Hit hit = new Hit();
    Ray ray = new Ray();
    for (int i = 0; i < rays.size(); i++) {
      Answer expected = closest.get(i);
      rays.get(i, ray);
      assertEquals(expected, Answer.of(hits.get(i, hit)), () -> label + ", batch, " + ray);
      query.closestHit(ray, hit);
      assertEquals(expected, Answer.of(hit), () -> label + ", single, " + ray);
      assertEquals(expected.triangle >= 0, blocked[i], () -> label + ", any, batch, " + ray);
      assertEquals(expected.triangle >= 0, query.anyHit(ray), () -> label + ", any, " + ray);
    }
  }
}
