package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.TestRays.point;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Rays from inside a closed mesh, aimed at its corners and edges, must all hit. */
class WatertightTest {
  private static final Transform TURN = Transform.IDENTITY.rotate(new double[] {1, 2, 3}, 0.7);

  /** The whole surface of each can be seen from zero. */
  private static final List<TestMesh> MESHES =
      List.of(
          TestMesh.ball(1, 14, 18),
          TestMesh.cube().scaled(200, 1, 0.5f),
          TestMesh.ball(2, 2, 60).scaled(1, 1, 200),
          TestMesh.ball(3, 2, 90).scaled(1, 1, 200).transformed(TURN));

  @Test
  void aMillionRaysAllHit() throws IOException {
    check(1, 1 << 16);
  }

  @Test
  @Tag("kernels")
  void noKernelLeaks() throws IOException {
    check(2, 1 << 11);
  }

  @Test
  void spatialSplitsCutTheLongTriangles() throws IOException {
    try (Bvh bvh = MESHES.getLast().bake(BuildOptions.defaults().withStrategy(Strategy.SBVH))) {
      assertTrue(bvh.info().tree().storedTriangles() > bvh.info().mesh().triangles());
    }
  }

  @Test
  void aTriangleWithNoAreaThatSealsAJunctionStillDoesAfterRounding() throws IOException {
    // A tetrahedron. Vertex 4 halves the edge from 0 to 1 for the faces on one side of it.
    double[] xyz = {
      -1.22, -0.72, -1.06, 0.74, 1.14, -0.76, 0.74, -1.08, 1.24, -0.88, 1.18, 0.9, -0.24, 0.21,
      -0.91
    };
    Mesh mesh = Mesh.of(xyz, new int[] {0, 4, 2, 4, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2, 0, 1, 4});
    Rays rays = Rays.allocate(1000);
    for (int i = 0; i < rays.size(); i++) {
      rays.set(i, TestRays.ray(Vec3.ZERO, point(xyz, 0).mix(point(xyz, 1), i / 999.0)));
    }
    try (Bvh bvh = Bvh.open(Baker.bake(mesh, BuildOptions.defaults()))) {
      assertAllHit(bvh.newQuery(), rays);
    }
  }

  @Test
  @Tag("kernels")
  void placedMeshesDoNotLeak() throws IOException {
    Transform transform =
        TURN.scale(-3, 0.2, 1).rotate(new double[] {0, 1, 1}, 2).translate(5e5, 4e6, 100);
    for (TestMesh mesh : MESHES) {
      try (Bvh bvh = mesh.bake()) {
        Scene scene = Scene.builder().add(bvh, transform).add(bvh, Transform.IDENTITY).build();
        double[] corners = TestMesh.apply(transform, mesh.corners());
        Vec3 centre = point(TestMesh.apply(transform, 0, 0, 0), 0);
        assertAllHit(scene.newQuery(), fromInside(corners, centre, 3, 1 << 11));
      }
    }
  }

  /** Traces 16 sets of rays: four meshes, two strategies, doubles and floats. */
  private static void check(long seed, int raysInASet) throws IOException {
    for (TestMesh mesh : MESHES) {
      for (Strategy strategy : List.of(Strategy.SAH, Strategy.SBVH)) {
        try (Bvh bvh = mesh.bake(BuildOptions.defaults().withStrategy(strategy))) {
          for (int set = 0; set < 2; set++) {
            Rays rays = fromInside(mesh.corners(), new Vec3(0, 0, 0), 100 * seed++, raysInASet);
            rays = set == 0 ? rays : TestRays.inFloats(rays, 6);
            assertAllHit(bvh.newQuery(), rays);
            new BruteForce(mesh, rays.slice(0, raysInASet / 8))
                .assertAgrees(bvh.newQuery(), strategy.name());
          }
        }
      }
    }
  }

  private static void assertAllHit(Query query, Rays rays) {
    Hits hits = new Hits();
    boolean[] blocked = new boolean[rays.size()];
    query.closestHits(rays, hits);
    query.anyHits(rays, blocked);
    Ray ray = new Ray();
    Hit hit = new Hit();
    for (int i = 0; i < rays.size(); i++) {
      assertTrue(query.closestHit(rays.get(i, ray), hit), ray::toString);
      assertEquals(Answer.of(hit), Answer.of(hits.get(i, hit)), ray::toString);
      assertTrue(blocked[i] && query.anyHit(ray), ray::toString);
    }
  }

  /** Every other run shares its origin and its edge. Origins lie from the centre to close by. */
  private static Rays fromInside(double[] corners, Vec3 centre, long seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    Rays rays = Rays.allocate(count);
    for (int i = 0; i < count; ) {
      int first = 3 * random.nextInt(corners.length / 9);
      int corner = random.nextInt(3);
      Vec3 start = point(corners, first + corner);
      Vec3 edge = point(corners, first + (corner + 1) % 3).minus(start);
      Vec3 other = point(corners, first + (corner + 2) % 3).minus(start);
      double along = random.nextInt(3) == 0 ? 0 : random.nextDouble();
      Vec3 surface =
          start
              .plus(edge.times(along))
              .plus(other.times((1 - along) * Math.pow(random.nextDouble(), 4)));
      Vec3 origin = surface.plus(centre.minus(surface).times(Math.pow(1e-3, random.nextDouble())));
      double step = (1 - along) * Math.pow(1e-6, random.nextDouble()) / TestRays.RUN;
      int run = i / TestRays.RUN % 2 == 0 ? 1 : TestRays.RUN;
      for (int k = 0; k < run; k++) {
        Vec3 target = start.plus(edge.times(along + k * step));
        rays.set(i++, TestRays.ray(origin, target.minus(origin)));
      }
    }
    return rays;
  }
}
