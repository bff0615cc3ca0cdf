package dev.boxwood.runtime.internal.inside;

import java.util.Arrays;

/** For each of some evenly spaced points of a ray, the sum of the crossings that lie ahead. */
final class Tally {
  /** What lies between each point and the next, and at the end all that is beyond the last. */
  private int[] between = new int[1];

  private int count;
  private double spacing;

  void start(int count, double spacing) {
    this.count = count;
    this.spacing = spacing;
    if (between.length < count) {
      between = new int[count];
    }
    Arrays.fill(between, 0, count, 0);
  }

  void add(double t, int weight) {
    between[Math.clamp((long) Math.ceil(t / spacing) - 1, 0, count - 1)] += weight;
  }

  /** Returns the sums, which hold until the next start. */
  int[] finish() {
    for (int i = count - 2; i >= 0; i--) {
      between[i] += between[i + 1];
    }
    return between;
  }
}
