package dev.boxwood.benchmarks;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Traceable;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Boxwood through its public API. Files stay open and all kinds of query mix, as in a program. */
final class BoxwoodWorker extends Worker {
  private static final int BATCH = 4096;

  /** The far set is cut short after this long, so that a kernel which crawls on it still ends. */
  private static final long FAR_NANOS = 200_000_000;

  private final Map<String, Traceable> trees = new HashMap<>();
  private final Map<String, RaySet> sets = new HashMap<>();
  private final Hits hits = new Hits();
  private float[] answers = new float[0];
  private boolean any;

  public static void main(String[] arguments) throws IOException {
    Bvh.warmUp();
    new BoxwoodWorker().serve(arguments[0]);
  }

  @Override
  void load() {
    trees.clear();
    sets.clear();
  }

  @Override
  float[] answers() {
    return answers;
  }

  @Override
  double run(String action, String tree, String set) throws IOException {
    if (action.equals("build")) {
      return build(tree);
    }
    if (action.equals("open")) {
      long start = System.nanoTime();
      Bvh bvh = Bvh.open(folder.baked(tree));
      long nanos = System.nanoTime() - start;
      bvh.close();
      return (double) nanos;
    }
    Traceable target = open(tree);
    RaySet rows = rows(set);
    answers = new float[rows.rays.size()];
    any = set.equals("shadow");
    if (action.equals("threads")) {
      return onTwoThreads(target, rows.rays);
    }
    Query query = target.newQuery();
    long start = queryClock.getAsLong();
    int done = 0;
    for (int size = set.equals("far") ? 16 : answers.length; done < answers.length; size = done) {
      trace(action, query, rows, done, done + size);
      done += size;
      if (done < answers.length && queryClock.getAsLong() - start > FAR_NANOS) {
        answers = Arrays.copyOf(answers, done);
      }
    }
    return (double) (queryClock.getAsLong() - start) / done;
  }

  private Traceable open(String tree) throws IOException {
    Traceable target = trees.get(tree);
    if (target == null) {
      target =
          tree.equals("instanced")
              ? folder.scene((Bvh) open("default"))
              : Bvh.open(folder.baked(tree));
      trees.put(tree, target);
    }
    return target;
  }

  private RaySet rows(String set) throws IOException {
    RaySet read = sets.get(set);
    if (read == null) {
      read = new RaySet(folder, set);
      if (set.equals("spawned")) {
        // A spawned ray names the triangle that it leaves in one open file, so a stored one cannot.
        Survey.spawn(open("default"), folder, read.rays);
      }
      sets.put(set, read);
    }
    return read;
  }

  private double build(String tree) throws IOException {
    float[] positions = folder.floats("positions");
    int[] indices = folder.ints("indices");
    long start = System.nanoTime();
    Baker.bake(Mesh.of(positions, indices), Preparation.options(tree));
    return (double) (System.nanoTime() - start);
  }

  private double onTwoThreads(Traceable target, Rays rays) {
    AtomicInteger next = new AtomicInteger();
    long start = System.nanoTime();
    IntStream.range(0, 2)
        .parallel()
        .forEach(_ -> batches(target.newQuery(), rays, new Hits(), BATCH, next, answers.length));
    return (double) (System.nanoTime() - start) / answers.length;
  }

  private void trace(String action, Query query, RaySet rows, int from, int to) {
    switch (action) {
      case "batch" -> batches(query, rows.rays, hits, BATCH, new AtomicInteger(from), to);
      case "batch16" -> batches(query, rows.rays, hits, 16, new AtomicInteger(from), to);
      case "single" -> singles(query, rows, from, to);
      case "points" -> points(query, rows, from, to);
      default -> throw new IllegalArgumentException(action);
    }
  }

  private void batches(Query query, Rays rays, Hits found, int size, AtomicInteger next, int to) {
    boolean[] blocked = new boolean[size];
    for (int first; (first = next.getAndAdd(size)) < to; ) {
      Rays batch = rays.slice(first, Math.min(size, to - first));
      if (any) {
        query.anyHits(batch, blocked);
        keep(blocked, first, batch.size());
      } else {
        query.closestHits(batch, found);
        keep(found, first);
      }
    }
  }

  private void keep(boolean[] blocked, int first, int count) {
    for (int i = 0; i < count; i++) {
      answers[first + i] = Float.intBitsToFloat((blocked[i] ? 0 : 1) * 0x7f80_0000);
    }
  }

  private void keep(Hits found, int first) {
    for (int i = 0; i < found.size(); i++) {
      answers[first + i] = (float) found.t(i);
    }
  }

  private void singles(Query query, RaySet rows, int from, int to) {
    Ray ray = new Ray();
    Hit hit = new Hit();
    for (int i = from; i < to; i++) {
      rows.get(i, ray);
      if (any) {
        answers[i] = query.anyHit(ray) ? 0 : Float.POSITIVE_INFINITY;
      } else {
        query.closestHit(ray, hit);
        answers[i] = (float) hit.t();
      }
    }
  }

  private void points(Query query, RaySet rows, int from, int to) {
    Ray ray = new Ray();
    Hit hit = new Hit();
    for (int i = from; i < to; i++) {
      rows.get(i, ray);
      query.closestPoint(ray.originX(), ray.originY(), ray.originZ(), hit);
      answers[i] = (float) hit.t();
    }
  }
}
