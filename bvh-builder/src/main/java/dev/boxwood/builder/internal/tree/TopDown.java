package dev.boxwood.builder.internal.tree;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.Arrays;
import java.util.List;

/** The one top-down loop. It owns the leaves, the stop rules, the fallback split and the depth. */
public final class TopDown {
  private static final int TASK_RECORDS = 512;

  private final Job job;
  private final Splitter splitter;
  private final int total;
  private double finished;

  private TopDown(Job job, Splitter splitter, int total) {
    this.job = job;
    this.splitter = splitter;
    this.total = total;
  }

  public static Node build(Job job, Range all, Splitter splitter) {
    return new TopDown(job, splitter, all.size()).buildInTasks(all, 0, all.size());
  }

  /** Builds a large subtree, which is {@code share} of the total that progress counts up to. */
  private Node buildInTasks(Range range, int height, double share) {
    if (range.size() < TASK_RECORDS) {
      Node subtree = build(range, height);
      report(share);
      return subtree;
    }
    List<Range> parts = divide(range, height);
    if (parts.isEmpty()) {
      report(share);
      return Node.leaf(range.box(), range.items());
    }
    Node[] children = new Node[parts.size()];
    int below = height + Node.heightOf(children.length);
    double each = share / parts.stream().mapToLong(Range::size).sum();
    Parallel.forEach(
        children.length,
        i -> children[i] = buildInTasks(parts.get(i), below, each * parts.get(i).size()));
    return Node.parentOf(Arrays.asList(children));
  }

  private Node build(Range range, int height) {
    List<Range> parts = divide(range, height);
    if (parts.isEmpty()) {
      return Node.leaf(range.box(), range.items());
    }
    Node[] children = new Node[parts.size()];
    for (int i = 0; i < children.length; i++) {
      children[i] = build(parts.get(i), height + Node.heightOf(children.length));
    }
    return Node.parentOf(Arrays.asList(children));
  }

  /** Returns the children of a node that has {@code height} binary nodes above it, if any. */
  private List<Range> divide(Range range, int height) {
    Pool.checkStopped();
    if (range.size() == 1 || job.stop().forceLeaf(range::box, range.depth)) {
      return List.of();
    }
    boolean fits = !hasMoreTrianglesThan(range, job.stop().leafSize());
    // Near the limit only halving is sure to reach small leaves in time.
    boolean hasRoom =
        height + Node.heightOf(NodeLayout.WIDTH) + Node.heightOf(range.size())
            <= NodeLayout.MAX_DEPTH;
    List<Range> parts =
        !hasRoom ? List.of() : fits ? splitter.splitLeaf(range) : splitter.split(range);
    if (parts.size() < 2) {
      parts = fits ? List.of() : range.halve();
    }
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).depth = range.depth + 1;
    }
    return parts;
  }

  private synchronized void report(double share) {
    finished += share;
    job.progress().report("Building", Math.round(finished), total);
  }

  private static boolean hasMoreTrianglesThan(Range range, int limit) {
    int count = range.size();
    for (int at = range.begin; at < range.end && count <= limit; at += PackedBoxes.STRIDE) {
      count += Pairs.isPair(range.records[at + Range.ITEM]) ? 1 : 0;
    }
    return count > limit;
  }
}
