package dev.boxwood.builder.internal.strategy;

import dev.boxwood.builder.SplitRule;
import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.TopDown;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;

/** Runs a user's {@link SplitRule} in the top-down loop. */
public final class UserRule {
  private UserRule() {}

  public static Node build(Job job, SplitRule rule) {
    double[] origin = job.pairs().mesh.origin;
    return TopDown.build(
        job, job.triangles(), range -> split(range, rule.split(new View(range, origin))));
  }

  private static List<Range> split(Range range, IntPredicate goesFirst) {
    // All answers come before any record moves, so the rule may look at any triangle at any time.
    long[] first = new long[Math.ceilDiv(range.size(), Long.SIZE)];
    for (int i = 0; i < range.size(); i++) {
      Pool.checkStopped();
      first[i / Long.SIZE] |= (goesFirst.test(i) ? 1L : 0L) << (i % Long.SIZE);
    }
    return range.partition(first);
  }

  private static final class View implements SplitRule.Node {
    private final Range range;
    private final double[] origin;

    View(Range range, double[] origin) {
      this.range = range;
      this.origin = origin;
    }

    @Override
    public int size() {
      return range.size();
    }

    @Override
    public int depth() {
      return range.depth;
    }

    @Override
    public int triangle(int index) {
      return Pairs.triangle(word(index, Range.ITEM));
    }

    @Override
    public double min(int axis) {
      return origin[axis] + range.box().min(axis);
    }

    @Override
    public double min(int index, int axis) {
      return origin[axis] + PackedBoxes.unpack(word(index, axis));
    }

    @Override
    public double max(int axis) {
      return origin[axis] + range.box().max(axis);
    }

    @Override
    public double max(int index, int axis) {
      return origin[axis] + PackedBoxes.unpack(word(index, PackedBoxes.HIGH + axis));
    }

    private int word(int index, int word) {
      return range.records[range.at(Objects.checkIndex(index, size())) + word];
    }
  }
}
