package dev.boxwood.builder.internal.tree;

import dev.boxwood.runtime.internal.sah.Range;
import java.util.List;

/** What a top-down strategy adds to the {@link TopDown} loop. Called from many threads. */
public interface Splitter {
  /**
   * Divides two or more records, which are more than a leaf may hold, into at most eight parts that
   * are not empty. Returning fewer than two declines, and the loop halves the range by count.
   */
  List<Range> split(Range range);

  /** Like {@link #split} for records that fit a leaf, which they become if this declines. */
  default List<Range> splitLeaf(Range range) {
    return List.of();
  }
}
