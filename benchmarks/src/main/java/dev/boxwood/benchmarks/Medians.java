package dev.boxwood.benchmarks;

import java.util.List;

/** The figure that stands for repeated timings of a new process. */
final class Medians {
  private Medians() {}

  static double of(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
