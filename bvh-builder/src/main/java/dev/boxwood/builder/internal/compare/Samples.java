package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.ComparisonReport.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Repeated measurements of one quantity, in the order of the rounds. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
  }

  int count() {
    return values.size();
  }

  double get(int round) {
    return values.get(round);
  }

  Spread spread(DoubleUnaryOperator unit) {
    double[] sorted = values.stream().mapToDouble(unit::applyAsDouble).sorted().toArray();
    int last = sorted.length - 1;
    int trimmed = sorted.length >= 5 ? 1 : 0;
    double median = (sorted[last / 2] + sorted[(last + 1) / 2]) / 2;
    return new Spread(median, sorted[trimmed], sorted[last - trimmed]);
  }
}
