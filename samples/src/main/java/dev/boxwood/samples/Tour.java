package dev.boxwood.samples;

import dev.boxwood.builder.BakeResult;
import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Points;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The code of docs/api.md, on the sample room and on a tetrahedron. */
public final class Tour {
  private Tour() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("usage: Tour samples/meshes/room.obj room.bvhpb");
      System.exit(2);
    }
    Path file = Path.of(args[1]);
    bakeFile(Path.of(args[0]), file);
    firstRay(file);
    try (Bvh room = Bvh.open(file);
        Bvh tetrahedron = bakeArrays()) {
      batch(room.newQuery());
      threads(room);
      shade(room);
      choose(room.newQuery());
      points(tetrahedron.newQuery());
      pointsInASegment(tetrahedron.newQuery());
      overlap(tetrahedron.newQuery());
      scene(tetrahedron);
    }
  }

  private static void bakeFile(Path obj, Path file) throws IOException {
    BakeResult result = Baker.bake(obj, file);
    result.warnings().forEach(System.err::println);
  }

  private static Bvh bakeArrays() throws IOException {
    float[] xyz = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
    int[] triangles = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    BuildOptions options = BuildOptions.defaults().withStrategy(Strategy.SAH);
    Bvh tetrahedron = Bvh.open(Baker.bake(Mesh.of(xyz, triangles), options));
    return tetrahedron;
  }

  private static void firstRay(Path file) throws IOException {
    try (Bvh bvh = Bvh.open(file)) {
      Query query = bvh.newQuery();
      Hit hit = new Hit();
      if (query.closestHit(new Ray().set(0.2, 2, 3, 0, -1, 0), hit)) {
        System.out.println("t = " + hit.t()); // t = 2.0
      }
    }
  }

  private static void batch(Query query) {
    float[] rows = {
      0.2f, 2, 3, 0, -1, 0, // origin and direction
      0.2f, 2, 3, 0, 1, 0
    };
    Hits hits = new Hits();
    query.closestHits(Rays.of(rows, 6), hits);
    System.out.println(hits.t(0) + " down, " + hits.t(1) + " up"); // 2.0 down, 0.75 up
  }

  private static void threads(Bvh bvh) {
    Rays rays = Rays.allocate(4099);
    for (int i = 0; i < rays.size(); i++) {
      rays.set(i, new Ray().set(0, 2, 3, Math.cos(i), -1, Math.sin(i) - 1));
    }
    Hits hits = new Hits();
    bvh.newQuery().threads(4).closestHits(rays, hits);
    float[] depths = new float[hits.size()];
    hits.copy(Hits.Column.T, depths);
    System.out.println(depths.length + " depths"); // 4099 depths
  }

  private static void shade(Bvh bvh) {
    Query query = bvh.newQuery();
    Ray ray = new Ray();
    Hit hit = new Hit();
    query.closestHit(ray.set(0.2, 2, 3, 0, 1, 0), hit);
    String material = hit.material() < 0 ? "none" : bvh.materials().get(hit.material()).name();
    System.out.println(material + ", " + hit.facingNormalY()); // plaster, -1.0

    boolean shadowed = query.anyHit(hit.spawnTo(0, 1, 3, ray));
    System.out.println("shadowed: " + shadowed); // shadowed: false
  }

  private static void choose(Query query) {
    query.cull(Cull.BACK);
    query.mask(Mask.objects("ceiling", "lamp").inverted());
    query.filter((_, hit) -> hit.face() != 17);
    Hits hits = new Hits();
    int count = query.allHits(new Ray().set(0.2, 9, 3, 0, -1, 0), hits);
    System.out.println(count + " hit, at " + hits.t(0)); // 1 hit, at 9.0
  }

  private static void points(Query query) {
    Hit nearest = new Hit();
    query.closestPoint(3, 0, 0, nearest);
    System.out.println(nearest.t() + " from x = " + nearest.x()); // 2.0 from x = 1.0
    System.out.println(query.signedDistance(0.125, 0.25, 0.25)); // -0.125
  }

  private static void pointsInASegment(Query query) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment xyz = arena.allocateFrom(ValueLayout.JAVA_FLOAT, 3, 0, 0, 0, 0, -1);
      double[] distances = new double[2];
      query.signedDistances(Points.of(xyz, ValueLayout.JAVA_FLOAT), distances);
      System.out.println(Arrays.toString(distances)); // [2.0, 1.0]
    }
  }

  private static void overlap(Query query) {
    Set<Integer> faces = new HashSet<>();
    query.forEachOverlap(new Region().sphere(0, 0, 0, 0.1), triangle -> faces.add(triangle.face()));
    System.out.println(faces.size() + " faces"); // 3 faces
  }

  private static void scene(Bvh tetrahedron) {
    Scene.Builder builder = Scene.builder();
    for (int i = 0; i < 1000; i++) {
      builder.add(tetrahedron, Transform.IDENTITY.scale(2, 2, 2).translate(10 * i, 0, 0));
    }
    Query query = builder.build().newQuery();
    Hit hit = new Hit();
    query.closestHit(new Ray().set(420.5, 0.5, 9, 0, 0, -1), hit);
    System.out.println("instance " + hit.instance() + " at " + hit.t()); // instance 42 at 8.0
  }
}
