package dev.boxwood.runtime.internal.ray;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.step.Candidates;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Frustum;
import dev.boxwood.runtime.internal.step.Heading;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.PacketAim;
import dev.boxwood.runtime.internal.step.PacketBoxes;
import dev.boxwood.runtime.internal.step.PacketTriangles;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * Takes a packet through the top of a mesh on one stack, each entry with the set of rays that
 * entered it. Rays from one place share the nodes around that place whichever way they go, and a
 * bundle shares nearly all. A child that few rays enter goes on their own stacks, for {@link
 * BatchWalk}.
 */
final class PacketWalk {
  /** With fewer rays, a node or a leaf is quicker for each by itself. */
  private static final int MIN_SHARED = 16;

  /** The same in a bundle, whose frustum makes sharing cheaper. */
  private static final int MIN_BUNDLE = 8;

  /** Directions that differ by more than this, about in radians, make no bundle. */
  private static final double MAX_TURN = 0.3;

  /** With fewer rays in a vector, a block is quicker with a triangle in each lane. */
  private static final int MIN_RAYS_IN_VECTOR = 3;

  /** With more rays that have been shortened, a leaf's box is worth testing again. */
  private static final int MAX_STALE = 4;

  final PacketHits hits;

  /** The rays of the last call that were ended or shortened. */
  long hit;

  private final Flight flight;
  private final Packet packet;
  private final Frustum frustum;
  private final PacketBoxes boxes;
  private final PacketTriangles triangles;

  /** Whether the rays in hand are a bundle: they have one heading, and the frustum holds them. */
  private boolean bundled;

  /** The heading of the first of them, which orders the children for all. */
  private int heading;

  // The rays whose states are set, and those among them with something on their own stacks.
  private long copied;
  private long handedOver;

  // The stack: node and column, the frustum's distance, and the rays.
  private int[] places = {};
  private int[] distances = {};
  private long[] sets = {};

  PacketWalk(Flight flight, Packet packet) {
    this.flight = flight;
    this.packet = packet;
    hits = new PacketHits(packet);
    frustum = new Frustum(packet);
    boxes = new PacketBoxes(packet);
    triangles = new PacketTriangles(packet);
  }

  /** Traces a set of the first so many rays. Returns those that must go on by themselves. */
  long trace(Search search, BakedMesh mesh, long set, int count) {
    Tree tree = mesh.tree;
    if (sets.length < tree.stackSize()) {
      places = new int[tree.stackSize()];
      distances = new int[places.length];
      sets = new long[places.length];
    }
    hit = copied = handedOver = 0;
    bundled = packet.isNarrow(count, MAX_TURN) && search.mayUse(Stage.BUNDLES, count);
    for (long left = bundled ? set : 0; bitCount(left) >= MIN_BUNDLE; ) {
      long bundle = PacketAim.alike(packet, numberOfTrailingZeros(left)) & left;
      left &= ~bundle;
      if (bitCount(bundle) >= MIN_BUNDLE) {
        frustum.enclose(tree, bundle);
        walk(search, mesh, bundle);
        set &= ~bundle;
      }
    }
    bundled = false;
    if (bitCount(set) >= MIN_SHARED) {
      copy(set);
      walk(search, mesh, set);
      set = 0;
    }
    flight.clear();
    handedOver &= flight.unordered ? ~hit : -1;
    flight.resume(handedOver);
    search.steps(0).dropBeyond(flight, handedOver & hit);
    packet.copyTo(flight, set);
    flight.start(set);
    return set | handedOver;
  }

