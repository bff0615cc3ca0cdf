package dev.boxwood.builder.internal.compare;

import dev.boxwood.runtime.Bvh;

/** The timings of one workload on one tree. */
final class Trial {
  private static final int GROWTH = 4;
  private static final int OVER_FIXED_COST = 10;

  final Samples nanosPerItem = new Samples();
  private final Workload workload;
  private final Bvh tree;
  private final long sliceNanos;
  private int items;

  Trial(Workload workload, Bvh tree, long sliceNanos) {
    this.workload = workload;
    this.tree = tree;
    this.sliceNanos = sliceNanos;
    items = Math.min(GROWTH, workload.size());
  }

  int items() {
    return items;
  }

  boolean isSampled() {
    return items < workload.size();
  }

  /**
   * Grows the sample until it is the whole work, or else fills about a slice of time and dwarfs
   * what a job costs however small it is.
   */
  void calibrate() {
    Runnable least = workload.job(tree, 1);
    long enough = Math.max(sliceNanos / 2, OVER_FIXED_COST * Math.min(nanos(least), nanos(least)));
    while (nanos(workload.job(tree, items)) < enough && isSampled()) {
      items = (int) Math.min((long) items * GROWTH, workload.size());
    }
  }

  /** Takes one measurement. Work that is over too soon to time well is repeated. */
  void measure() {
    Runnable job = workload.job(tree, items);
    long passes = 0;
    long spent = 0;
    do {
      spent += nanos(job);
      passes++;
    } while (spent <= sliceNanos / 4);
    nanosPerItem.add((double) spent / passes / items);
  }

  private static long nanos(Runnable job) {
    long start = System.nanoTime();
    job.run();
    return System.nanoTime() - start;
  }
}
