package dev.boxwood.runtime.internal.ray;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfLeadingZeros;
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
import org.jspecify.annotations.Nullable;

/**
 * Takes a packet through the top of a mesh on one stack, each entry with the set of rays that
 * entered it. Rays from one place share the nodes around that place whichever way they go, and a
 * bundle shares nearly all. A child that few rays enter goes on their own stacks, for {@link
 * BatchWalk}.
 */
final class PacketWalk {
  /** With fewer rays, a node or a leaf is quicker for each by itself. */
  private static final int MIN_SHARED = 24;

  // The same in a bundle, whose frustum makes sharing cheaper.
  private static final int MIN_BUNDLE = 8;
  private static final int MIN_AT_NODE = 14;
  private static final int MIN_AT_LEAF = 4;

  /** Directions that differ by more than this, about in radians, make no bundle. */
  private static final double MAX_TURN = 0.4;

  /** A ray's test of a whole block costs as much as so many of one lane and a vector of rays. */
  private static final int RAY_COST = 2;

  /** With more rays that have been shortened, a leaf's box is worth testing again. */
  private static final int MAX_STALE = 4;

  /** The rays of the last call that were ended or shortened. */
  long hit;

  private final Flight flight;
  private final Packet packet;
  private final Frustum frustum;
  private final PacketBoxes boxes;
  private final PacketTriangles triangles;

  private Decider decider;

  /** Set while the rays in hand are a bundle: they have one heading, and the frustum holds them. */
  private @Nullable VectorDecider bundle;

  /** The bundle's. For other rays, any order of the children is as good as another. */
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
    decider = new ScalarDecider(packet, flight);
    frustum = new Frustum(packet);
    boxes = new PacketBoxes(packet);
    triangles = new PacketTriangles(packet);
  }

  /** Traces a set of rays that are aimed. Returns whether some must go on by themselves. */
  boolean trace(Search search, BakedMesh mesh, long set, Decider decider) {
    Tree tree = mesh.tree;
    if (sets.length < tree.stackSize()) {
      places = new int[tree.stackSize()];
      distances = new int[places.length];
      sets = new long[places.length];
    }
    hit = copied = handedOver = 0;
    this.decider = decider;
    int count = Long.SIZE - numberOfLeadingZeros(set | 1);
    if (decider instanceof VectorDecider vector
        && packet.isNarrow(count, MAX_TURN)
        && search.mayUse(Stage.BUNDLES, count)) {
      bundle = vector;
      set = traceBundles(search, mesh, set);
    }
    bundle = null;
    if (bitCount(set) >= MIN_SHARED) {
      copy(set);
      heading = 0;
      walk(search, mesh, set);
      set = 0;
    }
    flight.clear();
    handedOver &= flight.unordered ? ~hit : -1;
    flight.resume(handedOver);
    search.steps(0).dropBeyond(flight, handedOver & hit);
    decider.fillStates(set);
    flight.start(set);
    return (set | handedOver) != 0;
  }

  /** Traces the large bundles of a set, and returns the other rays. */
  private long traceBundles(Search search, BakedMesh mesh, long set) {
    for (long left = set; bitCount(left) >= MIN_BUNDLE; ) {
      long alike = PacketAim.alike(packet, numberOfTrailingZeros(left)) & left;
      left &= ~alike;
      if (bitCount(alike) >= MIN_BUNDLE) {
        heading = packet.heading(numberOfTrailingZeros(alike));
        frustum.enclose(mesh.tree, alike);
        walk(search, mesh, alike);
        set &= ~alike;
      }
    }
    return set;
  }

  private void walk(Search search, BakedMesh mesh, long all) {
    Tree tree = mesh.tree;
    long ending = flight.unordered ? -1 : 0;
    boolean bundled = bundle != null;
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
    int columns =
        bundle != null ? frustum.columns(tree, reference) : PacketBoxes.used(tree, reference);
    columns = boxes.test(tree, reference, columns, set);
    for (int left = PacketBoxes.places(tree, reference, heading, columns);
        left != 0;
        left &= left - 1) {
      int column =
          tree.column(node, Integer.numberOfTrailingZeros(left), Heading.orderShift(heading));
      long entering = boxes.entering[column];
      int child = tree.child(node, column);
      int enough = bundle == null ? MIN_SHARED : child >= 0 ? MIN_AT_NODE : MIN_AT_LEAF;
      if (bitCount(entering) < enough && flight.hasRoom()) {
        copy(entering);
        boxes.handOver(flight, child, column, entering);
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
      decider.fillStates(set);
      flight.empty(set);
      copied |= set;
    }
  }

  /** Tests a set of rays against a block. Returns those that it ends or shortens. */
  private long visit(Search search, BakedMesh mesh, int block, long set) {
    VectorDecider bundle = this.bundle;
    if (bundle != null) {
      int lanes = frustum.lanes(mesh.tree, block);
      if (bitCount(lanes) * (PacketTriangles.groups(set) + 2) < RAY_COST * bitCount(set)) {
        return visitByLane(search, mesh, block, lanes, set, bundle);
      }
    }
    copy(set);
    flight.visit(set, block);
    search.steps(0).triangles(mesh.tree, flight, set);
    long sure = flight.surelyHit;
    search.settle(packet, sure);
    return sure | decider.decide(search, mesh, flight.mayHit & ~sure);
  }

  private long visitByLane(
      Search search, BakedMesh mesh, int block, int lanes, long set, VectorDecider decider) {
    long changed = 0;
    for (; lanes != 0 && set != 0; lanes &= lanes - 1) {
      int lane = Integer.numberOfTrailingZeros(lanes);
      triangles.edges(mesh.tree, heading, block, lane, set);
      if (triangles.first != 0) {
        changed |= decide(search, mesh, block, lane, triangles.first, decider);
      }
      if (triangles.second != 0) {
        changed |= decide(search, mesh, block, LeafLayout.LANES + lane, triangles.second, decider);
      }
      set &= flight.unordered ? ~changed : -1;
    }
    packet.copyEndsTo(flight, flight.unordered ? 0 : changed & copied);
    return changed;
  }

  private long decide(
      Search search, BakedMesh mesh, int block, int slot, long set, VectorDecider decider) {
    set = triangles.depths(slot / LeafLayout.LANES, set);
    long sure = flight.trusting ? triangles.sure : 0;
    search.settle(packet, sure);
    set &= ~sure;
    if (set == 0) {
      return sure;
    }
    Candidates.takeOne(packet, mesh.tree, heading, block, slot);
    return sure | decider.testCandidates(search, mesh, set);
  }
}
