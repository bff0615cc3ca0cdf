package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Kernel;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.surface.Placement;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives each of up to 64 rays in one mesh to the walk that suits it. */
final class MeshTracer {
  /** The rays, whose lines the caller sets. */
  final Packet packet = new Packet();

  private final Flight flight = new Flight(Flight.SIZE);
  private final BatchWalk separate = new BatchWalk(flight, packet);
  private final Decider scalar = new ScalarDecider(packet, flight);

  // Made on first use, as they need the Vector API.
  private @Nullable Decider vector;
  private @Nullable PacketWalk shared;

  /** Traces a batch on a mesh on its own. */
  void trace(Search search, Placement inPlace, RayArray rays) {
    Arrays.fill(packet.doubles, Packet.WORLD_BLUR, Packet.WORLD_BLUR + Packet.ROW, inPlace.blur);
    Arrays.fill(packet.ints, Packet.INSTANCE, Packet.INSTANCE + Packet.ROW, 0);
    for (int from = 0; from < rays.count; from += Flight.SIZE) {
      int count = Math.min(Flight.SIZE, rays.count - from);
      search.miss(from, count);
      rays.load(from, count, inPlace, packet);
      trace(search, inPlace.mesh, count);
    }
  }

  /** Traces the first so many rays. Returns those that it ended or shortened. */
  long trace(Search search, BakedMesh mesh, int count) {
    search.brief(flight);
    flight.departing = packet.departing;
    long all = Flight.all(count);
    if (!search.mayUse(Stage.STEPS, count) || !search.mayUse(Stage.PACKETS, count)) {
      return traceSeparately(search, mesh, all);
    }
    if (shared == null) {
      shared = new PacketWalk(flight, packet);
      vector = Kernel.hasVectorsOfDoubles() ? new VectorDecider(packet, flight) : null;
    }
    // The candidates of a vector are floats, which are not the whole of some meshes' corners.
    Decider decider = vector != null && mesh.tree.remainders == null ? vector : scalar;
    long aimed = decider.aim(mesh.tree, all);
    boolean goOn = shared.trace(search, mesh, aimed, decider);
    long hit = shared.hit | (goOn ? separate.trace(search, mesh, decider) : 0);
    return aimed == all ? hit : hit | traceSeparately(search, mesh, all & ~aimed);
  }

  private long traceSeparately(Search search, BakedMesh mesh, long set) {
    flight.clear();
    flight.start(scalar.aim(mesh.tree, set));
    return separate.trace(search, mesh, scalar);
  }
}