  private void walk(Search search, BakedMesh mesh, long all) {
    Tree tree = mesh.tree;
    long ending = flight.unordered ? -1 : 0;
    heading = packet.heading(numberOfTrailingZeros(all));
    int size = open(tree, 0, all, 0);
    for (long budget = tree.stepLimit; size > 0; budget--) {
      if (budget < 0) {
        throw tree.notATree();
      }
      size--;
      long set = sets[size] & ~(hit & ending);
      if ((bundled && distances[size] > frustum.farthest) || set == 0) {
        continue;
      }
      int node = places[size] >>> 3;
      int column = places[size] & 7;
      int child = tree.child(tree.node(node), column);
      if (child >= 0) {
        size = open(tree, child, set, size);
        continue;
      }
      if (bitCount(set & hit) > MAX_STALE) {
        boxes.test(tree, node, 1 << column, set);
        set = boxes.entering[column];
      }
      long changed = 0;
      for (; child != LeafLayout.NONE && set != 0; child = tree.next(child)) {
        if (budget-- < 0 || child >= 0) {
          throw tree.notATree();
        }
        changed |= visit(search, mesh, child, set);
        set &= ~(changed & ending);
      }
      hit |= changed;
      if (bundled && changed != 0 && ending == 0 && (all & ~hit) == 0) {
        frustum.shorten(all);
      }
    }
  }

  /** Pushes or hands over the children of a node that some rays enter. Returns the stack's size. */
  private int open(Tree tree, int reference, long set, int size) {
    if (size + NodeLayout.WIDTH > sets.length) {
      throw tree.notATree();
    }
    long node = tree.node(reference);
    int columns = bundled ? frustum.columns(tree, reference) : PacketBoxes.used(tree, reference);
    columns = boxes.test(tree, reference, columns, set);
    int enough = bundled ? MIN_BUNDLE : MIN_SHARED;
    for (int left = PacketBoxes.places(tree, reference, heading, columns);
        left != 0;
        left &= left - 1) {
      int column =
          tree.column(node, Integer.numberOfTrailingZeros(left), Heading.orderShift(heading));
      long entering = boxes.entering[column];
      if (bitCount(entering) < enough && flight.hasRoom()) {
        copy(entering);
        boxes.handOver(flight, tree.child(node, column), column, entering);
        handedOver |= entering;
      } else {
        places[size] = reference << 3 | column;
        distances[size] = frustum.distances[column];
        sets[size++] = entering;
      }
    }
    return size;
  }

  /** Sets the states of some rays. Most rays of a bundle never need theirs. */
  private void copy(long set) {
    set &= ~copied;
    if (set != 0) {
      packet.copyTo(flight, set);
      flight.empty(set);
      copied |= set;
    }
  }

  /** Tests a set of rays against a block. Returns those that it ends or shortens. */
  private long visit(Search search, BakedMesh mesh, int block, long set) {
    long changed =
        bundled && bitCount(set) >= MIN_RAYS_IN_VECTOR * PacketTriangles.groups(set)
            ? visitByLane(search, mesh, block, set)
            : visitByRay(search, mesh, block, set);
    packet.copyEndsTo(flight, flight.unordered ? 0 : changed & copied);
    return changed;
  }

  private long visitByRay(Search search, BakedMesh mesh, int block, long set) {
    copy(set);
    flight.visit(set, block);
    search.steps(0).triangles(mesh.tree, flight, set);
    long sure = flight.surelyHit;
    hits.settle(search, sure);
    return sure | hits.decide(search, mesh, flight, flight.mayHit & ~sure);
  }

  private long visitByLane(Search search, BakedMesh mesh, int block, long set) {
    long changed = 0;
    for (int lanes = frustum.lanes(mesh.tree, block); lanes != 0 && set != 0; lanes &= lanes - 1) {
      int lane = Integer.numberOfTrailingZeros(lanes);
      triangles.edges(mesh.tree, heading, block, lane, set);
      if (triangles.first != 0) {
        changed |= decide(search, mesh, block, lane, triangles.first);
      }
      if (triangles.second != 0) {
        changed |= decide(search, mesh, block, LeafLayout.LANES + lane, triangles.second);
      }
      set &= flight.unordered ? ~changed : -1;
    }
    return changed;
  }

  private long decide(Search search, BakedMesh mesh, int block, int slot, long set) {
    set = triangles.depths(slot / LeafLayout.LANES, set);
    long sure = flight.trusting ? triangles.sure : 0;
    hits.settle(search, sure);
    if (set == sure) {
      return sure;
    }
    Candidates.takeOne(packet, mesh.tree, heading, block, slot);
    return sure | hits.decide(search, mesh, set & ~sure);
  }
}
