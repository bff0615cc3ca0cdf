package dev.boxwood.builder.internal.tree;

import static dev.boxwood.builder.internal.tree.Pairs.SINGLE;

import dev.boxwood.builder.internal.Parallel;
import dev.boxwood.builder.internal.mesh.MeshData;
import java.util.Arrays;

/**
 * Chooses partners: greedily the neighbour with the tightest joint box, and then, for triangles
 * left over, along short augmenting paths. Each pair saves a lane, so bytes and tests.
 */
public final class Pairing {
  /** Triangles in a span pair among themselves in parallel; what is left is done in one pass. */
  private static final int SPAN = 1 << 15;

  /** No pair's box has more than this times the area of its triangles' two boxes. */
  private static final double WORST_LOOSENESS = 1.5;

  /** How many pairs may be broken and made anew to find one more. */
  private static final int LONGEST_PATH = 3;

  private final float[] positions;
  private final int[] indices;
  private final int[] neighbours;
  private final int[] mates;
  private final int begin;
  private final int end;
  private final Box own = new Box();
  private final Box other = new Box();

  private Pairing(MeshData mesh, int[] neighbours, int[] mates, int begin, int end) {
    this.positions = mesh.positions;
    this.indices = mesh.indices;
    this.neighbours = neighbours;
    this.mates = mates;
    this.begin = begin;
    this.end = end;
  }

  /** Pairs a mesh's triangles, given the triangle across each edge or -1. */
  public static Pairs of(MeshData mesh, int[] neighbours) {
    int count = mesh.indices.length / 3;
    int[] mates = new int[count];
    Arrays.fill(mates, SINGLE);
    Parallel.forBlocks(
        count, SPAN, (span, begin, end) -> new Pairing(mesh, neighbours, mates, begin, end).run());
    if (count > SPAN) {
      new Pairing(mesh, neighbours, mates, 0, count).run();
    }
    return new Pairs(mesh, mates);
  }

  private void run() {
    for (int triangle = begin; triangle < end; triangle++) {
      if (mates[triangle] == SINGLE) {
        takeTightest(triangle);
      }
    }
    for (int triangle = begin; triangle < end; triangle++) {
      if (mates[triangle] == SINGLE && !bordersOtherSpan(triangle)) {
        augment(triangle, LONGEST_PATH);
      }
    }
  }

  private boolean owns(int triangle) {
    return triangle >= begin && triangle < end;
  }

  private boolean bordersOtherSpan(int triangle) {
    for (int edge = 0; edge < 3; edge++) {
      int neighbour = neighbours[3 * triangle + edge];
      if (neighbour >= 0 && !owns(neighbour)) {
        return true;
      }
    }
    return false;
  }

  private void takeTightest(int triangle) {
    int best = -1;
    double tightest = WORST_LOOSENESS;
    bound(triangle, own);
    for (int edge = 0; edge < 3; edge++) {
      int neighbour = neighbours[3 * triangle + edge];
      // Another span's mates are being written, so its triangles count as free.
      if (neighbour >= 0 && (!owns(neighbour) || mates[neighbour] == SINGLE)) {
        double looseness = looseness(neighbour);
        if (looseness < tightest) {
          tightest = looseness;
          best = edge;
        }
      }
    }
    if (best >= 0 && owns(neighbours[3 * triangle + best])) {
      link(triangle, best);
    }
  }

  /** Finds a single triangle a partner, if need be by finding that one's partner another. */
  private boolean augment(int triangle, int breaks) {
    // A triangle on the path is its own partner, so that the path cannot return to it.
    int before = mates[triangle];
    mates[triangle] = 4 * triangle;
    for (int edge = 0; edge < 3; edge++) {
      int neighbour = neighbours[3 * triangle + edge];
      if (owns(neighbour) && mates[neighbour] == SINGLE && fits(triangle, neighbour)) {
        link(triangle, edge);
        return true;
      }
    }
    for (int edge = 0; edge < 3 && breaks > 0; edge++) {
      int neighbour = neighbours[3 * triangle + edge];
      int mate = owns(neighbour) ? mates[neighbour] : SINGLE;
      if (mate != SINGLE && mate >> 2 != neighbour && fits(triangle, neighbour)) {
        mates[neighbour] = 4 * neighbour;
        if (augment(mate >> 2, breaks - 1)) {
          link(triangle, edge);
          return true;
        }
        mates[neighbour] = mate;
      }
    }
    mates[triangle] = before;
    return false;
  }

  private boolean fits(int triangle, int neighbour) {
    bound(triangle, own);
    return looseness(neighbour) < WORST_LOOSENESS;
  }

  private double looseness(int neighbour) {
    bound(neighbour, other);
    return own.areaWith(other) / (own.area() + other.area());
  }

  private void bound(int triangle, Box box) {
    box.setAround(
        positions,
        3 * indices[3 * triangle],
        3 * indices[3 * triangle + 1],
        3 * indices[3 * triangle + 2]);
  }

  private void link(int triangle, int edge) {
    int partner = neighbours[3 * triangle + edge];
    // Back-to-back twins meet on all three edges, so the partner's edge is found by position.
    int start = 3 * indices[3 * triangle + (edge == 2 ? 0 : edge + 1)];
    int back = startsAt(partner, 0, start) ? 0 : startsAt(partner, 1, start) ? 1 : 2;
    mates[triangle] = 4 * partner + edge;
    mates[partner] = 4 * triangle + back;
  }

  private boolean startsAt(int triangle, int edge, int point) {
    int at = 3 * indices[3 * triangle + edge];
    return positions[at] == positions[point]
        && positions[at + 1] == positions[point + 1]
        && positions[at + 2] == positions[point + 2];
  }
}
