package dev.boxwood.runtime.internal.kernel;

import static dev.boxwood.runtime.internal.kernel.Flight.firstIfNegative;

import dev.boxwood.runtime.internal.file.BakedMesh;

/**
 * Takes many unrelated rays through a mesh together. One ray alone waits on mispredicted branches
 * and cache misses. Here each ray in flight waits for its next kind of step, and a pass does one
 * step for each waiting ray with no branch on the data, so the steps overlap.
 */
final class BatchWalk {
  private final Flight flight;
  private final PacketWalk packets;

  BatchWalk(Flight flight, int stackSize) {
    this.flight = flight;
    packets = new PacketWalk(flight, stackSize);
  }

  void trace(BakedMesh mesh, RayArray rays) {
    for (int from = 0; from < rays.count; from += Flight.SIZE) {
      int count = Math.min(Flight.SIZE, rays.count - from);
      flight.search.miss(from, count);
      boolean coherent = PacketWalk.suits(rays, from, count);
      trace(
          mesh, rays, from, coherent ? packets.trace(mesh, rays, from, count) : Flight.all(count));
    }
  }

  private void trace(BakedMesh mesh, RayArray rays, int from, long set) {
    Tree tree = mesh.tree;
    long atNodes = flight.aim(tree, rays, from, set);
    long atLeaves = 0;
    for (long passes = Flight.SIZE * tree.stepLimit; (atNodes | atLeaves) != 0; passes--) {
      if (passes < 0) {
        throw tree.notATree();
      }
      long moved;
      if (4 * Long.bitCount(atNodes) > Long.bitCount(atLeaves)) {
        Kernel.STEPS.boxes(tree, flight.states, atNodes);
        moved = atNodes;
        atNodes = 0;
      } else {
        Kernel.STEPS.triangles(tree, flight.states, atLeaves);
        long hit = flight.hitPass(mesh, leave(atLeaves));
        moved = atLeaves;
        atLeaves = 0;
        if (flight.search.goal == Search.Goal.ANY) {
          moved &= ~hit;
        } else {
          for (; hit != 0; hit &= hit - 1) {
            flight.first(hit).dropBeyondEnd();
          }
        }
      }
      for (; moved != 0; moved &= moved - 1) {
        RayState ray = flight.first(moved);
        int reference = ray.pop(ray.top);
        atNodes |= firstIfNegative(moved, ~reference);
        atLeaves |= firstIfNegative(moved, reference & (reference + 1));
      }
    }
  }

  private long leave(long set) {
    long mayHit = 0;
    for (; set != 0; set &= set - 1) {
      RayState ray = flight.first(set);
      ray.leaveBlock();
      mayHit |= firstIfNegative(set, -ray.slots);
    }
    return mayHit;
  }
}
