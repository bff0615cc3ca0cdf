package dev.boxwood.benchmarks;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Traceable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Boxwood through its public API. Files stay open and all kinds of query mix, as in a program. */
final class BoxwoodWorker extends Worker {
  private static final int BATCH = 4096;

  private final Map<String, Traceable> trees = new HashMap<>();
  private float[] rows = new float[0];
  private float[] answers = new float[0];
  private boolean any;
  private String loaded = "";

  public static void main(String[] arguments) throws IOException {
    new BoxwoodWorker().serve();
  }

  @Override
  void load() throws IOException {
    loaded = "";
    Bvh best = Bvh.open(folder.baked("default"));
    trees.put("default", best);
    trees.put("sah", Bvh.open(folder.baked("sah")));
    trees.put("instanced", folder.scene(best));
  }

  @Override
  float[] answers() {
    return answers;
  }

  @Override
  long run(String action, String tree, String set) throws IOException {
    if (action.equals("build")) {
      return build(tree);
    }
    if (action.equals("open")) {
      long start = System.nanoTime();
      Bvh bvh = Bvh.open(folder.baked(tree));
      long nanos = System.nanoTime() - start;
      bvh.close();
      return nanos;
    }
    Traceable target = trees.get(tree);
    if (target == null) {
      throw new IllegalArgumentException(tree);
    }
    if (!set.equals(loaded)) {
      rows = folder.floats(set);
      answers = new float[rows.length / 8];
      loaded = set;
    }
    any = set.equals("shadow");
    AtomicInteger next = new AtomicInteger();
    long start = System.nanoTime();
    switch (action) {
      case "batch" -> batches(target.newQuery(), BATCH, next);
      case "batch16" -> batches(target.newQuery(), 16, next);
      case "threads" ->
          IntStream.range(0, 2).parallel().forEach(_ -> batches(target.newQuery(), BATCH, next));
      case "single" -> singles(target.newQuery());
      case "points" -> points(target.newQuery());
      default -> throw new IllegalArgumentException(action);
    }
    return System.nanoTime() - start;
  }

  private long build(String tree) throws IOException {
    float[] positions = folder.floats("positions");
    int[] indices = folder.ints("indices");
    long start = System.nanoTime();
    Baker.bake(Mesh.of(positions, indices), options(tree));
    return System.nanoTime() - start;
  }

  static BuildOptions options(String tree) {
    BuildOptions defaults = BuildOptions.defaults();
    return tree.equals("sah") ? defaults.withStrategy(Strategy.SAH) : defaults;
  }

  private void batches(Query query, int size, AtomicInteger next) {
    Rays rays = Rays.of(rows, 8);
    Hits hits = new Hits();
    boolean[] blocked = new boolean[size];
    for (int first; (first = next.getAndAdd(size)) < answers.length; ) {
      Rays batch = rays.slice(first, Math.min(size, answers.length - first));
      if (any) {
        query.anyHits(batch, blocked);
        keep(blocked, first, batch.size());
      } else {
        query.closestHits(batch, hits);
        keep(hits, first);
      }
    }
  }

  private void keep(boolean[] blocked, int first, int count) {
    for (int i = 0; i < count; i++) {
      answers[first + i] = Float.intBitsToFloat((blocked[i] ? 0 : 1) * 0x7f80_0000);
    }
  }

  private void keep(Hits hits, int first) {
    for (int i = 0; i < hits.size(); i++) {
      answers[first + i] = (float) hits.t(i);
    }
  }

  private void singles(Query query) {
    Ray ray = new Ray();
    Hit hit = new Hit();
    for (int i = 0; i < answers.length; i++) {
      int at = 8 * i;
      ray.set(rows[at], rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4], rows[at + 5])
          .interval(rows[at + 6], rows[at + 7]);
      if (any) {
        answers[i] = query.anyHit(ray) ? 0 : Float.POSITIVE_INFINITY;
      } else {
        query.closestHit(ray, hit);
        answers[i] = (float) hit.t();
      }
    }
  }

  private void points(Query query) {
    Hit hit = new Hit();
    for (int i = 0; i < answers.length; i++) {
      query.closestPoint(rows[8 * i], rows[8 * i + 1], rows[8 * i + 2], hit);
      answers[i] = (float) hit.t();
    }
  }
}
