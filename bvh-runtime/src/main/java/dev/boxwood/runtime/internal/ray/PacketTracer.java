package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.file.BakedMesh;

/** Gives each ray of a packet to the walk that suits it. */
final class PacketTracer {
  /** With fewer rays, a packet costs more than it saves. */
  static final int MIN_RAYS = 8;

  final Packet packet = new Packet();

  private final Search search;
  private final PacketWalk coherent;
  private final BatchWalk incoherent;

  PacketTracer(Search search, int stackSize) {
    this.search = search;
    PacketHits hits = new PacketHits(search, packet);
    coherent = new PacketWalk(packet, hits, stackSize);
    incoherent = new BatchWalk(packet, hits, stackSize);
  }

  /** Traces the packet's first so many rays. Returns those that it leaves to the single walk. */
  long trace(BakedMesh mesh, int count) {
    boolean any = search.goal == Search.Goal.ANY;
    long set = packet.aim(mesh.tree, count);
    incoherent.trace(mesh, coherent.suits(count) ? coherent.trace(mesh, set, any) : set, any);
    return Packet.all(count) & ~set;
  }
}
