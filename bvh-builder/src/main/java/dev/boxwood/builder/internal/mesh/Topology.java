package dev.boxwood.builder.internal.mesh;

import dev.boxwood.builder.internal.mesh.EdgeMatcher.SeamEdge;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * How a mesh's triangles meet, after joining equal positions. The counts are those of bvh.proto.
 *
 * <p>A triangle with two corners at one position has no edges. Other degenerate triangles often
 * stitch a T-junction shut, but may as well be litter. So a connected patch of them counts when
 * that leaves none of its edges open, and is ignored otherwise.
 */
public final class Topology {
  private static final int BLOCK = 1 << 12;

  /**
   * Three for each triangle: the one that runs the edge from corner c to c + 1 the other way, or
   * -1. The relation is symmetric and leaves out degenerate triangles.
   */
  public final int[] neighbours;

  /** For each vertex, one that stands for all at its position. Which one depends on timing. */
  public final int[] welded;

  public final int openEdges;
  public final int nonManifoldEdges;
  public final int inconsistentEdges;

  /**
   * The degenerate triangles that stay out of the tree. The others lie between triangles with an
   * area, where rounding their corners to floats opens a crack that only they can fill.
   */
  public final BitSet leftOut;

  private final BitSet degenerate;
  private final boolean[] atOpenEdge;
  private final List<IntList> joins = new ArrayList<>();
  private final List<IntList> crowded = new ArrayList<>();

  private Topology(MeshData mesh) {
    degenerate = mesh.degenerate;
    leftOut = (BitSet) degenerate.clone();
    atOpenEdge = new boolean[mesh.triangleCount()];
    welded = Welder.weld(mesh.positions, mesh.remainders);
    // Until it is matched, a half-edge's entry links it into the list of its lower vertex.
    int[] links = new int[mesh.indices.length];
    int[] heads = new int[welded.length];
    Arrays.fill(heads, -1);
    for (int half = 0; half < links.length; half += 3) {
      link(mesh.indices, half, welded, heads, links);
    }
    EdgeMatcher[] matchers = new EdgeMatcher[Parallel.blockCount(heads.length, BLOCK)];
    Parallel.forBlocks(
        heads.length,
        BLOCK,
        (block, from, to) -> {
          EdgeMatcher matcher = new EdgeMatcher(mesh, welded, links, atOpenEdge);
          for (int vertex = from; vertex < to; vertex += EdgeMatcher.GROUP) {
            matcher.match(heads, vertex, Math.min(to, vertex + EdgeMatcher.GROUP));
          }
          matchers[block] = matcher;
        });
    neighbours = links;

    List<SeamEdge> seams = new ArrayList<>();
    for (EdgeMatcher matcher : matchers) {
      seams.addAll(matcher.seams);
    }
    if (!seams.isEmpty()) {
      settleSeams(mesh, seams, matchers[0]);
    }
    int open = 0;
    int nonManifold = 0;
    int inconsistent = 0;
    for (EdgeMatcher matcher : matchers) {
      open += matcher.openEdges;
      nonManifold += matcher.nonManifoldEdges;
      inconsistent += matcher.inconsistentEdges;
      joins.add(matcher.joins);
      crowded.add(matcher.crowded);
    }
    openEdges = open;
    nonManifoldEdges = nonManifold;
    inconsistentEdges = inconsistent;
  }

  /** Works in the caller's fork-join pool. The result does not depend on the number of threads. */
  public static Topology of(MeshData mesh) {
    return new Topology(mesh);
  }

  /** Finds the half-edges, of triangles with an area, that share their edge with two more. */
  public BitSet nonManifoldHalves() {
    BitSet halves = new BitSet();
    for (IntList list : crowded) {
      for (int i = 0; i < list.size(); i++) {
        halves.set(list.get(i));
      }
    }
    return halves;
  }

  /** Finds the tree's triangles in every edge-connected part that has an open edge. */
  public BitSet openTriangles() {
    BitSet open = new BitSet();
    if (openEdges == 0) {
      return open;
    }
    DisjointSets parts = new DisjointSets(atOpenEdge.length);
    for (int half = 0; half < neighbours.length; half++) {
      if (neighbours[half] > half / 3) {
        parts.join(half / 3, neighbours[half]);
      }
    }
    for (IntList pairs : joins) {
      for (int i = 0; i < pairs.size(); i += 2) {
        parts.join(pairs.get(i), pairs.get(i + 1));
      }
    }
    for (int triangle = 0; triangle < atOpenEdge.length; triangle++) {
      if (atOpenEdge[triangle]) {
        open.set(parts.find(triangle));
      }
    }
    for (int triangle = 0; triangle < atOpenEdge.length; triangle++) {
      if (open.get(parts.find(triangle))) {
        open.set(triangle);
      }
    }
    open.andNot(leftOut);
    return open;
  }

  private static void link(int[] indices, int half, int[] welded, int[] heads, int[] links) {
    int a = welded[indices[half]];
    int b = welded[indices[half + 1]];
    int c = welded[indices[half + 2]];
    if (a == b || b == c || c == a) {
      Arrays.fill(links, half, half + 3, -1);
    } else {
      push(half, lower(a, b), heads, links);
      push(half + 1, lower(b, c), heads, links);
      push(half + 2, lower(c, a), heads, links);
    }
  }

  /** Math.min, in a form that is never compiled to a branch, which would be a coin toss. */
  static int lower(int a, int b) {
    return b + ((a - b) & ((a - b) >> 31));
  }

  private static void push(int half, int vertex, int[] heads, int[] links) {
    links[half] = heads[vertex];
    heads[vertex] = half;
  }

  private void settleSeams(MeshData mesh, List<SeamEdge> seams, EdgeMatcher counter) {
    int[] members = degenerate.stream().toArray();
    DisjointSets patches = new DisjointSets(members.length);
    int[] memberAtSeam = new int[seams.size()];
    for (int i = 0; i < seams.size(); i++) {
      int previous = -1;
      for (int triangle : seams.get(i).triangles) {
        if (degenerate.get(triangle)) {
          memberAtSeam[i] = Arrays.binarySearch(members, triangle);
          patches.join(memberAtSeam[i], previous < 0 ? memberAtSeam[i] : previous);
          previous = memberAtSeam[i];
        }
      }
    }
    BitSet litter = new BitSet();
    int[] bareEdges = new int[members.length];
    for (int i = 0; i < seams.size(); i++) {
      if (seams.get(i).balance % 2 != 0) {
        litter.set(patches.find(memberAtSeam[i]));
      }
      bareEdges[patches.find(memberAtSeam[i])] += seams.get(i).solidBalance & 1;
    }
    for (int member = 0; member < members.length; member++) {
      if (bareEdges[patches.find(member)] > 1 && mesh.isInBounds(members[member])) {
        leftOut.clear(members[member]);
      }
    }
    for (int i = 0; i < seams.size(); i++) {
      SeamEdge seam = seams.get(i);
      boolean ignored = litter.get(patches.find(memberAtSeam[i]));
      int first = -1;
      for (int triangle : seam.triangles) {
        if (!ignored || !degenerate.get(triangle)) {
          first = first < 0 ? triangle : first;
          counter.join(first, triangle);
        }
      }
      counter.count(ignored ? seam.solidBalance : seam.balance, first);
    }
  }
}
