package dev.boxwood.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times jobs by this thread's CPU time, in turns, so that they meet the same machine. */
final class Stopwatch {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int ROUNDS = 7;
  private static final long ROUND_NANOS = 20_000_000;

  private Stopwatch() {}

  static long nanos(Runnable job) {
    long start = THREADS.getCurrentThreadCpuTime();
    job.run();
    return THREADS.getCurrentThreadCpuTime() - start;
  }

  /** Returns each job's median nanoseconds, after as many rounds again to warm it. */
  static double[] medians(Runnable... jobs) {
    List<List<Double>> times = Stream.of(jobs).<List<Double>>map(_ -> new ArrayList<>()).toList();
    for (int round = -ROUNDS; round < ROUNDS; round++) {
      for (int job = 0; job < jobs.length; job++) {
        long spent = 0;
        int runs = 0;
        for (; spent < ROUND_NANOS; runs++) {
          spent += nanos(jobs[job]);
        }
        if (round >= 0) {
          times.get(job).add((double) spent / runs);
        }
      }
    }
    return times.stream().mapToDouble(Medians::of).toArray();
  }
}
