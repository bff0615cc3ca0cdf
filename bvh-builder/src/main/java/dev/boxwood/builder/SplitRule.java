package dev.boxwood.builder;

import java.util.function.IntPredicate;

/**
 * Your own way to split a node in two. {@link Strategy#of} turns it into a strategy, whose leaves,
 * stop rules and threads work as in the built-in ones.
 *
 * {@snippet :
 * SplitRule alongX = node -> i -> node.center(i, 0) < node.center(0);
 * }
 *
 * <p>A rule is called from many threads. If its answer depends only on the node, the file is the
 * same at any thread count. An exception from it ends the bake.
 */
@FunctionalInterface
public interface SplitRule {
  /**
   * Splits a node that holds more triangles than a leaf may.
   *
   * @return a test that is given each index below {@code node.size()} once, and is true for the
   *     triangles of the first child. If it puts all on one side, the node is halved by count.
   */
  IntPredicate split(Node node);

  /**
   * The triangles of a node, valid until the returned test has been made for each. An axis is 0, 1
   * or 2 for x, y or z. Coordinates are the mesh's own, rounded as the file stores them.
   */
  interface Node {
    /** Returns the number of triangles, which is at least 2. */
    int size();

    /** Returns the number of splits above this node. */
    int depth();

    /** Returns the number in the mesh of the triangle at an index. */
    int triangle(int index);

    /** Returns the low side of the box around all the triangles. */
    double min(int axis);

    /** Returns the low side of one triangle's box. */
    double min(int index, int axis);

    /** Returns the high side of the box around all the triangles. */
    double max(int axis);

    /** Returns the high side of one triangle's box. */
    double max(int index, int axis);

    /** Returns the middle of the box around all the triangles. */
    default double center(int axis) {
      return 0.5 * (min(axis) + max(axis));
    }

    /** Returns the middle of one triangle's box. */
    default double center(int index, int axis) {
      return 0.5 * (min(index, axis) + max(index, axis));
    }
  }
}
