package dev.boxwood.runtime.internal.scene;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.Lease;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * A scene's top tree as the heap holds it, and its copy in the layout that the steps read. Each
 * node and each instance has a record, which is found by its reference.
 */
final class TopTree {
  // The words of a record after its packed box.
  private static final int LAYERS = 6;
  private static final int PARENT = 7;

  /** A node, and what tells when to build it anew. */
  static final class Node {
    final int number;
    final int[] children = new int[WIDTH];
    int count;

    /** The instances under it. */
    int size;

    // The nodes that a ray through its box is expected to open, now and when it was built.
    double cost;
    double builtCost;

    /** The changes under it since it was built. */
    long wear;

    /** Whether something under it has changed in this commit. */
    boolean dirty;

    /** Whether its children differ from those of its copy. */
    boolean reshaped;

    /** The next free node, while this one is free. */
    private int next;

    private Node(int number) {
      this.number = number;
      next = number + 1;
    }
  }

  final double[] origin = new double[3];
  int[] records = {};
  Tree view;

  private final Gate gate;
  private final float[] planes = new float[NodeLayout.CHILDREN / Float.BYTES];
  private final float[] depths = new float[WIDTH];
  private final int[] order = new int[WIDTH];
  private Node[] nodes = {};
  private int free;
  private Lease lease;
  private MemorySegment memory;

  TopTree(Gate gate) {
    this.gate = gate;
    lease = Lease.ofMemory(gate, NodeLayout.BYTES);
    memory = allocate(1);
    view = view();
    newNode();
  }

  /** Returns where a record starts. Nodes and instances take turns. */
  static int at(int reference) {
    return Integer.rotateLeft(reference, 1) * PackedBoxes.STRIDE;
  }

  /** Returns 0 for an instance that is not in the tree. */
  int layers(int reference) {
    return records[at(reference) + LAYERS];
  }

  void setLayers(int reference, int layers) {
    records[at(reference) + LAYERS] = layers;
  }

  Node parent(int reference) {
    return nodes[records[at(reference) + PARENT]];
  }

  double area(int reference) {
    return PackedBoxes.area(records, at(reference));
  }

  Node node(int number) {
    return nodes[number];
  }

  /** Makes room for the records up to a reference. */
  void reserve(int reference) {
    int words = at(reference) + 2 * PackedBoxes.STRIDE;
    if (words > records.length) {
      records = Arrays.copyOf(records, Math.max(words, records.length + records.length / 2));
    }
  }

  void setChild(Node node, int column, int reference) {
    node.children[column] = reference;
    node.reshaped = true;
    records[at(reference) + PARENT] = node.number;
  }

  Node newNode() {
    if (free == nodes.length) {
      nodes = Arrays.copyOf(nodes, Math.max(1, 2 * free));
      for (int number = free; number < nodes.length; number++) {
        nodes[number] = new Node(number);
      }
      reserve(nodes.length - 1);
    }
    Node node = nodes[free];
    free = node.next;
    renew(node);
    return node;
  }

  /** Takes a node's children and its past away. */
  static void renew(Node node) {
    node.count = 0;
    node.builtCost = 0;
    node.wear = 0;
    node.dirty = false;
    node.reshaped = true;
  }

  void release(Node node) {
    node.next = free;
    free = node.number;
  }

  /**
   * Works a node's record out from its children's, and writes its copy.
   *
   * @param reorder whether to sort the children again even if they are the same ones
   */
  void fit(Node node, boolean reorder) {
    int[] records = this.records;
    int lowX = PackedBoxes.EMPTY_LOW;
    int lowY = lowX;
    int lowZ = lowX;
    int highX = PackedBoxes.EMPTY_HIGH;
    int highY = highX;
    int highZ = highX;
    int layers = 0;
    int size = 0;
    double below = 0;
    for (int column = 0; column < node.count; column++) {
      int child = node.children[column];
      int from = at(child);
      layers |= records[from + LAYERS];
      highZ = Math.max(highZ, plane(records[from + 5], 5 * WIDTH + column));
      highY = Math.max(highY, plane(records[from + 4], 3 * WIDTH + column));
      highX = Math.max(highX, plane(records[from + 3], WIDTH + column));
      lowZ = Math.min(lowZ, plane(records[from + 2], 4 * WIDTH + column));
      lowY = Math.min(lowY, plane(records[from + 1], 2 * WIDTH + column));
      lowX = Math.min(lowX, plane(records[from], column));
      size += child < 0 ? 1 : nodes[child].size;
      below += child < 0 ? 0 : area(child) * nodes[child].cost;
    }
    int at = at(node.number);
    records[at + LAYERS] = layers;
    records[at + 5] = highZ;
    records[at + 4] = highY;
    records[at + 3] = highX;
    records[at + 2] = lowZ;
    records[at + 1] = lowY;
    records[at] = lowX;
    node.size = size;
    node.cost = below == 0 ? 1 : 1 + below / area(node.number);
    node.builtCost = node.builtCost == 0 ? node.cost : node.builtCost;
    write(node, reorder);
  }

  /** Writes a packed side as one of the planes, and returns it. */
  private int plane(int side, int at) {
    planes[at] = PackedBoxes.unpack(side);
    return side;
  }

  /** Rounding is monotonic, so a box around padded boxes needs no padding of its own. */
  private void write(Node node, boolean reorder) {
    for (int column = node.count; column < WIDTH; column++) {
      node.children[column] = LeafLayout.NONE;
      for (int row = column; row < planes.length; row += 2 * WIDTH) {
        planes[row] = NodeLayout.EMPTY_LOW;
        planes[row + WIDTH] = -NodeLayout.EMPTY_LOW;
      }
    }
    long start = (long) node.number * NodeLayout.BYTES;
    if (start >= memory.byteSize()) {
      growMemory();
    }
    MemorySegment.copy(planes, 0, memory, Tree.FLOAT, start, planes.length);
    if (node.reshaped || reorder) {
      NodeLayout.order(planes, node.count, depths, order);
      MemorySegment.copy(node.children, 0, memory, Tree.INT, start + NodeLayout.CHILDREN, WIDTH);
      MemorySegment.copy(order, 0, memory, Tree.INT, start + NodeLayout.ORDER, WIDTH);
      node.reshaped = false;
    }
  }

  private void growMemory() {
    Lease old = lease;
    lease = Lease.ofMemory(gate, (long) nodes.length * NodeLayout.BYTES);
    memory = allocate(nodes.length).copyFrom(memory);
    view = view();
    old.free();
  }

  private MemorySegment allocate(int count) {
    return lease.arena.allocate((long) count * NodeLayout.BYTES, FileLayout.ALIGNMENT);
  }

  private Tree view() {
    Tree.Span all = new Tree.Span(0, memory.byteSize());
    return new Tree("scene", memory, all, new Tree.Span(0, 0), NodeLayout.MAX_DEPTH, origin, null);
  }

  /** Returns the largest coordinate of a record's box, or 0 if that is empty. */
  float reach(int reference) {
    float reach = 0;
    for (int at = at(reference), end = at + 3; at < end; at++) {
      float low = PackedBoxes.unpack(records[at]);
      reach = Math.max(reach, Math.max(-low, PackedBoxes.unpack(records[at + PackedBoxes.HIGH])));
    }
    return reach;
  }
}
