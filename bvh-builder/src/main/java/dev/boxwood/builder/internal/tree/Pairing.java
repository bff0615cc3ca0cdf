package dev.boxwood.builder.internal.tree;

import static dev.boxwood.builder.internal.tree.Pairs.SINGLE;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.util.Arrays;

/**
 * Chooses partners: greedily across the longest free edge, and then, for triangles left over, along
 * short augmenting paths. Each pair saves a lane, so bytes and tests.
 *
 * <p>The longer the shared edge, the more of both triangles' boxes it spans, and the tighter their
 * joint box. Judging by the edge spares a visit to each neighbour's corners.
 */
public final class Pairing {
  /** Triangles pair within each of these spans in parallel; what is left is done in one pass. */
  private static final int SPANS = 16;

  private static final int LEAST_SPAN = 1 << 14;

  /** Two slivers that meet at their short ends have a box far larger than their own. */
  private static final float SHORTEST_EDGE = 0.25f;

  /** How many pairs may be broken and made anew to find one more. */
  private static final int LONGEST_PATH = 3;

  private static final int NO_EDGE = 3;

  private final MeshData mesh;
  private final float[] positions;
  private final int[] indices;
  private final int[] neighbours;
  private final int[] mates;

  /** For each triangle its usable edges, best first, at two bits each and then NO_EDGE. */
  private final byte[] choices;

  private Pairing(MeshData mesh, int[] neighbours) {
    this.mesh = mesh;
    this.positions = mesh.positions;
    this.indices = mesh.indices;
    this.neighbours = neighbours;
    mates = new int[mesh.triangleCount()];
    choices = new byte[mesh.triangleCount()];
  }

  public static Pairs of(MeshData mesh, Topology topology) {
    Pairing pairing = new Pairing(mesh, topology.neighbours);
    int count = mesh.triangleCount();
    int span = Math.max(LEAST_SPAN, Math.ceilDiv(count, SPANS));
    Parallel.forBlocks(count, span, (_, begin, end) -> pairing.pairWithin(begin, end));
    if (count > span) {
      pairing.pairLeftovers();
    }
    return new Pairs(mesh, topology.leftOut, pairing.mates);
  }

  private void pairWithin(int begin, int end) {
    Arrays.fill(mates, begin, end, SINGLE);
    for (int triangle = begin; triangle < end; triangle++) {
      choices[triangle] = rankEdges(triangle);
    }
    for (int triangle = begin; triangle < end; triangle++) {
      if (mates[triangle] == SINGLE) {
        takeFree(triangle, begin, end);
      }
    }
    for (int triangle = begin; triangle < end; triangle++) {
      if (mates[triangle] == SINGLE) {
        augment(triangle, LONGEST_PATH, begin, end);
      }
    }
  }

  private void pairLeftovers() {
    for (int triangle = 0; triangle < mates.length; triangle++) {
      if (mates[triangle] == SINGLE) {
        augment(triangle, 1, 0, mates.length);
        Pool.checkStopped();
      }
    }
  }

  private byte rankEdges(int triangle) {
    int a = 3 * indices[3 * triangle];
    int b = 3 * indices[3 * triangle + 1];
    int c = 3 * indices[3 * triangle + 2];
    // Lengths order as their bits do, and the low two can carry the edge through the sort.
    int first = lengthBits(a, b);
    int second = lengthBits(b, c) | 1;
    int third = lengthBits(c, a) | 2;
    int longest = Math.max(first, Math.max(second, third));
    int shortest = Math.min(first, Math.min(second, third));
    int middle = first ^ second ^ third ^ longest ^ shortest;
    int least = Float.floatToRawIntBits(SHORTEST_EDGE * Float.intBitsToFloat(longest));
    int last = (shortest | (shortest - least) >> 31) & 3;
    return (byte) ((longest & 3) | (middle & 3) << 2 | last << 4 | NO_EDGE << 6);
  }

  private int lengthBits(int from, int to) {
    float length =
        Math.abs(positions[from] - positions[to])
            + Math.abs(positions[from + 1] - positions[to + 1])
            + Math.abs(positions[from + 2] - positions[to + 2]);
    return Float.floatToRawIntBits(length) & ~3;
  }

  private boolean takeFree(int triangle, int begin, int end) {
    for (int edges = choices[triangle]; (edges & 3) != NO_EDGE; edges >>= 2) {
      int neighbour = neighbours[3 * triangle + (edges & 3)];
      if (neighbour >= begin && neighbour < end && mates[neighbour] == SINGLE) {
        link(triangle, edges & 3);
        return true;
      }
    }
    return false;
  }

  /** Finds a triangle a new partner, if need be by finding that one's partner another. */
  private boolean augment(int triangle, int breaks, int begin, int end) {
    // A triangle on the path is its own partner, so that the path cannot return to it.
    int before = mates[triangle];
    mates[triangle] = Pairs.mate(triangle, 0, 0);
    if (takeFree(triangle, begin, end)) {
      return true;
    }
    for (int edges = choices[triangle]; breaks > 0 && (edges & 3) != NO_EDGE; edges >>= 2) {
      int neighbour = neighbours[3 * triangle + (edges & 3)];
      if (neighbour < begin || neighbour >= end) {
        continue;
      }
      int mate = mates[neighbour];
      if (Pairs.partnerOf(mate) != neighbour) {
        mates[neighbour] = Pairs.mate(neighbour, 0, 0);
        if (augment(Pairs.partnerOf(mate), breaks - 1, begin, end)) {
          link(triangle, edges & 3);
          return true;
        }
        mates[neighbour] = mate;
      }
    }
    mates[triangle] = before;
    return false;
  }

  private void link(int triangle, int edge) {
    int partner = neighbours[3 * triangle + edge];
    int facing = facing(partner, 0, triangle) | facing(partner, 1, triangle);
    facing |= facing(partner, 2, triangle);
    if (Integer.bitCount(facing) > 1) {
      // Back-to-back twins meet on every edge; the partner's starts where this one ends.
      facing = 1 << cornerAt(partner, indices[3 * triangle + (edge + 1) % 3]);
    }
    mates[triangle] = Pairs.mate(partner, facing >> 1, edge);
    mates[partner] = Pairs.mate(triangle, edge, facing >> 1);
  }

  /** Returns the edge's bit if another triangle lies across it. A branch would be a coin toss. */
  private int facing(int triangle, int edge, int other) {
    int difference = neighbours[3 * triangle + edge] ^ other;
    return (~difference & (difference - 1)) >>> 31 << edge;
  }

  private int cornerAt(int triangle, int vertex) {
    for (int corner = 0; corner < 2; corner++) {
      if (mesh.samePosition(indices[3 * triangle + corner], vertex)) {
        return corner;
      }
    }
    return 2;
  }
}
