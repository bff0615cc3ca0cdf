package dev.boxwood.builder.internal.tree;

import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.util.List;
import java.util.function.Supplier;

/**
 * When a node must or may be a leaf. The first rule to fire wins.
 *
 * @param leafSize a node with more triangles is split, unless another rule fires
 * @param maxDepth a node at this depth is a leaf
 * @param minBoxSize a node whose box has no side this long is a leaf
 */
public record StopRules(int leafSize, int maxDepth, double minBoxSize) {
  boolean forceLeaf(Supplier<Box> box, int depth) {
    return depth >= maxDepth || (minBoxSize > 0 && box.get().longestSide() < minBoxSize);
  }

  /** Applies the depth and size rules to a tree that was built from the bottom. */
  public Node prune(Node root) {
    return prune(root, 0);
  }

  private Node prune(Node node, int depth) {
    if (node.isLeaf()) {
      return node;
    }
    if (!node.joint && forceLeaf(() -> node, depth)) {
      return Node.merge(List.of(node));
    }
    int below = depth + node.ownLevels();
    Pool.checkStopped();
    node.adopt(prune(node.left, below), prune(node.right, below));
    return node;
  }
}
