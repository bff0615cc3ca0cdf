package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** Where a ray has got to in a tree. No entry of its stack lies beyond the ray's end. */
class RayStack {
  /** Lies at the bottom of each stack. No block has this reference. */
  private static final int DONE = -1;

  final int[] references;
  final int[] distances;

  /** The stack's top entry, or -1 once the ray is done. */
  int top;

  /** What the ray visits next, taken off the stack. */
  int reference;

  /** Whether any hit will do, so that children are pushed as they come and with no distances. */
  boolean unordered;

  /** The places of its node's order that the last box step pushed, or none if it does not say. */
  int entered;

  // The last block, the slots of it that may be hit, and the block that follows it.
  int block;
  int slots;
  int nextBlock;

  RayStack(int size) {
    references = new int[size];
    distances = new int[size];
    references[0] = DONE;
  }

  void start(boolean unordered) {
    this.unordered = unordered;
    top = 0;
    reference = 0;
  }

  /** Drops what lies beyond a new end, the next reference included. */
  void dropBeyond(int farthest) {
    int[] distances = this.distances;
    int[] references = this.references;
    int kept = 1;
    for (int at = 1; at <= top + 1; at++) {
      int distance = distances[at];
      distances[kept] = distance;
      references[kept] = references[at];
      kept += ~(farthest - distance) >>> 31;
    }
    top = kept - 1;
  }

  /** Pushes some children of a node, farthest first, by the distances at {@link #spare}. */
  void push(Tree tree, long node, int children) {
    int top = this.top;
    int[] distances = this.distances;
    int[] references = this.references;
    int first = top + 1;
    if (top + NodeLayout.WIDTH >= spare()) {
      throw tree.notATree();
    }
    for (; children != 0; children &= children - 1) {
      int column = Integer.numberOfTrailingZeros(children);
      int distance = distances[spare() + column];
      int place = ++top;
      for (; place > first && distances[place - 1] < distance; place--) {
        distances[place] = distances[place - 1];
        references[place] = references[place - 1];
      }
      distances[place] = distance;
      references[place] = tree.child(node, column);
    }
    this.top = top;
  }

  /** Takes the entry at the given top as the next reference, and returns it. */
  int pop(int top) {
    this.top = top - 1;
    reference = references[top];
    return reference;
  }

  /** Moves on from the block in hand to the next of its leaf, or else to the top of the stack. */
  int leaveBlock() {
    block = reference;
    if (nextBlock != LeafLayout.NONE) {
      references[++top] = nextBlock;
      distances[top] = 0;
    }
    return pop(top);
  }

  /** Returns where a step may leave one distance for each column. */
  int spare() {
    return distances.length - NodeLayout.WIDTH;
  }
}
