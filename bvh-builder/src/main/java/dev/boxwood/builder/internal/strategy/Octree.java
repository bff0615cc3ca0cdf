package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.ArrayList;
import java.util.List;

/** Splits in the middle of all three sides. Empty octants get no child. */
public final class Octree {
  private Octree() {}

  public static Node build(Job job) {
    return TopDown.build(
        job, job.triangles(), range -> Median.inSpace(range, box -> octants(range, box)));
  }

  private static List<Range> octants(Range range, Box box) {
    List<Range> parts = List.of(range);
    for (int axis = 0; axis < 3; axis++) {
      List<Range> halves = new ArrayList<>();
      for (Range part : parts) {
        halves.addAll(part.partition(axis, box.center(axis)));
      }
      parts = halves;
    }
    return parts;
  }
}
