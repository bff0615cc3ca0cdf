package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.internal.tree.BottomUp;
import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.SplittableRandom;

/** Shuffles the triangles and joins them as they come. */
public final class RandomGroups {
  private RandomGroups() {}

  public static Node build(Job job, int groupSize, long seed) {
    Range all = job.triangles();
    SplittableRandom random = new SplittableRandom(seed);
    for (int i = all.size() - 1; i > 0; i--) {
      Pool.checkStopped();
      all.swap(all.at(i), all.at(random.nextInt(i + 1)));
    }
    BottomUp loop = new BottomUp(job, groupSize);
    return loop.build(all, loop::joinInOrder);
  }
}
