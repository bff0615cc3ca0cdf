package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.tree.Tree;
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

  /** With fewer rays in a vector, the batch walk is quicker. */
  private static final int BREAK_EVEN_RAYS = 2;

  private static final int MAX_PAUSE = 15;

  private final Packet packet;
  private final PacketHits hits;

  /** A ray of the bundle in hand, whose axes and octant are those of all. */
  private final RayState leader = new RayState(1);

  private final Frustum frustum = new Frustum();

  /** Whether the frustum holds the packet. */
  private boolean enclosed;

  /** Rays served at this packet's leaves, less those that would have paid for the vectors. */
  private int gain;

  // After a packet that lost, so many are passed up, and more after each further loss.
  private int pause;
  private int nextPause;

  /** Node and column of each entry. */
  private final int[] places;

  private final long[] sets;

  private final long[] entering = new long[NodeLayout.WIDTH];

  PacketWalk(Packet packet, PacketHits hits, int stackSize) {
    this.packet = packet;
    this.hits = hits;
    places = new int[stackSize];
    sets = new long[stackSize];
  }

  /** Guesses from a few of the packet's rays whether they share most of their nodes. */
  boolean suits(int count) {
    double length = length(0);
    for (int part = 1; part <= 3; part++) {
      int other = (count - 1) * part / 3;
      double otherLength = length(other);
      double turn = 0;
      for (int axis = 0; axis < 3; axis++) {
        turn +=
            Math.abs(
                packet.direction(other, axis) * length - packet.direction(0, axis) * otherLength);
      }
      if (!(turn < MAX_TURN * length * otherLength)) {
        return false;
      }
    }
    return true;
  }

  private double length(int i) {
    return Math.abs(packet.direction(i, 0))
        + Math.abs(packet.direction(i, 1))
        + Math.abs(packet.direction(i, 2));
  }

  /** Traces the large bundles of a set of the packet's rays, and returns the other rays. */
  long trace(BakedMesh mesh, long set, boolean any) {
    if (pause > 0) {
      pause--;
      return set;
    }
    gain = 0;
    enclosed = set == Packet.all(Packet.SIZE);
    for (long left = set; Long.bitCount(left) >= MIN_BUNDLE; ) {
      int first = Long.numberOfTrailingZeros(left);
      long bundle = packet.alike(first) & left;
      left &= ~bundle;
      if (Long.bitCount(bundle) >= MIN_BUNDLE) {
        packet.copyTo(leader, first);
        if (enclosed) {
          frustum.enclose(packet, leader);
        }
        walk(mesh, bundle, any);
        set &= ~bundle;
      }
    }
    nextPause = gain < 0 ? Math.min(2 * nextPause + 1, MAX_PAUSE) : 0;
    pause = nextPause;
    return set;
  }

  private void walk(BakedMesh mesh, long set, boolean any) {
    Tree tree = mesh.tree;
    long hit = 0;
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
        PacketSteps.boxes(tree, packet, leader, node, 1 << column, set, entering);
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
          gain += Long.bitCount(set) - BREAK_EVEN_RAYS * PacketSteps.groups(set);
          long mayHit = PacketSteps.triangles(tree, packet, leader, child, set, hits.candidates);
          if (mayHit != 0) {
            hit |= hits.decide(mesh, mayHit, true);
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
    int columns = enclosed ? frustum.columns(tree, reference, leader) : 0xff;
    if (columns == 0) {
      return size;
    }
    Arrays.fill(entering, 0);
    PacketSteps.boxes(tree, packet, leader, reference, columns, set, entering);
    for (int place = 0; place < NodeLayout.WIDTH; place++) {
      int column = tree.column(node, place, leader.orderShift);
      long entering = this.entering[column] & set;
      places[size] = reference << 3 | column;
      sets[size] = entering;
      size += (int) ((entering | -entering) >>> 63);
    }
    return size;
  }
}
