package dev.boxwood.builder.internal.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Pairs the half-edges that {@link Topology} listed under a range of vertices, and counts the edges
 * that are not a plain pair. Half-edge {@code 3t + c} leaves corner {@code c} of triangle {@code
 * t}.
 */
final class EdgeMatcher {
  private static final int TABLE_BITS = 10;

  /** An edge that a degenerate triangle uses, whose count has to wait for all such edges. */
  static final class SeamEdge {
    /** The triangles that use the edge. */
    final int[] triangles;

    /** How many more of them run it one way than the other. */
    final int balance;

    /** The same, counting only those with an area. */
    final int solidBalance;

    SeamEdge(int[] triangles, int balance, int solidBalance) {
      this.triangles = triangles;
      this.balance = balance;
      this.solidBalance = solidBalance;
    }
  }

  int openEdges;
  int nonManifoldEdges;
  int inconsistentEdges;
  final List<SeamEdge> seams = new ArrayList<>();

  /** Pairs of triangles that share an edge, beyond those that are neighbours. */
  final IntList joins = new IntList();

  private final int[] indices;
  private final int[] welded;
  private final BitSet degenerate;
  private final int[] links;
  private final boolean[] atOpenEdge;
  private final int[] table = new int[1 << TABLE_BITS];

  /** One vertex's half-edges: the other end, 1 if it runs toward that end, and the half-edge. */
  private long[] uses = new long[32];

  EdgeMatcher(MeshData mesh, int[] welded, int[] links, boolean[] atOpenEdge) {
    this.indices = mesh.indices;
    this.welded = welded;
    this.degenerate = mesh.degenerate;
    this.links = links;
    this.atOpenEdge = atOpenEdge;
  }

  /** Walks a vertex's list of half-edges, and replaces their links with their neighbours. */
  void match(int vertex, int firstHalfEdge) {
    int count = 0;
    boolean solid = true;
    for (int half = firstHalfEdge; half >= 0; half = links[half]) {
      int triangle = half / 3;
      int from = welded[indices[half]];
      int to = welded[indices[half - 3 * triangle == 2 ? half - 2 : half + 1]];
      // The vertex is the lower end, so the sign of the difference is the direction.
      int key = (from + to - vertex) << 1 | (from - to) >>> 31;
      if (count == uses.length) {
        uses = Arrays.copyOf(uses, 2 * count);
      }
      table[slot(key)] = count;
      uses[count++] = (long) key << 32 | half;
      solid &= !degenerate.get(triangle);
    }
    if (!solid || !matchPlainPairs(count)) {
      matchBySorting(count);
    }
  }

  /** Succeeds if each edge is run once each way and no two collide in the table. */
  private boolean matchPlainPairs(int count) {
    for (int i = 0; i < count; i++) {
      int key = key(i);
      int opposite = table[slot(key) ^ 1];
      if (table[slot(key)] != i || opposite >= count || key(opposite) != (key ^ 1)) {
        return false;
      }
      links[(int) uses[i]] = triangle(opposite);
    }
    return true;
  }

  private void matchBySorting(int count) {
    Arrays.sort(uses, 0, count);
    for (int from = 0, to = 0; from < count; from = to) {
      int forward = from;
      for (; to < count && key(to) >> 1 == key(from) >> 1; to++) {
        links[(int) uses[to]] = -1;
        forward += ~key(to) & 1;
      }
      matchEdge(from, forward, to);
    }
  }

  /** Handles one edge, whose uses run one way before {@code forward} and the other way from it. */
  private void matchEdge(int from, int forward, int to) {
    for (int a = nextSolid(from, forward), b = nextSolid(forward, to);
        a < forward && b < to;
        a = nextSolid(a + 1, forward), b = nextSolid(b + 1, to)) {
      links[(int) uses[a]] = triangle(b);
      links[(int) uses[b]] = triangle(a);
    }
    int solids = 0;
    int balance = 0;
    for (int i = nextSolid(from, to); i < to; i = nextSolid(i + 1, to)) {
      solids++;
      balance += i < forward ? 1 : -1;
    }
    nonManifoldEdges += solids > 2 ? 1 : 0;
    if (solids < to - from) {
      int[] triangles = new int[to - from];
      Arrays.setAll(triangles, i -> triangle(from + i));
      seams.add(new SeamEdge(triangles, (forward - from) - (to - forward), balance));
      return;
    }
    count(balance, triangle(from));
    if (solids > 2 || balance != 0) {
      for (int i = from + 1; i < to; i++) {
        join(triangle(from), triangle(i));
      }
    }
  }

  /** Counts an edge of a triangle, given how many more triangles run it one way than the other. */
  void count(int balance, int triangle) {
    if (balance % 2 != 0) {
      openEdges++;
      atOpenEdge[triangle] = true;
    } else if (balance != 0) {
      inconsistentEdges++;
    }
  }

  void join(int triangle, int other) {
    joins.add(triangle);
    joins.add(other);
  }

  private int nextSolid(int use, int end) {
    while (use < end && degenerate.get(triangle(use))) {
      use++;
    }
    return use;
  }

  private int key(int use) {
    return (int) (uses[use] >>> 32);
  }

  private int triangle(int use) {
    return (int) uses[use] / 3;
  }

  /** The two directions of an edge get adjacent slots. */
  private static int slot(int key) {
    return ((key >> 1) * 0x9e3779b9) >>> (Integer.SIZE + 1 - TABLE_BITS) << 1 | (key & 1);
  }
}
