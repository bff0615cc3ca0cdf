package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.tree.Tree;

/** Takes a packet's rays one by one. It serves any ray, any mesh and any processor. */
record ScalarDecider(Packet packet, Flight flight) implements Decider {
  @Override
  public long aim(Tree tree, long set) {
    for (long left = set; left != 0; left &= left - 1) {
      int i = Long.numberOfTrailingZeros(left);
      if (packet.aim(i, tree, flight.rays[i])) {
        packet.copyFrom(flight.rays[i], i);
      } else {
        set ^= 1L << i;
      }
    }
    return set;
  }

  @Override
  public void fillStates(long set) {}

  @Override
  public long decide(Search search, BakedMesh mesh, long set) {
    long changed = 0;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set);
      if (search.decide(mesh, flight.rays[i])) {
        packet.copyEndFrom(flight.rays[i], i);
        changed |= 1L << i;
      }
    }
    return changed;
  }
}
