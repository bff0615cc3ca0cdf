package dev.boxwood.runtime.internal.tree;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.BvhFileException.Reason;
import dev.boxwood.runtime.internal.geometry.Box;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The nodes and leaves of a tree in memory, as the kernels address them.
 *
 * <p>With native access, loads go through one constant segment over the address space, whose checks
 * the JIT removes. Then {@link #node} and {@link #block} are the only range checks, and the caller
 * must hold a {@code Pass} so that the memory stays mapped. Without it, the same code loads from
 * the tree's own segment.
 */
public final class Tree {
  public static final ValueLayout.OfInt INT =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  public static final ValueLayout.OfFloat FLOAT =
      ValueLayout.JAVA_FLOAT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);

  // Where in a node the rows of the second and the third axis start.
  public static final int Y = NodeLayout.AXIS_BYTES;
  public static final int Z = 2 * NodeLayout.AXIS_BYTES;

  public static final boolean RAW = Tree.class.getModule().isNativeAccessEnabled();

  @SuppressWarnings("restricted")
  private static final MemorySegment ADDRESS_SPACE =
      RAW ? MemorySegment.NULL.reinterpret(Long.MAX_VALUE) : MemorySegment.NULL;

  /**
   * Told that a segment is of this class, the JIT leaves the code for heap segments out of each
   * checked load. With it, a step can pass the size up to which vector code is compiled.
   */
  private static final Class<? extends MemorySegment> OFF_HEAP = MemorySegment.NULL.getClass();

  /** Changes no address, but tells the JIT that each lies within {@link #ADDRESS_SPACE}. */
  private static final long ADDRESS_BITS = (1L << 62) - 1;

  /** How much later a block's last row starts for each further lane. */
  private static final int LANE_STRIDE =
      LeafLayout.tagAt(2, LeafLayout.LANES) - LeafLayout.tagAt(1, LeafLayout.LANES);

  /** A run of bytes in the tree's segment. */
  public record Span(long offset, long bytes) {}

  public final String name;
  public double originX;
  public double originY;
  public double originZ;

  /** No stored coordinate is larger. */
  public double reach;

  /** Null unless floats alone would deform the mesh. */
  public final @Nullable Remainders remainders;

  /** How far a corner may be from the source's, as a part of each coordinate. */
  public final double precision;

  /** A walk of a sound tree takes fewer steps. */
  public final long stepLimit;

  public final int depth;

  private final MemorySegment segment;
  private final long nodes;
  private final int nodeCount;
  private final long leaves;

  /** The last offset at which a block of one lane can be read. */
  private final long lastBlock;

  public Tree(
      String name,
      MemorySegment segment,
      Span nodes,
      Span leaves,
      int depth,
      double[] origin,
      @Nullable Remainders remainders) {
    this.name = name;
    this.segment = segment;
    this.nodes = addressOf(segment.asSlice(nodes.offset, nodes.bytes));
    this.nodeCount = (int) (nodes.bytes / NodeLayout.BYTES);
    this.leaves = addressOf(segment.asSlice(leaves.offset, leaves.bytes));
    this.lastBlock = leaves.bytes - LeafLayout.tagAt(1, LeafLayout.LANES) - LeafLayout.TAIL_BYTES;
    this.depth = depth;
    this.originX = origin[0];
    this.originY = origin[1];
    this.originZ = origin[2];
    this.reach = reachOfRoot();
    this.remainders = remainders;
    this.precision = remainders == null ? 0x1p-24 : 0x1p-48;
    this.stepLimit = (NodeLayout.WIDTH + 1L) * nodeCount + leaves.bytes / LeafLayout.bytes(1);
  }

  /** Follows a scene's top tree, whose nodes have been written anew while no query ran. */
  public void reframe(double[] origin, double reach) {
    originX = origin[0];
    originY = origin[1];
    originZ = origin[2];
    this.reach = reach;
  }

  private double reachOfRoot() {
    double reach = 0;
    for (int column = 0; column < NodeLayout.WIDTH && nodeCount > 0; column++) {
      Box box = box(node(0), column);
      if (box.min(0) <= box.max(0)) {
        reach = Math.max(reach, box.largestCoordinate());
      }
    }
    return reach;
  }

  private long addressOf(MemorySegment slice) {
    return RAW ? slice.address() : slice.address() - segment.address();
  }

  public MemorySegment memory() {
    return RAW ? ADDRESS_SPACE : OFF_HEAP.cast(segment);
  }

  /** Returns the address of a node, all of which may be read. */
  public long node(int reference) {
    if (Integer.compareUnsigned(reference, nodeCount) >= 0) {
      throw damaged("a reference points outside the nodes");
    }
    return (nodes & ADDRESS_BITS) + Integer.toUnsignedLong(reference) * NodeLayout.BYTES;
  }

  /**
   * As {@link #node}, for a step that loads only vectors. If the file has been cut short meanwhile,
   * the JVM dies in such a method, but throws an InternalError in one with a scalar load.
   */
  public long touchNode(int reference) {
    long node = node(reference);
    if (intAt(node + NodeLayout.ORDER) < 0) {
      throw damaged("the order of a node has stray bits");
    }
    return node;
  }

  /** Returns the address of a block, from any row of which a whole vector may be read. */
  public long block(int reference) {
    long offset = LeafLayout.offset(reference);
    if (offset + (reference & 7) * (long) LANE_STRIDE > lastBlock) {
      throw damaged("a reference points outside the leaves");
    }
    return (leaves & ADDRESS_BITS) + offset;
  }

  /** Returns an address that {@link #block} gave, in the form that needs no further check. */
  public static long known(long address) {
    return address & ADDRESS_BITS;
  }

  /** Returns the bytes between two rows of a block. */
  public static int rowBytes(int block) {
    // The mask changes nothing, but keeps the JIT from spreading the constants over each use.
    return (LeafLayout.lanes(block) * Float.BYTES) & 0x7c;
  }

  public int intAt(long address) {
    return memory().get(INT, address);
  }

  public float floatAt(long address) {
    return memory().get(FLOAT, address);
  }

  /** Returns the reference in one column of the node at an address. */
  public int child(long node, int column) {
    return intAt(node + NodeLayout.CHILDREN + (column & 7) * 4L);
  }

  /** Returns the column at a place in a node's order, which runs from farthest to nearest. */
  public int column(long node, int place, int orderShift) {
    return intAt(node + NodeLayout.ORDER + (place & 7) * 4L) >>> orderShift & 7;
  }

  /** Returns a side of one column's box: low x, high x, low y and so on. */
  public float side(long node, int column, int side) {
    return floatAt(node + (side & 7) * (long) NodeLayout.ROW_BYTES + (column & 7) * 4L);
  }

  /** Returns the block that follows one in its leaf, or NONE. */
  public int next(int block) {
    return intAt(block(block) + LeafLayout.NEXT);
  }

  /** Returns which slots of a block hold a triangle. */
  public int slots(int block) {
    return intAt(block(block)) & LeafLayout.SLOT_MASK;
  }

  // The rest load through the tree's own segment, and so are safe without a pass.

  private long inSegment(long address) {
    return RAW ? address - segment.address() : address;
  }

  public int tag(int block, int slot) {
    return segment.get(
        INT, inSegment(block(block)) + LeafLayout.tagAt(LeafLayout.lanes(block), slot));
  }

  /** Writes x, y, z of the three corners of a slot's triangle, in the source's order. */
  public void corners(int block, int slot, double[] out) {
    long offset = inSegment(block(block));
    int tag = tag(block, slot);
    int points = LeafLayout.corners(slot, tag);
    for (int corner = 0; corner < 3; corner++) {
      int point = points >>> (2 * corner) & 3;
      for (int axis = 0; axis < 3; axis++) {
        int at = LeafLayout.coordinateAt(LeafLayout.lanes(block), slot & 7, point, axis);
        out[3 * corner + axis] = segment.get(FLOAT, offset + at);
      }
    }
    for (int i = 0; remainders != null && i < 9; i++) {
      out[i] += remainders.at(LeafLayout.triangle(tag), i / 3, i % 3);
    }
  }

  public Box box(long node, int column) {
    Box box = new Box();
    for (int axis = 0; axis < 3; axis++) {
      long at = inSegment(node) + (long) axis * NodeLayout.AXIS_BYTES + column * 4L;
      box.setSide(axis, segment.get(FLOAT, at), segment.get(FLOAT, at + NodeLayout.ROW_BYTES));
    }
    return box;
  }

  /** Returns the entries that a walk's stack needs, with room for a whole node and a spare row. */
  public int stackSize() {
    return (NodeLayout.WIDTH - 1) * depth + 2 * NodeLayout.WIDTH + 2;
  }

  public UncheckedIOException damaged(String cause) {
    return new UncheckedIOException(new BvhFileException(name, Reason.DAMAGED, cause));
  }

  public UncheckedIOException notATree() {
    return damaged("the references do not form a tree of the stated depth");
  }
}
