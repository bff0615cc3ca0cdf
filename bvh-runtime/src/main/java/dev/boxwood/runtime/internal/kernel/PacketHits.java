package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.runtime.internal.file.BakedMesh;

/**
 * Decides, for many rays of a packet at once, which of the slots that a step let through are hits.
 */
final class PacketHits {
  // For each ray, a block and the slots of it that are still to be tested.
  final int[] blocks = new int[Packet.SIZE];
  final int[] slots = new int[Packet.SIZE];

  private final Search search;
  private final Packet packet;
  private final PacketCrossings crossings;
  private final RayState alone = new RayState(1);
  private final SlotTest test = new SlotTest();

  PacketHits(Search search, Packet packet) {
    this.search = search;
    this.packet = packet;
    crossings = new PacketCrossings(packet);
  }

  /** Tests the slots of a set of rays. Returns the rays that hit, and shortens them. */
  long decide(BakedMesh mesh, long set) {
    long hit = 0;
    while (set != 0) {
      long more = crossings.gather(mesh.tree, set, blocks, slots);
      hit |= accept(mesh, crossings.test(set));
      if (crossings.unsure != 0) {
        hit |= testClosely(mesh, crossings.unsure);
      }
      set = search.goal == Search.Goal.ANY ? more & ~hit : more;
    }
    return hit;
  }

  private long accept(BakedMesh mesh, long set) {
    long hit = 0;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set);
      crossings.copyTo(test.exact, i);
      hit |= offer(mesh, i);
    }
    return hit;
  }

  private long testClosely(BakedMesh mesh, long set) {
    long hit = 0;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set);
      packet.copyExactTo(alone, i);
      hit |= test.crosses(mesh.tree, alone, blocks[i], crossings.slot[i]) ? offer(mesh, i) : 0;
    }
    return hit;
  }

  private long offer(BakedMesh mesh, int i) {
    if (!search.accept(
        mesh,
        packet.instances[i],
        packet.rays[i],
        blocks[i],
        crossings.slot[i],
        crossings.tags[i],
        test.exact)) {
      return 0;
    }
    if (search.goal == Search.Goal.CLOSEST) {
      packet.shorten(i, test.exact.t);
    }
    return 1L << i;
  }
}
