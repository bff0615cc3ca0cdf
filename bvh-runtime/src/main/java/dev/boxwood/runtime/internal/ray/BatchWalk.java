package dev.boxwood.runtime.internal.ray;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.RayState;
import dev.boxwood.runtime.internal.step.Steps;
import dev.boxwood.runtime.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Takes many unrelated rays through a mesh together. One ray alone waits on mispredicted branches
 * and cache misses. Here each ray in flight waits for its next kind of step, and a pass does one
 * step for each waiting ray with no branch on the data, so the steps overlap.
 */
final class BatchWalk {
  /** A step is put off until it has so many rays, or more than the box step has. */
  private static final int ENOUGH = 16;

  /** The same for the exact test, whose vectors should be fuller. */
  private static final int ENOUGH_TO_DECIDE = 24;

  private final Flight flight;
  private final Packet packet;

  BatchWalk(Flight flight, Packet packet) {
    this.flight = flight;
    this.packet = packet;
  }

  /**
   * Traces a set of the flight's rays, which are aimed. Returns those that it ended or shortened.
   *
   * @param hits the exact test for rays that were aimed together, or null for those aimed alone
   */
  long trace(Search search, BakedMesh mesh, long set, @Nullable PacketHits hits) {
    Tree tree = mesh.tree;
    Steps steps = search.steps(0);
    long hit = 0;
    long undecided = 0;
    for (long passes = Flight.SIZE * tree.stepLimit; passes >= 0; passes--) {
      flight.mindStacks(tree);
      steps.sort(flight);
      long nodes = flight.atNodes & ~undecided;
      long leaves = flight.atLeaves & ~undecided;
      if ((nodes | leaves | undecided) == 0) {
        return hit;
      }
      if (nodes != 0) {
        steps.boxes(tree, flight, nodes);
      }
      if (leaves != 0 && bitCount(leaves) >= Math.min(ENOUGH, bitCount(nodes))) {
        steps.triangles(tree, flight, leaves);
        leaveBlocks(leaves);
        undecided |= flight.mayHit & ~flight.surelyHit;
        hit |= flight.surelyHit;
        settle(search, flight.surelyHit);
      }
      if (undecided != 0
          && bitCount(undecided) >= Math.min(ENOUGH_TO_DECIDE, bitCount(nodes | leaves))) {
        long changed =
            hits == null ? decide(search, mesh, undecided) : decide(search, mesh, undecided, hits);
        hit |= changed;
        undecided = 0;
        if (flight.unordered) {
          flight.stop(changed);
        } else {
          steps.dropBeyond(flight, changed);
        }
      }
    }
    throw tree.notATree();
  }

  private void leaveBlocks(long set) {
    for (; set != 0; set &= set - 1) {
      flight.leaveBlock(numberOfTrailingZeros(set));
    }
  }

  private void settle(Search search, long set) {
    flight.stop(set);
    for (; set != 0; set &= set - 1) {
      search.settle(packet.ints[Packet.INDEX + numberOfTrailingZeros(set)]);
    }
  }

  private long decide(Search search, BakedMesh mesh, long set) {
    long changed = 0;
    for (; set != 0; set &= set - 1) {
      int i = numberOfTrailingZeros(set);
      RayState ray = flight.rays[i];
      if (search.decide(mesh, ray)) {
        changed |= 1L << i;
        packet.doubles[Packet.END + i] = ray.tMax;
      }
    }
    return changed;
  }

  private long decide(Search search, BakedMesh mesh, long set, PacketHits hits) {
    long changed = hits.decide(search, mesh, flight, set);
    packet.copyEndsTo(flight, changed);
    return changed;
  }
}
