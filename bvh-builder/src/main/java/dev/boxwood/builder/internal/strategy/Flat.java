package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.runtime.internal.sah.Range;

/** One leaf with every triangle. */
public final class Flat {
  private Flat() {}

  public static Node build(Job job) {
    Range all = job.triangles();
    return Node.leaf(all.box(), all.items());
  }
}
