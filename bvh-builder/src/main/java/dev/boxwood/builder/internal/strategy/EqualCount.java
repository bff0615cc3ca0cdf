package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.runtime.internal.sah.Range;

/** Splits at the median triangle, on the axis where the centres spread most. */
public final class EqualCount {
  private EqualCount() {}

  public static Node build(Job job) {
    return TopDown.build(job, job.triangles(), Range::halve);
  }
}
