package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.ray.Packet.firstIfNegative;
import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * Takes many unrelated rays through a mesh together. One ray alone waits on mispredicted branches
 * and cache misses. Here each ray in flight waits for its next kind of step, and a pass does one
 * step for each waiting ray with no branch on the data, so the steps overlap.
 */
final class BatchWalk {
  /** Each kind of step is put off until it has this many times the rays of the kind before it. */
  private static final int PATIENCE = 4;

  private final Packet packet;
  private final PacketHits hits;
  private final RayState[] states = new RayState[Packet.SIZE];

  // The rays whose next reference is a node, and those for which it is a leaf.
  private long atNodes;
  private long atLeaves;

  /** The rays that wait for the exact test before they go on to that reference. */
  private long atTriangles;

  BatchWalk(Packet packet, PacketHits hits, int stackSize) {
    this.packet = packet;
    this.hits = hits;
    for (int i = 0; i < states.length; i++) {
      states[i] = new RayState(stackSize);
    }
  }

  /** Traces a set of the packet's rays. */
  void trace(BakedMesh mesh, long set, boolean any) {
    atNodes = set;
    atLeaves = 0;
    atTriangles = 0;
    for (; set != 0; set &= set - 1) {
      int i = numberOfTrailingZeros(set) & 63;
      states[i].start(any);
      packet.copyTo(states[i], i);
    }
    walk(mesh, any);
  }

  private void walk(BakedMesh mesh, boolean any) {
    Tree tree = mesh.tree;
    for (long passes = 2 * Packet.SIZE * tree.stepLimit;
        (atNodes | atLeaves | atTriangles) != 0;
        passes--) {
      if (passes < 0) {
        throw tree.notATree();
      }
      long nodes = atNodes & ~atTriangles;
      long leaves = atLeaves & ~atTriangles;
      if (PATIENCE * bitCount(nodes)
          > Math.max(bitCount(leaves), bitCount(atTriangles) / PATIENCE)) {
        Kernel.STEPS.boxes(tree, first(nodes), states, nodes & (nodes - 1));
        pop(nodes);
      } else if (bitCount(leaves) > bitCount(atTriangles) / PATIENCE) {
        Kernel.STEPS.triangles(tree, first(leaves), states, leaves & (leaves - 1));
        leaveBlocks(leaves);
      } else {
        long hit = hits.decide(mesh, atTriangles, false);
        atTriangles = 0;
        if (any) {
          moved(hit, hit, hit);
        } else {
          shorten(hit);
        }
      }
    }
  }

  private RayState first(long set) {
    return states[numberOfTrailingZeros(set)];
  }

  private void pop(long rays) {
    long notAtNodes = 0;
    long done = 0;
    for (long set = rays; set != 0; set &= set - 1) {
      RayState ray = first(set);
      notAtNodes |= firstIfNegative(set, ray.pop(ray.top));
      done |= firstIfNegative(set, ray.top);
    }
    moved(rays, notAtNodes, done);
  }

  private void leaveBlocks(long rays) {
    long mayHit = 0;
    long notAtNodes = 0;
    long done = 0;
    for (long set = rays; set != 0; set &= set - 1) {
      int i = numberOfTrailingZeros(set);
      RayState ray = states[i];
      notAtNodes |= firstIfNegative(set, ray.leaveBlock());
      hits.candidates.blocks[i] = ray.block;
      hits.candidates.slots[i] = ray.slots;
      mayHit |= firstIfNegative(set, -ray.slots);
      done |= firstIfNegative(set, ray.top);
    }
    moved(rays, notAtNodes, done);
    atTriangles |= mayHit;
  }

  private void shorten(long rays) {
    for (long set = rays; set != 0; set &= set - 1) {
      int i = numberOfTrailingZeros(set);
      RayState ray = states[i];
      ray.farthest = Float.floatToRawIntBits(packet.floats[Packet.FARTHEST + i]);
      ray.dropBeyond(ray.farthest);
    }
    pop(rays);
  }

  /** Notes where a set of rays have got to, from those not at a node and those that are done. */
  private void moved(long set, long notAtNodes, long done) {
    atNodes = (atNodes & ~set) | (set & ~notAtNodes);
    atLeaves = (atLeaves & ~set) | (notAtNodes & ~done);
  }
}
