package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.step.Packet.ROW;
import static java.lang.Long.numberOfTrailingZeros;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.ExactTest;
import dev.boxwood.runtime.internal.step.Candidates;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.PacketAim;
import dev.boxwood.runtime.internal.step.PacketCrossings;
import dev.boxwood.runtime.internal.step.RayState;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.tree.Tree;

/** Takes four of a packet's rays at once, and leaves the rare cases to the scalar test. */
final class VectorDecider implements Decider {
  private final Packet packet;
  private final Flight flight;
  private final PacketCrossings crossings;
  private final RayState alone = new RayState();

  VectorDecider(Packet packet, Flight flight) {
    this.packet = packet;
    this.flight = flight;
    crossings = new PacketCrossings(packet);
  }

  @Override
  public long aim(Tree tree, long set) {
    return set & PacketAim.aim(packet, tree, Long.SIZE - Long.numberOfLeadingZeros(set));
  }

  @Override
  public void fillStates(long set) {
    packet.copyTo(flight, set);
  }

  @Override
  public long decide(Search search, BakedMesh mesh, long set) {
    long hit = 0;
    while (set != 0) {
      long more = Candidates.takeEach(packet, mesh.tree, flight, set);
      hit |= testCandidates(search, mesh, set);
      set = flight.unordered ? more & ~hit : more;
    }
    packet.copyEndsTo(flight, flight.unordered ? 0 : hit);
    return hit;
  }

  /** Tests the candidates of a set of rays. Returns the rays that hit, and shortens them. */
  long testCandidates(Search search, BakedMesh mesh, long set) {
    long hit = crossings.test(set);
    long unsure = crossings.unsure | (hit & packet.openEnds);
    hit &= ~unsure;
    if (!search.takesAll()) {
      hit = screen(search, mesh, hit);
    }
    if (search.goal == Search.Goal.ANY) {
      search.settle(packet, hit);
    } else {
      record(search.records, mesh, hit);
    }
    for (; unsure != 0; unsure &= unsure - 1) {
      hit |= testAlone(search, mesh, numberOfTrailingZeros(unsure));
    }
    return hit;
  }

  /** Returns the rays of a set whose crossings are not turned down. */
  private long screen(Search search, BakedMesh mesh, long set) {
    for (long left = set; left != 0; left &= left - 1) {
      int i = numberOfTrailingZeros(left);
      int column = i & packet.columns;
      int tag = packet.ints[Packet.TAG + column];
      double t = packet.doubles[Packet.FOUND + i];
      double u = packet.doubles[Packet.FOUND + ROW + i];
      double v = packet.doubles[Packet.FOUND + 2 * ROW + i];
      long place =
          place(
              i,
              packet.ints[Packet.BLOCK + column],
              packet.ints[Packet.SLOT + column],
              fronts(mesh));
      if (!search.admits(mesh, packet.ints[Packet.INDEX + i], t, u, v, tag, place)) {
        set ^= 1L << i;
      }
    }
    return set;
  }

  private void record(HitRecords records, BakedMesh mesh, long set) {
    double[] doubles = packet.doubles;
    int[] ints = packet.ints;
    long fronts = fronts(mesh);
    while (set != 0) {
      int column = numberOfTrailingZeros(set) & packet.columns;
      long sharing = packet.columns == 0 ? set : Long.lowestOneBit(set);
      int slot = ints[Packet.SLOT + column];
      int tag = ints[Packet.TAG + column];
      int block = ints[Packet.BLOCK + column];
      int triangle = LeafLayout.triangle(tag);
      int face = mesh.face(triangle);
      for (set ^= sharing; sharing != 0; sharing &= sharing - 1) {
        int i = numberOfTrailingZeros(sharing) & (Flight.SIZE - 1);
        // The outermost rows come first, which spares the others their bounds checks.
        ints[Packet.KNOWN_TAG + i] = tag;
        int index = ints[Packet.INDEX + i];
        double v = doubles[Packet.FOUND + 2 * ROW + i];
        double t = doubles[Packet.FOUND + i];
        packet.shorten(i, t);
        long place = place(i, block, slot, fronts);
        records.set(index, t, doubles[Packet.FOUND + ROW + i], v, triangle, face, place);
      }
    }
  }

  private long fronts(BakedMesh mesh) {
    return mesh.flipped ? crossings.clockwise : ~crossings.clockwise;
  }

  private long place(int i, int block, int slot, long fronts) {
    int instance = packet.ints[Packet.INSTANCE + i];
    return HitRecords.place(instance, block, slot, (fronts >>> i & 1) != 0, ExactTest.OWNED);
  }

  private long testAlone(Search search, BakedMesh mesh, int i) {
    int column = i & packet.columns;
    alone.block = packet.ints[Packet.BLOCK + column];
    alone.slots = 1 << packet.ints[Packet.SLOT + column];
    if (!packet.aim(i, mesh.tree, alone) || !search.decide(mesh, alone)) {
      return 0;
    }
    packet.shorten(i, alone.tMax);
    packet.ints[Packet.KNOWN_TAG + i] = alone.knownTag;
    return 1L << i;
  }
}
