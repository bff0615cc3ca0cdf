package dev.boxwood.runtime.internal.scene;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.runtime.internal.sah.Bins;
import dev.boxwood.runtime.internal.sah.LeafCost;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.scene.TopTree.Node;
import java.util.Arrays;

/**
 * Builds a top tree, or the part under one node, by the binned SAH on each range's longest axis.
 * The root keeps instances on different layers apart, so that a query skips a layer in one step.
 */
final class TopTreeBuilder {
  private static final int BINS = 16;

  /** From this depth on, ranges are halved, which bounds the depth for any input. */
  private static final int SAH_DEPTH = 32;

  /** The references of the instances to build from, of which so many are in use. */
  int[] items = new int[WIDTH];

  int count;

  private final TopTree tree;
  private final Bins bins = new Bins(BINS);
  private final int[] box = new int[PackedBoxes.STRIDE];

  // The parts of the node in hand: where each starts, and the area of those that may be split.
  private final int[] starts = new int[WIDTH + 1];
  private final double[] areas = new double[WIDTH];

  TopTreeBuilder(TopTree tree) {
    this.tree = tree;
  }

  void add(int reference) {
    if (count == items.length) {
      items = Arrays.copyOf(items, 2 * count);
    }
    items[count++] = reference;
  }

  /** Adds the instances under a node, and frees the nodes between. */
  void dismantle(Node node) {
    for (int column = 0; column < node.count; column++) {
      int child = node.children[column];
      if (child < 0) {
        add(child);
      } else {
        dismantle(tree.node(child));
        tree.release(tree.node(child));
      }
    }
    TopTree.renew(node);
  }

  /** Puts all the items under an empty node. */
  void build(Node node, int depth) {
    build(node, 0, count, depth);
    count = 0;
  }

  private void build(Node node, int from, int to, int depth) {
    starts[0] = from;
    if (to - from <= WIDTH) {
      for (node.count = 0; from + node.count < to; node.count++) {
        starts[node.count + 1] = from + node.count + 1;
      }
    } else {
      node.count = node.number == 0 ? cutByLayers(to) : 1;
      node.count = node.count > 1 ? node.count : cutInSpace(to, depth);
    }
    // Until a child is built, its column says where its items end.
    System.arraycopy(starts, 1, node.children, 0, node.count);
    for (int column = 0; column < node.count; column++) {
      int end = node.children[column];
      int child = items[from];
      if (end - from > 1) {
        child = tree.newNode().number;
        build(tree.node(child), from, end, depth + 1);
      }
      tree.setChild(node, column, child);
      from = end;
    }
    tree.fit(node, true);
  }

  /** Gives the lowest sets of layers a part each, and the rest the last. Returns how many. */
  private int cutByLayers(int to) {
    int parts = 0;
    for (; parts < WIDTH - 1 && starts[parts] < to; parts++) {
      int end = starts[parts];
      long lowest = Long.MAX_VALUE;
      for (int i = end; i < to; i++) {
        lowest = Math.min(lowest, Integer.toUnsignedLong(tree.layers(items[i])));
      }
      for (int i = end; i < to; i++) {
        if (tree.layers(items[i]) == (int) lowest) {
          swap(i, end++);
        }
      }
      starts[parts + 1] = end;
    }
    starts[parts + 1] = to;
    return starts[parts] < to ? parts + 1 : parts;
  }

  /** Splits the largest part until there are eight, but leaves whole what fills one node. */
  private int cutInSpace(int to, int depth) {
    starts[1] = to;
    int parts = 1;
    for (int largest = 0; parts < WIDTH && largest >= 0; largest = largest(++parts)) {
      System.arraycopy(starts, largest + 1, starts, largest + 2, parts - largest);
      System.arraycopy(areas, largest, areas, largest + 1, parts - largest);
      starts[largest + 1] = split(starts[largest], starts[largest + 2], depth);
      measure(largest);
      measure(largest + 1);
    }
    return parts;
  }

  private int largest(int parts) {
    int largest = 0;
    for (int part = 1; part < parts; part++) {
      largest = areas[part] > areas[largest] ? part : largest;
    }
    return areas[largest] < 0 ? -1 : largest;
  }

  private void measure(int part) {
    areas[part] = -1;
    if (starts[part + 1] - starts[part] > WIDTH) {
      PackedBoxes.clear(box, 0);
      for (int i = starts[part]; i < starts[part + 1]; i++) {
        PackedBoxes.grow(box, 0, tree.records, TopTree.at(items[i]));
      }
      areas[part] = PackedBoxes.area(box, 0);
    }
  }

  /** Divides some items in two, and returns where the second side starts. */
  private int split(int from, int to, int depth) {
    PackedBoxes.clear(box, 0);
    for (int i = from; i < to; i++) {
      for (int axis = 0; axis < 3; axis++) {
        PackedBoxes.grow(box, 0, axis, PackedBoxes.pack(center(i, axis)));
      }
    }
    int axis = PackedBoxes.side(box, 0, 1) > PackedBoxes.side(box, 0, 0) ? 1 : 0;
    axis = PackedBoxes.side(box, 0, 2) > PackedBoxes.side(box, 0, axis) ? 2 : axis;
    if (depth >= SAH_DEPTH || PackedBoxes.side(box, 0, axis) == 0) {
      return (from + to) >>> 1;
    }
    bins.reset(axis, PackedBoxes.unpack(box[axis]), PackedBoxes.unpack(box[3 + axis]));
    for (int i = from; i < to; i++) {
      bins.addByCenter(tree.records, TopTree.at(items[i]), 0);
    }
    int bin = bins.cheapest(LeafCost.BY_LANE);
    int middle = from;
    for (int i = from; i < to; i++) {
      if (bins.binOf(center(i, axis)) < bin) {
        swap(i, middle++);
      }
    }
    return middle;
  }

  private float center(int item, int axis) {
    return PackedBoxes.center(tree.records, TopTree.at(items[item]), axis);
  }

  private void swap(int first, int second) {
    int kept = items[first];
    items[first] = items[second];
    items[second] = kept;
  }
}
