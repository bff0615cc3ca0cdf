package dev.boxwood.builder.internal.write;

import dev.boxwood.builder.internal.tree.WideNode;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives each node and leaf its place in the file. Siblings lie together and subtrees follow depth
 * first, so what a ray needs next is usually near what it has just read.
 */
final class TreeLayout {
  /** Up to eight of a leaf's lanes, at a byte of their slab. */
  record Block(WideNode leaf, int first, int count, int offset, int next) {}

  /** In file order. */
  final List<WideNode> nodes = new ArrayList<>();

  /** The blocks of each slab of the leaves section. No block spans two slabs. */
  final List<List<Block>> slabs = new ArrayList<>();

  final int slabBytes;
  final int storedDepth;

  private final int chunkShift;
  private long leavesEnd = LeafLayout.bytes(1);

  TreeLayout(WideNode root, int chunkShift) {
    this.chunkShift = chunkShift;
    slabBytes = Section.slabBytes(chunkShift);
    placeNode(root);
    storedDepth = placeChildren(root);
    slabAt(leafBytes() - 1);
  }

  long leafBytes() {
    return leavesEnd + LeafLayout.TAIL_BYTES;
  }

  /** Returns the most nodes on a path from this one down. */
  private int placeChildren(WideNode node) {
    for (WideNode child : node.children) {
      if (child.isLeaf()) {
        placeLeaf(child);
      } else {
        placeNode(child);
      }
    }
    int below = 0;
    for (WideNode child : node.children) {
      if (!child.isLeaf()) {
        below = Math.max(below, placeChildren(child));
      }
    }
    return below + 1;
  }

  private void placeNode(WideNode node) {
    long at = (long) nodes.size() * NodeLayout.BYTES;
    node.reference = (int) (FileLayout.position(at, chunkShift) / NodeLayout.BYTES);
    nodes.add(node);
  }

  private void placeLeaf(WideNode leaf) {
    int count = Math.min(leaf.laneCount, LeafLayout.LANES);
    long at = allocate(count);
    leaf.reference = reference(at, count);
    for (int first = 0; count > 0; ) {
      int nextCount = Math.min(leaf.laneCount - first - count, LeafLayout.LANES);
      long nextAt = nextCount == 0 ? 0 : allocate(nextCount);
      int next = nextCount == 0 ? LeafLayout.NONE : reference(nextAt, nextCount);
      slabAt(at).add(new Block(leaf, first, count, (int) at & (slabBytes - 1), next));
      first += count;
      count = nextCount;
      at = nextAt;
    }
  }

  private long allocate(int lanes) {
    int bytes = LeafLayout.bytes(lanes);
    long at = Math.max(leavesEnd, (leavesEnd + bytes - 1) & -slabBytes);
    leavesEnd = at + bytes;
    return at;
  }

  private int reference(long at, int lanes) {
    long unit = FileLayout.position(at, chunkShift) / LeafLayout.UNIT_BYTES;
    if (unit >= LeafLayout.MAX_UNITS) {
      throw new BakeRefusedException(
          "the leaves take more than 8 GiB, which is the limit; use a larger leaf size or sah");
    }
    return LeafLayout.reference((int) unit, lanes);
  }

  private List<Block> slabAt(long at) {
    int slab = (int) (at >>> Integer.numberOfTrailingZeros(slabBytes));
    while (slabs.size() <= slab) {
      slabs.add(new ArrayList<>());
    }
    return slabs.get(slab);
  }
}
