package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.function.Consumer;

/** Lists the boxes at one level of a tree. */
public final class LevelBoxes {
  private final Tree tree;
  private final Consumer<Bounds> visitor;
  private long steps;

  private LevelBoxes(Tree tree, Consumer<Bounds> visitor) {
    this.tree = tree;
    this.visitor = visitor;
  }

  /** Visits the boxes at a depth, where depth 0 has only the bounds. */
  public static void visit(
      Tree tree, Gate gate, Bounds bounds, int depth, Consumer<Bounds> visitor) {
    if (depth < 0) {
      throw new IllegalArgumentException("depth must not be negative: " + depth);
    }
    Gate.Pass pass = gate.newPass();
    pass.enter();
    try {
      if (depth == 0) {
        visitor.accept(bounds);
      } else {
        new LevelBoxes(tree, visitor).visit(0, depth);
      }
    } finally {
      pass.leave();
    }
  }

  /** Returns a box of a tree in the coordinates that callers use. */
  public static Bounds placed(Tree tree, Box box) {
    return new Bounds(
        box.minX + tree.originX,
        box.minY + tree.originY,
        box.minZ + tree.originZ,
        box.maxX + tree.originX,
        box.maxY + tree.originY,
        box.maxZ + tree.originZ);
  }

  /** Visits the boxes that lie some levels below a node. */
  private void visit(int reference, int levels) {
    if (++steps > tree.stepLimit) {
      throw tree.notATree();
    }
    long node = tree.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      int child = tree.child(node, column);
      if (child >= 0 && levels > 1) {
        visit(child, Math.min(levels, tree.depth) - 1);
      } else if (child != LeafLayout.NONE) {
        visitor.accept(placed(tree, tree.box(node, column)));
      }
    }
  }
}
