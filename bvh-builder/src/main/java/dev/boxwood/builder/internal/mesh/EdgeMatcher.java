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
  /** How many vertices' lists are walked side by side. Their keys then just fit a use. */
  static final int GROUP = 32;

  private static final int VERTEX_BITS = 29;
  private static final int HALF_EDGE_BITS = 29;
  private static final int TABLE_BITS = 13;

  /** Marks a slot of the table that holds nothing, or whose edge is not to be paired from it. */
  private static final int EMPTY = 0;

  private static final int CONTESTED = -1;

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

  /** The uses of the edges that have more than two. */
  final IntList crowded = new IntList();

  private final int[] indices;
  private final int[] welded;
  private final BitSet degenerate;
  private final int[] links;
  private final boolean[] atOpenEdge;

  /** For the hash of a key, the place in {@link #uses} plus one. */
  private final int[] table = new int[1 << TABLE_BITS];

  /**
   * Half-edges, each under a key: the lower end's place in the group, the higher end, and 1 if it
   * runs upward. Only the direction's bit differs between the uses of one edge.
   */
  private long[] uses = new long[8 * GROUP];

  private long[] leftovers = new long[uses.length];

  EdgeMatcher(MeshData mesh, int[] welded, int[] links, boolean[] atOpenEdge) {
    this.indices = mesh.indices;
    this.welded = welded;
    this.degenerate = mesh.degenerate;
    this.links = links;
    this.atOpenEdge = atOpenEdge;
  }

  /** Replaces the links in the lists of a group of vertices with neighbours. */
  void match(int[] heads, int firstVertex, int endVertex) {
    int count = collect(heads, firstVertex, endVertex);
    int left = matchPlainPairs(count);
    for (int i = 0; i < count; i++) {
      table[slot(key(i))] = EMPTY;
    }
    System.arraycopy(leftovers, 0, uses, 0, left);
    matchBySorting(left);
  }

  /** Walks the lists breadth first: their cache misses overlap, and their ends take no branch. */
  private int collect(int[] heads, int firstVertex, int endVertex) {
    int count = 0;
    for (int vertex = firstVertex; vertex < endVertex; vertex++) {
      uses[count] = heads[vertex];
      count += ~heads[vertex] >>> 31;
    }
    for (int i = 0; i < count; i++) {
      if (count == uses.length) {
        uses = Arrays.copyOf(uses, 2 * count);
        leftovers = new long[uses.length];
      }
      int half = (int) uses[i];
      uses[count] = links[half];
      count += ~links[half] >>> 31;
      int triangle = half / 3;
      int from = welded[indices[half]];
      int to = welded[indices[half + 1 - 3 * ((half - 3 * triangle) >> 1)]];
      int low = Topology.lower(from, to);
      long ends = (long) (low - firstVertex) << VERTEX_BITS | (from + to - low);
      long key = ends << 1 | (from - to) >>> 31;
      uses[i] = key << HALF_EDGE_BITS | half;
      int slot = slot(key);
      table[slot] = table[slot] == EMPTY && !degenerate.get(triangle) ? i + 1 : CONTESTED;
    }
    return count;
  }

  /**
   * Settles the edges that have both their slots to themselves, and returns how many uses are left.
   */
  private int matchPlainPairs(int count) {
    int left = 0;
    for (int i = 0; i < count; i++) {
      long key = key(i);
      int slot = slot(key);
      int opposite = table[slot ^ 1] - 1;
      if (table[slot] != CONTESTED && opposite >= 0 && key(opposite) == (key ^ 1)) {
        links[half(i)] = triangle(opposite);
      } else if (table[slot] != CONTESTED && table[slot ^ 1] == EMPTY) {
        links[half(i)] = -1;
        count(1, triangle(i));
      } else {
        leftovers[left++] = uses[i];
      }
    }
    return left;
  }

  private void matchBySorting(int count) {
    Arrays.sort(uses, 0, count);
    for (int from = 0, to = 0; from < count; from = to) {
      int forward = from;
      for (; to < count && key(to) >> 1 == key(from) >> 1; to++) {
        links[half(to)] = -1;
        forward += (int) (~key(to) & 1);
      }
      matchEdge(from, forward, to);
    }
  }

  /** Handles one edge, whose uses run one way before {@code forward} and the other way from it. */
  private void matchEdge(int from, int forward, int to) {
    for (int a = nextSolid(from, forward), b = nextSolid(forward, to);
        a < forward && b < to;
        a = nextSolid(a + 1, forward), b = nextSolid(b + 1, to)) {
      links[half(a)] = triangle(b);
      links[half(b)] = triangle(a);
    }
    int solids = 0;
    int balance = 0;
    for (int i = nextSolid(from, to); i < to; i = nextSolid(i + 1, to)) {
      solids++;
      balance += i < forward ? 1 : -1;
    }
    nonManifoldEdges += solids > 2 ? 1 : 0;
    for (int i = nextSolid(from, to); solids > 2 && i < to; i = nextSolid(i + 1, to)) {
      crowded.add(half(i));
    }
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

  private long key(int use) {
    return uses[use] >>> HALF_EDGE_BITS;
  }

  private int half(int use) {
    return (int) uses[use] & ((1 << HALF_EDGE_BITS) - 1);
  }

  private int triangle(int use) {
    return half(use) / 3;
  }

  /** The two directions of an edge get adjacent slots. */
  private static int slot(long key) {
    long hash = (key >> 1) * Welder.MIX;
    return (int) (hash >>> (Long.SIZE + 1 - TABLE_BITS) << 1 | (key & 1));
  }
}
