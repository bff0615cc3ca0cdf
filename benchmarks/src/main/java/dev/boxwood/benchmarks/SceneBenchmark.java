package dev.boxwood.benchmarks;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;

/** Moving instances beside building anew, and sight lines through a crowd that is masked out. */
public final class SceneBenchmark {
  private static final int WALKERS = 1000;
  private static final int TICKS = 10_000;
  private static final int CHECKS = 5;
  private static final int RAYS = 8192;
  private static final int LEVEL = 1;
  private static final int PLAYERS = 2;

  private SceneBenchmark() {}

  /** Takes the mesh of a walker, and those of some levels. */
  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      System.err.println("usage: benchmarks/scenes WALKER.obj [LEVEL.obj...]");
      System.exit(2);
    }
    Bvh.warmUp();
    try (Bvh body = bake(args[0])) {
      System.out.println(
          "| 1,000 instances | Tick | Build | Build / tick | Rays / fresh | Worst |");
      System.out.println("|---|---|---|---|---|---|");
      moving("Walk and turn", body, 0.04, 0, 0);
      moving("Walk and turn, among 4,000 that stand", body, 0.04, 0, 4000);
      moving("Run, and one in 1,000 jumps", body, 0.1, 0.001, 0);
      moving("All jump anywhere", body, 0, 1, 0);
      System.out.println("\n| Level | Crowd | No crowd | Batch | Each ray's own | Single |");
      System.out.println("|---|---|---|---|---|---|");
      for (String name : Arrays.asList(args).subList(1, args.length)) {
        try (Bvh level = bake(name)) {
          masked(Path.of(name).getFileName().toString(), level, body, 200);
          masked(Path.of(name).getFileName().toString(), level, body, 10_000);
        }
      }
    }
  }

  static Bvh bake(String name) throws IOException {
    return Bvh.open(Baker.bake(Mesh.read(Path.of(name)), BuildOptions.defaults()));
  }

  /** A tick's time is the mean over all ticks, so that it has its share of the rebuilds. */
  private static void moving(String label, Bvh body, double stride, double jumps, int standing) {
    Bounds field = new Bounds(0, 0, 0, 100, 1, 100);
    Crowd crowd = new Crowd(body, WALKERS, 2, field);
    Crowd still = new Crowd(body, standing, 1, field);
    Supplier<Scene> anew = () -> still.addTo(crowd.addTo(Scene.builder(), PLAYERS), LEVEL).build();
    Scene scene = anew.get();
    Rays rays = crowd.sightLines(RAYS);
    Hits hits = new Hits();
    Query moved = scene.newQuery();
    long spent = 0;
    double sum = 0;
    double worst = 0;
    for (int tick = -TICKS / 5; tick < TICKS; tick++) {
      crowd.step(stride, jumps);
      long nanos = Stopwatch.nanos(() -> crowd.move(scene));
      spent += tick < 0 ? 0 : nanos;
      if (tick >= 0 && (tick + 1) % (TICKS / CHECKS) == 0) {
        Query fresh = anew.get().newQuery();
        double[] times =
            Stopwatch.medians(
                () -> moved.closestHits(rays, hits), () -> fresh.closestHits(rays, hits));
        sum += times[0] / times[1];
        worst = Math.max(worst, times[0] / times[1]);
      }
    }
    double tick = (double) spent / TICKS;
    double build = Stopwatch.medians(() -> anew.get().newQuery())[0];
    System.out.printf(
        Locale.ROOT,
        "| %s | %.0f us | %.0f us | %.1f | %.2f | %.2f |%n",
        label,
        tick / 1e3,
        build / 1e3,
        build / tick,
        sum / CHECKS,
        worst);
  }

  private static void masked(String name, Bvh level, Bvh body, int players) {
    Crowd crowd = new Crowd(body, players, level.bounds().diagonal() / 20, level.bounds());
    Scene.Builder builder = Scene.builder().add(level, Transform.IDENTITY, LEVEL);
    Query alone = builder.build().newQuery();
    Scene crowded = crowd.addTo(builder, PLAYERS).build();
    Query masked = crowded.newQuery().layers(LEVEL);
    Query unmasked = crowded.newQuery();
    Rays rays = crowd.sightLines(RAYS);
    int[] layers = new int[RAYS];
    Arrays.fill(layers, LEVEL);
    Rays layered = rays.withLayers(layers);
    boolean[] blocked = new boolean[RAYS];
    double[] times =
        Stopwatch.medians(
            () -> alone.anyHits(rays, blocked),
            () -> masked.anyHits(rays, blocked),
            () -> unmasked.anyHits(layered, blocked),
            () -> oneByOne(alone, rays, blocked),
            () -> oneByOne(masked, rays, blocked));
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %.0f ns | %.2f | %.2f | %.2f |%n",
        name,
        players,
        times[0] / RAYS,
        times[1] / times[0],
        times[2] / times[0],
        times[4] / times[3]);
  }

  private static void oneByOne(Query query, Rays rays, boolean[] blocked) {
    Ray ray = new Ray();
    for (int i = 0; i < rays.size(); i++) {
      blocked[i] = query.anyHit(rays.get(i, ray));
    }
  }
}
