package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.List;
import java.util.SplittableRandom;

/** Splits in the middle of a random side. */
public final class RandomAxis {
  private RandomAxis() {}

  public static Node build(Job job, long seed) {
    long stream = new SplittableRandom(seed).nextLong();
    return TopDown.build(job, job.triangles(), range -> split(range, stream));
  }

  private static List<Range> split(Range range, long stream) {
    // Drawn from the node's place, not from a shared generator whose order the threads would
    // decide.
    int first = new SplittableRandom(stream ^ ((long) range.begin << 32 | range.end)).nextInt(3);
    List<Range> parts = List.of();
    for (int turn = 0; turn < 3 && parts.size() < 2; turn++) {
      int axis = (first + turn) % 3;
      parts = Median.inSpace(range, box -> range.partition(axis, box.center(axis)));
    }
    return parts;
  }
}
