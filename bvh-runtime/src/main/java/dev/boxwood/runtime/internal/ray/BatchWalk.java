package dev.boxwood.runtime.internal.ray;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.Steps;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * Takes many unrelated rays through a mesh together. One ray alone waits on mispredicted branches
 * and cache misses. Here each ray in flight waits for its next kind of step, and a pass does one
 * step for each waiting ray with no branch on the data, so the steps overlap.
 */
final class BatchWalk {
  /** The triangle step is put off until it has so many rays, or more than the box step has. */
  private static final int ENOUGH = 16;

  private final Flight flight;
  private final Packet packet;

  BatchWalk(Flight flight, Packet packet) {
    this.flight = flight;
    this.packet = packet;
  }

  /** Traces the flight's rays from where they are. Returns those ended or shortened. */
  long trace(Search search, BakedMesh mesh, Decider decider) {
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
        flight.stop(flight.surelyHit);
        search.settle(packet, flight.surelyHit);
      }
      // The exact test waits until no ray can go on, so that its vectors are full.
      if ((nodes | leaves) == 0) {
        long changed = decider.decide(search, mesh, undecided);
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
}
