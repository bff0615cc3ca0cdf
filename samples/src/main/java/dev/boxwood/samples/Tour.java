package dev.boxwood.samples;

import dev.boxwood.builder.BakeResult;
import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Collision;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Exposure;
import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Points;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Region;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Shape;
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
      moving(tetrahedron);
      layers(tetrahedron);
      sweep(room.newQuery());
      collide(tetrahedron);
      exposure(room);
      grid(tetrahedron);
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

  private static void moving(Bvh tetrahedron) {
    Scene scene = new Scene();
    int door = scene.add(tetrahedron, Transform.IDENTITY);
    scene.commit();
    Query query = scene.newQuery();
    Ray down = new Ray().set(5.25, 0.25, 9, 0, 0, -1);

    scene.moveTo(door, 5, 0, 0);
    System.out.println(query.anyHit(down)); // false
    scene.commit();
    System.out.println(query.anyHit(down)); // true
  }

  private static void layers(Bvh tetrahedron) {
    int red = 2;
    int blue = 4;
    Scene scene = new Scene();
    int shooter = scene.add(tetrahedron, Transform.IDENTITY, red);
    scene.add(tetrahedron, Transform.IDENTITY.translate(5, 0, 0), red);
    scene.add(tetrahedron, Transform.IDENTITY.translate(9, 0, 0), blue);
    scene.commit();

    Hit hit = new Hit();
    Ray shot = new Ray().set(0.1, 0.1, 0.1, 1, 0, 0);
    scene.newQuery().ignore(shooter).closestHit(shot, hit);
    System.out.println("instance " + hit.instance()); // instance 1
    scene.newQuery().layers(blue).closestHit(shot, hit);
    System.out.println("instance " + hit.instance()); // instance 2
  }

  private static void sweep(Query query) {
    Shape player = new Shape().capsule(0, 0.6, 0, 0.3); // half of the axis, and the radius
    Contact contact = new Contact();
    query.sweep(player, new Ray().between(0.2, 1.5, 3, 0.2, 0, 3), contact);
    System.out.println("stands at y = " + (float) contact.stopY()); // stands at y = 0.9
  }

  private static void collide(Bvh tetrahedron) {
    Scene placed = Scene.builder().add(tetrahedron, Transform.IDENTITY.translate(3, 0, 0)).build();
    Collision collision = new Collision(tetrahedron.newQuery(), placed.newQuery());
    Hit a = new Hit();
    Hit b = new Hit();
    System.out.println(collision.distance(a, b) + " from x = " + a.x()); // 2.0 from x = 1.0

    placed.moveTo(0, 0.8, 0.05, -0.05);
    placed.commit();
    Set<String> pairs = new HashSet<>();
    collision.forEachPair((one, other) -> pairs.add(one.face() + " and " + other.face()));
    System.out.println(collision.touches() + ", " + pairs.size() + " pairs"); // true, 4 pairs
  }

  private static void exposure(Bvh bvh) {
    double[] directions = {0, 1, 0, 1.5, 0, -1, 0, 0.5}; // dx, dy, dz and a weight
    double[] sums = new double[2];
    new Exposure(bvh.newQuery(), directions, 4).points(new double[] {0, 9, 3, 0, 1, 3}, sums);
    System.out.println(Arrays.toString(sums)); // [1.5, 0.0]
  }

  private static void grid(Bvh tetrahedron) {
    Grid grid = Grid.around(tetrahedron.bounds(), 12);
    float[] field = new float[(int) grid.size()];
    tetrahedron.newQuery().sample(grid, Grid.Value.SIGNED_DISTANCE, field);
    System.out.println(field[(2 * grid.countY() + 2) * grid.countZ() + 2]); // -0.15
  }
}
