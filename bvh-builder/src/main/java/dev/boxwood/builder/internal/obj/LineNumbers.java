package dev.boxwood.builder.internal.obj;

import java.util.ArrayList;
import java.util.List;

/** The line of each of a file's vertices, or faces, for a fault that shows only at the end. */
final class LineNumbers {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Stretch(long firstLine, int[] offsets) {}

  private final List<Stretch> stretches = new ArrayList<>();
  private int count;

  /** Adds the next items, whose lines are given as offsets from one line. Keeps the array. */
  void add(long firstLine, int[] offsets) {
    stretches.add(new Stretch(firstLine, offsets));
    count += offsets.length;
  }

  int count() {
    return count;
  }

  long of(int item) {
    int at = item;
    for (Stretch stretch : stretches) {
      if (at < stretch.offsets().length) {
        return stretch.firstLine() + stretch.offsets()[at];
      }
      at -= stretch.offsets().length;
    }
    throw new IndexOutOfBoundsException(item);
  }
}
