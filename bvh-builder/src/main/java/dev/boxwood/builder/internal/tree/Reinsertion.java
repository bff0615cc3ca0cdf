package dev.boxwood.builder.internal.tree;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves subtrees to where they add the least {@link Traffic} (Bittner, Hapala and Havran, 2013),
 * with the search of Meister and Bittner (2018), which needs no removal first and so runs in
 * parallel.
 *
 * <p>A round searches for all large nodes at once. Those that would gain are then searched for
 * again and moved one by one, so no move is stale and the result does not depend on the threads.
 */
public final class Reinsertion {
  private static final int MAX_ROUNDS = 6;
  private static final int SPAN = 128;

  /** A round that removes less than this share of the nodes' traffic is the last. */
  private static final double LEAST_ROUND_GAIN = 0.01;

  /** A move must remove this share of its parent's traffic, so rounding alone moves nothing. */
  private static final double LEAST_MOVE_GAIN = 0.01;

  /** Bounds one search among boxes that all overlap, where nothing else would prune it. */
  private static final int MAX_VISITS = 512;

  /**
   * The children of a node smaller than this many full blocks of mean triangles are not worth a
   * search.
   */
  private static final int LEAST_BLOCKS = 2;

  private final int maxDepth;
  private final Traffic traffic;
  private final double leastArea;
  private final List<Node> movable = new ArrayList<>();
  private Node root;

  private Reinsertion(Node root, Job job) {
    this.root = root;
    maxDepth = job.stop().maxDepth();
    traffic = Traffic.in(root, job);
    leastArea = LEAST_BLOCKS * 2 * job.blockLanes() * job.meanTriangleArea();
  }

  /** Returns the new root. The leaves stay as they are, and no limit on depth is broken. */
  public static Node optimize(Node root, Job job) {
    Reinsertion tree = new Reinsertion(root, job);
    double total = tree.collect(root);
    for (int round = 0; round < MAX_ROUNDS; round++) {
      job.progress().report("Optimizing", round, MAX_ROUNDS);
      double gain = tree.round();
      total -= gain;
      if (gain <= LEAST_ROUND_GAIN * total) {
        break;
      }
    }
    job.progress().report("Optimizing", MAX_ROUNDS, MAX_ROUNDS);
    return tree.root;
  }

  /** Lists what may move, frees n-way nodes to be widened anew, and sums the inner traffic. */
  private double collect(Node node) {
    if (node.parent != null && node.parent.area() >= leastArea) {
      movable.add(node);
    }
    node.rigid = false;
    return node.isLeaf() ? 0 : traffic.of(node) + collect(node.left) + collect(node.right);
  }

  private double round() {
    boolean[] promising = new boolean[movable.size()];
    Parallel.forBlocks(
        movable.size(),
        SPAN,
        (span, begin, end) -> {
          Search search = new Search();
          for (int i = begin; i < end; i++) {
            promising[i] = search.findPlace(movable.get(i)) != null;
          }
        });
    Search search = new Search();
    double gain = 0;
    for (int i = 0; i < promising.length; i++) {
      Pool.checkStopped();
      Node node = movable.get(i);
      Node place = promising[i] ? search.findPlace(node) : null;
      if (place != null && node.parent != null && hasRoom(node, place)) {
        move(node, node.parent, place);
        gain += search.bestGain;
      }
    }
    return gain;
  }

  private boolean hasRoom(Node node, Node place) {
    int height = 1 + Math.max(node.height, place.height);
    int levels = 1 + Math.max(node.levels, place.levels);
    for (Node above = place.parent; above != null; above = above.parent) {
      height++;
      levels += above.ownLevels();
    }
    return height <= NodeLayout.MAX_DEPTH && levels <= maxDepth;
  }

  /** Takes a node and its parent out, and puts the parent back above the node and a place. */
  private void move(Node node, Node parent, Node place) {
    Node sibling = sibling(node, parent);
    sibling.joint &= parent.joint;
    if (!sibling.isLeaf()) {
      sibling.refit();
    }
    replace(parent, parent.parent, sibling);
    Node above = place.parent;
    parent.joint = false;
    parent.adopt(place, node);
    replace(place, above, parent);
  }

  private void replace(Node child, @Nullable Node parent, Node successor) {
    successor.parent = parent;
    if (parent == null) {
      root = successor;
    } else if (parent.left.equals(child)) {
      parent.left = successor;
    } else {
      parent.right = successor;
    }
    for (Node above = parent; above != null; above = above.parent) {
      above.refit();
    }
  }

  private static Node sibling(Node node, Node parent) {
    return parent.left.equals(node) ? parent.right : parent.left;
  }

  /** Branch and bound over the subtrees that hang off the path from a node to the root. */
  private final class Search {
    private final Box remainder = new Box();
    private @Nullable Node best;
    private double bestGain;
    private int visits;

    /** Returns the best new sibling for a node, or null if it is well where it is. */
    @Nullable Node findPlace(Node node) {
      Node parent = node.parent;
      if (parent == null || node.joint) {
        return null;
      }
      double own = traffic.of(node);
      double freed = traffic.of(parent);
      best = null;
      bestGain = LEAST_MOVE_GAIN * freed;
      visits = 0;
      remainder.set(sibling(node, parent));
      descend(node, own, sibling(node, parent), freed);
      Node pivot = parent;
      for (Node above = parent.parent; above != null; above = above.parent) {
        Node aside = sibling(pivot, above);
        descend(node, own, aside, freed);
        remainder.grow(aside);
        freed += traffic.of(above) - traffic.of(remainder);
        pivot = above;
      }
      return best;
    }

    private void descend(Node node, double own, Node place, double freed) {
      if (freed - own <= bestGain || ++visits > MAX_VISITS) {
        return;
      }
      double gain = freed - traffic.of(place, node);
      if (gain > bestGain && !place.joint) {
        bestGain = gain;
        best = place;
      }
      if (!place.isLeaf()) {
        double freedBelow = gain + traffic.of(place);
        descend(node, own, place.left, freedBelow);
        descend(node, own, place.right, freedBelow);
      }
    }
  }
}
