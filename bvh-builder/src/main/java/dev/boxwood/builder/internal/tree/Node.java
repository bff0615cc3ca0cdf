package dev.boxwood.builder.internal.tree;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of a strategy's own tree. The tree is binary: a node with more than two children holds
 * them through joints, which do not count as levels.
 */
public final class Node extends Box {
  private static final int[] NO_ITEMS = {};

  /** Below this height a subtree is too little work for a task of its own. */
  static final int TASK_HEIGHT = 10;

  /** A leaf's items, as {@link Pairs} numbers them. */
  final int[] items;

  // A leaf is its own children, which spares every walk a null check.
  Node left = this;
  Node right = this;
  @Nullable Node parent;

  boolean joint;

  /** Part of an n-way node that must be stored as one node. */
  boolean rigid;

  /** The most nodes on a path down to a leaf, with and without joints. */
  short height;

  short levels;

  /** What {@link Widening} decided. */
  int shares;

  private Node(int[] items) {
    this.items = items;
  }

  public static Node leaf(Box box, int[] items) {
    Node leaf = new Node(items);
    leaf.set(box);
    return leaf;
  }

  /** Returns one leaf with all that lies under some nodes. */
  public static Node merge(List<Node> nodes) {
    int count = 0;
    for (Node node : nodes) {
      count += node.itemCount();
    }
    Node leaf = new Node(new int[count]);
    int end = 0;
    for (Node node : nodes) {
      leaf.grow(node);
      end = node.copyItems(leaf.items, end);
    }
    return leaf;
  }

  /** Returns a parent for two or more children. It adds {@link #heightOf} to their height. */
  public static Node parentOf(List<Node> children) {
    int count = children.size();
    return join(children, false, count > 2 && count <= NodeLayout.WIDTH);
  }

  /** Returns the height of a balanced binary tree over this many children. */
  public static int heightOf(int children) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(children - 1);
  }

  private static Node join(List<Node> children, boolean joint, boolean rigid) {
    int count = children.size();
    if (count == 1) {
      return children.getFirst();
    }
    Node node = new Node(NO_ITEMS);
    node.joint = joint;
    node.rigid = rigid;
    node.adopt(
        count == 2 ? children.get(0) : join(children.subList(0, count / 2), true, rigid),
        count == 2 ? children.get(1) : join(children.subList(count / 2, count), true, rigid));
    return node;
  }

  public boolean isLeaf() {
    return height == 0;
  }

  public int firstTriangle() {
    return isLeaf() ? Pairs.triangle(items[0]) : left.firstTriangle();
  }

  /** Returns how many triangles a leaf holds. */
  public int triangles() {
    return Pairs.triangles(items);
  }

  void adopt(Node first, Node second) {
    left = first;
    right = second;
    first.parent = this;
    second.parent = this;
    refit();
  }

  void refit() {
    set(left);
    grow(right);
    height = (short) (1 + Math.max(left.height, right.height));
    levels = (short) (ownLevels() + Math.max(left.levels, right.levels));
  }

  int ownLevels() {
    return joint ? 0 : 1;
  }

  private int itemCount() {
    return isLeaf() ? items.length : left.itemCount() + right.itemCount();
  }

  private int copyItems(int[] all, int at) {
    if (!isLeaf()) {
      return right.copyItems(all, left.copyItems(all, at));
    }
    System.arraycopy(items, 0, all, at, items.length);
    return at + items.length;
  }
}
