package dev.boxwood.runtime.internal.scene;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.scene.TopTree.Node;

/**
 * Keeps a top tree right and quick while its instances change. An instance that stays near its
 * siblings only has the boxes above it fitted again; one that leaves them is inserted anew; and a
 * node whose cost has grown is built anew, with all that is under it.
 */
final class TopTreeEditor {
  /** How much a node's cost may grow. */
  private static final double MAX_GROWTH = 1.3;

  /** The changes for each instance after which a node is built anew whatever its cost says. */
  private static final int MAX_WEAR = 128;

  /** Where more than one instance in so many is to be inserted, building is quicker. */
  private static final int INSERTED_SHARE = 4;

  /** What is built under this depth stays within the greatest that a tree may have. */
  private static final int MAX_INSERTION_DEPTH = 64;

  /** The children of a node are sorted again in one commit of so many. */
  private static final int ORDER_PERIOD = 32;

  private final TopTree tree;
  private final WorldBoxes boxes;
  private final Node root;

  /** Its items are the instances that wait to be inserted. */
  private final TopTreeBuilder builder;

  private final int[] union = new int[PackedBoxes.STRIDE];
  private int commits;

  TopTreeEditor(TopTree tree, WorldBoxes boxes) {
    this.tree = tree;
    this.boxes = boxes;
    root = tree.node(0);
    builder = new TopTreeBuilder(tree);
  }

  /** Follows an instance's new box and layers. One that is on no layer leaves the tree. */
  void update(int instance, int layers) {
    int reference = Instances.reference(instance);
    int before = tree.layers(reference);
    tree.setLayers(reference, layers);
    if (layers != 0) {
      boxes.record(reference, tree);
    }
    if (before != 0) {
      Node parent = tree.parent(reference);
      markUp(parent);
      if (layers == before && touches(reference, parent.number)) {
        return;
      }
      detach(reference, parent);
    }
    if (layers != 0) {
      builder.add(reference);
    }
  }

  /**
   * Ends a round of updates.
   *
   * @param whole whether the tree must be built anew, around a new origin
   */
  void finish(boolean whole) {
    commits++;
    whole |= builder.count > root.size / INSERTED_SHARE;
    while (!whole && builder.count > 0) {
      whole = !insert(builder.items[builder.count - 1]);
      builder.count -= whole ? 0 : 1;
    }
    if (whole) {
      rebuild(root, 1);
    } else if (root.dirty) {
      refit(root);
      repair(root, 1);
    }
    tree.view.reframe(tree.origin, tree.reach(0));
  }

  private void markUp(Node node) {
    // The root is its own parent.
    for (; !node.dirty; node = tree.parent(node.number)) {
      node.dirty = true;
    }
  }

  private boolean touches(int reference, int other) {
    int[] records = tree.records;
    int at = TopTree.at(reference);
    int otherAt = TopTree.at(other);
    boolean touches = true;
    for (int axis = 0; axis < 3; axis++) {
      touches &= records[at + axis] <= records[otherAt + PackedBoxes.HIGH + axis];
      touches &= records[otherAt + axis] <= records[at + PackedBoxes.HIGH + axis];
    }
    return touches;
  }

  private void detach(int reference, Node parent) {
    tree.setChild(parent, column(parent, reference), parent.children[--parent.count]);
    if (parent.count == 1 && parent.number != 0) {
      Node above = tree.parent(parent.number);
      tree.setChild(above, column(above, parent.number), parent.children[0]);
      tree.release(parent);
    }
  }

  private static int column(Node node, int child) {
    int column = 0;
    while (node.children[column] != child) {
      column++;
    }
    return column;
  }

  /** Goes down where the boxes grow least. Returns false if the tree must be built instead. */
  private boolean insert(int reference) {
    int layers = tree.layers(reference);
    int column = cheapest(root, reference, true);
    if (column < 0 && root.count == WIDTH) {
      if (layerSets() < WIDTH) {
        return false;
      }
      column = WIDTH - 1;
    }
    Node node = root;
    for (int depth = 1; column >= 0 && node.children[column] >= 0; depth++) {
      if (depth == MAX_INSERTION_DEPTH) {
        return false;
      }
      node = tree.node(node.children[column]);
      PackedBoxes.grow(tree.records, TopTree.at(node.number), tree.records, TopTree.at(reference));
      column = cheapest(node, reference, false);
    }
    // The root keeps its spare columns for other layers.
    if (column >= 0 && (node.count == WIDTH || node.number == 0)) {
      int sibling = node.children[column];
      Node pair = tree.newNode();
      tree.setChild(node, column, pair.number);
      tree.setChild(pair, pair.count++, sibling);
      System.arraycopy(tree.records, TopTree.at(sibling), tree.records, TopTree.at(pair.number), 6);
      tree.setLayers(pair.number, layers | tree.layers(sibling));
      node = pair;
    }
    tree.setChild(node, node.count++, reference);
    markUp(node);
    return true;
  }

  /** Returns the column to put an instance under, or -1 if none may have it. */
  private int cheapest(Node node, int reference, boolean sameLayers) {
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int column = 0; column < node.count; column++) {
      int child = node.children[column];
      System.arraycopy(tree.records, TopTree.at(child), union, 0, 6);
      PackedBoxes.grow(union, 0, tree.records, TopTree.at(reference));
      // Of the boxes that hold it already, the smallest wins.
      double cost = PackedBoxes.area(union, 0) - 0.9 * tree.area(child);
      if (cost < least && (!sameLayers || tree.layers(child) == tree.layers(reference))) {
        least = cost;
        best = column;
      }
    }
    return best;
  }

  /** Returns how many different sets of layers the root's children have. */
  private int layerSets() {
    int sets = 0;
    for (int column = 0; column < root.count; column++) {
      int first = 0;
      while (tree.layers(root.children[first]) != tree.layers(root.children[column])) {
        first++;
      }
      sets += first == column ? 1 : 0;
    }
    return sets;
  }

  /** Fits the dirty nodes. Returns about how many instances have changed under this one. */
  private int refit(Node node) {
    int below = 0;
    int own = 0;
    for (int column = 0; column < node.count; column++) {
      int child = node.children[column];
      if (child < 0) {
        own++;
      } else if (tree.node(child).dirty) {
        below += refit(tree.node(child));
      }
    }
    int changes = below > 0 ? below : own;
    node.wear += changes;
    tree.fit(node, (commits + node.number) % ORDER_PERIOD == 0);
    return changes;
  }

  /** Builds the highest of the dirty nodes that need it anew. */
  private void repair(Node node, int depth) {
    node.dirty = false;
    // Layers overlap in any case, and each is judged under its own node.
    boolean costly = node.cost > MAX_GROWTH * node.builtCost && (depth > 1 || layerSets() == 1);
    if (costly || node.wear > MAX_WEAR * Math.max(node.size, 1L)) {
      rebuild(node, depth);
      return;
    }
    for (int column = 0; column < node.count; column++) {
      int child = node.children[column];
      if (child >= 0 && tree.node(child).dirty) {
        repair(tree.node(child), depth + 1);
      }
    }
  }

  private void rebuild(Node node, int depth) {
    builder.dismantle(node);
    if (depth == 1) {
      boxes.centre(builder.items, builder.count, tree);
    }
    builder.build(node, depth);
  }
}
