package dev.boxwood.builder.internal.tree;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The one bottom-up loop: rounds that each join clusters into groups, until one is left. It owns
 * the leaves, the stop rules, the fallback round and the depth.
 */
public final class BottomUp {
  private static final int SPAN = 4096;

  /** A round must remove one cluster in this many, or the whole could take quadratic time. */
  private static final int SLOWEST_ROUND = 64;

  private final Job job;
  private final int groupSize;

  public BottomUp(Job job, int groupSize) {
    this.job = job;
    this.groupSize = groupSize;
  }

  /**
   * Builds a tree over records.
   *
   * @param round joins some of the clusters that it is given, and keeps their order
   */
  public Node build(Range all, UnaryOperator<Node[]> round) {
    Node[] clusters = singles(all);
    boolean stalled = false;
    for (int height = 0; clusters.length > 1; ) {
      height += Node.heightOf(groupSize);
      int before = clusters.length;
      boolean hasRoom = height + heightInOrder(before) <= NodeLayout.MAX_DEPTH;
      clusters = hasRoom && !stalled ? round.apply(clusters) : joinInOrder(clusters);
      stalled = before - clusters.length <= (before - 1) / SLOWEST_ROUND;
      job.progress().report("Building", all.size() - clusters.length + 1, all.size());
    }
    return job.stop().prune(clusters[0]);
  }

  /** Joins one or more clusters: into one leaf if they fit, else under a new node. */
  public Node join(List<Node> group) {
    long triangles = 0;
    boolean leaves = true;
    for (Node cluster : group) {
      triangles += cluster.triangles();
      leaves &= cluster.isLeaf();
    }
    return leaves && triangles <= job.stop().leafSize() ? Node.merge(group) : Node.parentOf(group);
  }

  /** A round that joins each run of clusters, as they come. */
  public Node[] joinInOrder(Node[] clusters) {
    List<Node> all = Arrays.asList(clusters);
    Node[] groups = new Node[Math.ceilDiv(clusters.length, groupSize)];
    Parallel.forBlocks(
        clusters.length,
        groupSize,
        (group, from, to) -> groups[group] = join(all.subList(from, to)));
    return groups;
  }

  private int heightInOrder(int clusters) {
    return clusters == 1
        ? 0
        : Node.heightOf(groupSize) + heightInOrder(Math.ceilDiv(clusters, groupSize));
  }

  private static Node[] singles(Range all) {
    Node[] leaves = new Node[all.size()];
    Parallel.forBlocks(
        leaves.length,
        SPAN,
        (span, begin, end) -> {
          Box box = new Box();
          for (int i = begin; i < end; i++) {
            PackedBoxes.read(all.records, all.at(i), box);
            leaves[i] = Node.leaf(box, new int[] {all.records[all.at(i) + Range.ITEM]});
          }
        });
    return leaves;
  }
}
