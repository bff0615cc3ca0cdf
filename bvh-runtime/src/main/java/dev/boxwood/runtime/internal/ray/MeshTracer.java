package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.PacketAim;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives each of up to 64 rays in one mesh to the walk that suits it. */
final class MeshTracer {
  /** The rays, whose lines the caller sets. */
  final Packet packet = new Packet();

  private final Flight flight = new Flight(Flight.SIZE);
  private final BatchWalk separate = new BatchWalk(flight, packet);

  /** Made on first use, as it needs the Vector API. */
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
    long hit = 0;
    long together = 0;
    flight.clear();
    if (search.mayUse(Stage.STEPS, count) && search.mayUse(Stage.PACKETS, count)) {
      if (shared == null) {
        shared = new PacketWalk(flight, packet);
      }
      together = PacketAim.aim(packet, mesh.tree, count);
      long rest = shared.trace(search, mesh, together, count);
      hit = shared.hit;
      if (rest != 0) {
        hit |= separate.trace(search, mesh, rest, shared.hits);
      }
    }
    long alone = aimAlone(mesh.tree, Flight.all(count) & ~together);
    if (alone != 0) {
      flight.start(alone);
      hit |= separate.trace(search, mesh, alone, null);
    }
    return hit;
  }

  /** Aims a set of rays one by one. Returns those that can hit anything. */
  private long aimAlone(Tree tree, long set) {
    for (long left = set; left != 0; left &= left - 1) {
      int i = Long.numberOfTrailingZeros(left);
      set ^= packet.aim(i, tree, flight.rays[i]) ? 0 : 1L << i;
    }
    return set;
  }
}
