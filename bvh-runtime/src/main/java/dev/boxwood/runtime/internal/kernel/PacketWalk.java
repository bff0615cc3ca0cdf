package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import java.util.Arrays;

/**
 * Takes rays that go nearly the same way through a mesh on one stack, each entry with the set of
 * rays that entered it.
 */
final class PacketWalk {
  /** A smaller bundle is left to the batch walk. */
  private static final int MIN_BUNDLE = 8;

  /** Directions that differ by more than this, about in radians, part too soon. */
  private static final double MAX_TURN = 0.3;

  private final Flight flight;
  private final Packet packet = new Packet();

  /** Node and column of each entry. */
  private final int[] places;

  private final long[] sets;

  private final long[] entering = new long[NodeLayout.WIDTH];
  private final int[] slots = new int[Flight.SIZE];
  private final PacketCrossings crossings = new PacketCrossings();

  /** The rays that have a hit so far. */
  private long hit;

  PacketWalk(Flight flight, int stackSize) {
    this.flight = flight;
    places = new int[stackSize];
    sets = new long[stackSize];
  }

  /** Guesses from a few rays of a run whether they share most of their nodes. */
  static boolean suits(RayArray rays, int from, int count) {
    double length = 0;
    for (int axis = 3; axis < 6; axis++) {
      length += Math.abs(rays.get(from, axis));
    }
    for (int part = 1; part <= 3; part++) {
      int other = from + (count - 1) * part / 3;
      double otherLength = 0;
      for (int axis = 3; axis < 6; axis++) {
        otherLength += Math.abs(rays.get(other, axis));
      }
      double turn = 0;
      for (int axis = 3; axis < 6; axis++) {
        turn += Math.abs(rays.get(other, axis) * length - rays.get(from, axis) * otherLength);
      }
      if (!(turn < MAX_TURN * length * otherLength)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the rays that it leaves untraced. */
  long trace(BakedMesh mesh, RayArray rays, int from, int count) {
    Tree tree = mesh.tree;
    packet.load(tree, rays, from, count);
    hit = 0;
    long left = Flight.all(count);
    while (Long.bitCount(left) >= MIN_BUNDLE
        && rays.aim(from + Long.numberOfTrailingZeros(left), tree, packet.leader)) {
      long bundle = packet.aim(tree.reach) & left;
      if (Long.bitCount(bundle) < MIN_BUNDLE) {
        break;
      }
      walk(mesh, rays, from, bundle);
      left &= ~bundle;
    }
    return left;
  }

  private void walk(BakedMesh mesh, RayArray rays, int from, long set) {
    Tree tree = mesh.tree;
    boolean any = flight.search.goal == Search.Goal.ANY;
    int size = open(tree, 0, set, 0);
    for (long steps = tree.stepLimit; size > 0; steps--) {
      if (steps < 0) {
        throw tree.notATree();
      }
      size--;
      int node = places[size] >>> 3;
      int column = places[size] & 7;
      set = sets[size];
      if (any) {
        set &= ~hit;
      } else if ((set & hit) != 0) {
        entering[column] = 0;
        PacketSteps.boxes(tree, packet, node, column, column + 1, set, entering);
        set &= entering[column];
      }
      if (set == 0) {
        continue;
      }
      int child = tree.child(tree.node(node), column);
      if (child >= 0) {
        size = open(tree, child, set, size);
      } else {
        while (child != LeafLayout.NONE && set != 0) {
          if (steps-- < 0 || child >= 0) {
            throw tree.notATree();
          }
          long mayHit = PacketSteps.triangles(tree, packet, child, set, slots);
          if (mayHit != 0) {
            decide(mesh, rays, from, child, mayHit);
          }
          set &= any ? ~hit : -1;
          child = tree.next(child);
        }
      }
    }
  }

  private int open(Tree tree, int reference, long set, int size) {
    if (size + NodeLayout.WIDTH > sets.length) {
      throw tree.notATree();
    }
    long node = tree.node(reference);
    Arrays.fill(entering, 0);
    PacketSteps.boxes(tree, packet, reference, 0, NodeLayout.WIDTH, set, entering);
    for (int place = 0; place < NodeLayout.WIDTH; place++) {
      int column = tree.column(node, place, packet.leader.orderShift);
      long entering = this.entering[column] & set;
      places[size] = reference << 3 | column;
      sets[size] = entering;
      size += (int) ((entering | -entering) >>> 63);
    }
    return size;
  }

  private void decide(BakedMesh mesh, RayArray rays, int from, int block, long set) {
    while (set != 0) {
      long more = crossings.gather(mesh.tree, packet.leader, block, set, slots);
      accept(mesh, from, block, crossings.test(packet, set));
      for (long left = crossings.unsure; left != 0; left &= left - 1) {
        int i = Long.numberOfTrailingZeros(left);
        RayState ray = flight.first(left);
        rays.aim(from + i, mesh.tree, ray);
        ray.tMax = packet.doubles[Packet.T_MAX + i];
        if (flight.search.test(mesh, 0, ray, block, crossings.slot[i])) {
          hit |= 1L << i;
          packet.shorten(i, ray.tMax);
        }
      }
      set = flight.search.goal == Search.Goal.ANY ? more & ~hit : more;
    }
  }

  private void accept(BakedMesh mesh, int from, int block, long set) {
    Search search = flight.search;
    ExactTest exact = search.exact;
    double[] found = crossings.found;
    exact.contact = ExactTest.OWNED;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set);
      exact.counterClockwise =
          ExactTest.differInSign(found[3 * Flight.SIZE + i], packet.leader.directionW);
      exact.t = found[i];
      exact.u = found[Flight.SIZE + i];
      exact.v = found[2 * Flight.SIZE + i];
      if (search.accept(mesh, 0, from + i, block, crossings.slot[i], crossings.tags[i])) {
        hit |= 1L << i;
        packet.shorten(i, exact.t);
      }
    }
  }
}
