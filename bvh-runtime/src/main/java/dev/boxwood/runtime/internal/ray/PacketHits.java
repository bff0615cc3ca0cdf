package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.file.BakedMesh;

/**
 * Decides, for many rays of a packet at once, which of the slots that a step let through are hits.
 */
final class PacketHits {
  final Candidates candidates = new Candidates();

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
  long decide(BakedMesh mesh, long set, boolean oneBlock) {
    long hit = 0;
    while (set != 0) {
      long more =
          oneBlock ? candidates.takeInOneBlock(mesh.tree, set) : candidates.take(mesh.tree, set);
      hit |= accept(mesh, crossings.test(set, candidates.corners));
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
      hit |=
          test.crosses(mesh.tree, alone, candidates.blocks[i], candidates.slot[i])
              ? offer(mesh, i)
              : 0;
    }
    return hit;
  }

  private long offer(BakedMesh mesh, int i) {
    if (!search.accept(
        mesh,
        packet.instances[i],
        packet.rays[i],
        candidates.blocks[i],
        candidates.slot[i],
        candidates.tags[i],
        test.exact)) {
      return 0;
    }
    if (search.goal == Search.Goal.CLOSEST) {
      packet.shorten(i, test.exact.t);
    }
    return 1L << i;
  }
}
