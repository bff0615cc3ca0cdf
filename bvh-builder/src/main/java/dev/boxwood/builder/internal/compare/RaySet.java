package dev.boxwood.builder.internal.compare;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.TestCounts;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Rays that are traced as one batch. */
final class RaySet implements Workload {
  record MeanTests(double boxes, double triangles) {}

  /** The batch queries find coherence in runs of this many rays, so a sample keeps them whole. */
  private static final int RUN = 64;

  final String name;
  private final Rays rays;
  private final boolean anyHit;
  private final Map<Integer, Rays> samples = new HashMap<>();
  private final Hits hits = new Hits();
  private final boolean[] blocked;

  RaySet(String name, Rays rays, boolean anyHit) {
    this.name = name;
    this.rays = rays;
    this.anyHit = anyHit;
    blocked = new boolean[anyHit ? rays.size() : 0];
    samples.put(rays.size(), rays);
  }

  @Override
  public int size() {
    return rays.size();
  }

  @Override
  public Runnable job(Bvh tree, int items) {
    Query query = tree.newQuery();
    Rays sample = sample(items);
    return anyHit ? () -> query.anyHits(sample, blocked) : () -> query.closestHits(sample, hits);
  }

  /** Returns for each ray of a sample the triangle hit (0 for an any-hit set), or -1. */
  int[] answers(Bvh tree, int items) {
    job(tree, items).run();
    int[] answers = new int[items];
    Arrays.setAll(answers, i -> anyHit ? (blocked[i] ? 0 : -1) : hits.triangle(i));
    return answers;
  }

  /** Counts with the runtime's counting query, which the timed jobs never use. */
  MeanTests countTests(Bvh tree, int items) {
    Query query = tree.newQuery();
    TestCounts counts = new TestCounts();
    Ray ray = new Ray();
    double boxes = 0;
    double triangles = 0;
    for (int i = 0; i < items; i++) {
      query.countTests(rays.get(position(i, items), ray), counts);
      boxes += counts.boxes();
      triangles += counts.triangles();
    }
    return new MeanTests(boxes / items, triangles / items);
  }

  /** Returns where a sample's ray lies in the whole set. A small sample takes shorter runs. */
  int position(int index, int items) {
    if (items == size()) {
      return index;
    }
    int run = Math.clamp(items / RUN, 1, RUN);
    int runs = items / run;
    int available = size() / run;
    int stratum = index / run;
    long first = (long) stratum * available / runs;
    long width = (stratum + 1L) * available / runs - first;
    // A fixed stride would pick the same column of every row of a picture.
    return (int) (first + Math.floorMod((stratum * 0x9e3779b9L) >> 8, width)) * run + index % run;
  }

  private Rays sample(int items) {
    return samples.computeIfAbsent(
        items,
        _ -> {
          Rays sample = Rays.allocate(items);
          Ray ray = new Ray();
          for (int i = 0; i < items; i++) {
            sample.set(i, rays.get(position(i, items), ray));
          }
          return sample;
        });
  }
}
