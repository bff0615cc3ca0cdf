package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.runtime.internal.file.BakedMesh;

/** Cuts a batch into packets, and gives each ray to the walk that suits it. */
final class Batches {
  private final Search search;
  private final Packet packet = new Packet();
  private final PacketWalk coherent;
  private final BatchWalk incoherent;
  private final SingleWalk single;

  Batches(Search search, SingleWalk single, int stackSize) {
    this.search = search;
    this.single = single;
    PacketHits hits = new PacketHits(search, packet);
    coherent = new PacketWalk(packet, hits, stackSize);
    incoherent = new BatchWalk(packet, hits, stackSize);
  }

  void trace(BakedMesh mesh, RayArray rays) {
    boolean any = search.goal == Search.Goal.ANY;
    for (int from = 0; from < rays.count; from += Packet.SIZE) {
      int count = Math.min(Packet.SIZE, rays.count - from);
      for (int ray = from; ray < from + count; ray++) {
        search.miss(ray);
      }
      long set = packet.aim(mesh.tree, rays, from, count);
      for (long odd = Packet.all(count) & ~set; odd != 0; odd &= odd - 1) {
        single.trace(mesh, rays, from + Long.numberOfTrailingZeros(odd));
      }
      if (PacketWalk.suits(rays, from, count)) {
        set = coherent.trace(mesh, set, any);
      }
      incoherent.trace(mesh, set, any);
    }
  }
}
