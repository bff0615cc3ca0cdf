package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.List;
import java.util.function.Function;

/** Splits in the middle of the longest side. */
public final class Median {
  private Median() {}

  public static Node build(Job job) {
    return TopDown.build(job, job.triangles(), Median::split);
  }

  private static List<Range> split(Range range) {
    return inSpace(range, box -> range.partition(box.longestAxis(), box.center(box.longestAxis())));
  }

  /**
   * Splits by a range's box. One large triangle can leave all the centres in one part of that, and
   * then the box around the centres serves instead.
   */
  static List<Range> inSpace(Range range, Function<Box, List<Range>> split) {
    List<Range> parts = split.apply(range.box());
    return parts.size() > 1 ? parts : split.apply(range.centers());
  }
}
