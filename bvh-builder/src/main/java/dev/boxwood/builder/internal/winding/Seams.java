package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * The edges at which the surface does not simply go on: open, inconsistent or non-manifold ones,
 * and those where it folds back on itself. A use is one triangle's side of such an edge. Edges and
 * uses are numbered in the order of the triangles, so nothing depends on how vertices were welded.
 */
final class Seams {
  /** Two triangles whose normals have a cosine below this lie back to back. */
  private static final double FOLD = -0.8;

  final MeshData mesh;
  final Topology topology;

  /** The half-edges that are uses. */
  final BitSet isUse;

  // For each use: its half-edge, its edge, and whether it runs with the edge (1) or against it.
  final int[] halves;
  final int[] edges;
  final byte[] directions;

  /** For each edge, the half-edge that gives its direction. */
  final int[] firstHalves;

  Seams(MeshData mesh, Topology topology, BitSet layered) {
    this.mesh = mesh;
    this.topology = topology;
    isUse = topology.nonManifoldHalves();
    for (int half = 0; half < topology.neighbours.length; half++) {
      if (topology.neighbours[half] < 0 && hasEdges(half / 3)) {
        isUse.set(half);
      }
    }
    layered.stream().forEach(this::addFolds);
    halves = new int[isUse.cardinality()];
    edges = new int[halves.length];
    directions = new byte[halves.length];
    firstHalves = numberEdges();
  }

  /**
   * Finds the triangles that may lie on another: those at a non-manifold edge, and those that meet
   * one other face at two edges.
   */
  static BitSet layered(MeshData mesh, Topology topology) {
    BitSet layered = new BitSet();
    topology.nonManifoldHalves().stream().forEach(half -> layered.set(half / 3));
    int[] neighbours = topology.neighbours;
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      int a = face(mesh, neighbours[3 * triangle]);
      int b = face(mesh, neighbours[3 * triangle + 1]);
      int c = face(mesh, neighbours[3 * triangle + 2]);
      int twice = a == b || a == c ? a : b == c ? b : -1;
      if (twice >= 0 && twice != face(mesh, triangle)) {
        layered.set(triangle);
      }
    }
    return layered;
  }

  private static int face(MeshData mesh, int triangle) {
    return mesh.faces == null || triangle < 0 ? triangle : mesh.faces[triangle];
  }

  /** Returns the welded vertex that a half-edge leaves. */
  int start(int half) {
    return topology.welded[mesh.indices[half]];
  }

  int end(int half) {
    return start(half % 3 == 2 ? half - 2 : half + 1);
  }

  double length(int edge) {
    int half = firstHalves[edge];
    return Vec.vertex(mesh, end(half)).minus(Vec.vertex(mesh, start(half))).length();
  }

  /** Returns for each edge how much more weight runs with it than against it. */
  int[] balances(IntUnaryOperator weights) {
    int[] balances = new int[firstHalves.length];
    for (int use = 0; use < halves.length; use++) {
      balances[edges[use]] += directions[use] * weights.applyAsInt(halves[use] / 3);
    }
    return balances;
  }

  private boolean hasEdges(int triangle) {
    int a = start(3 * triangle);
    int b = start(3 * triangle + 1);
    int c = start(3 * triangle + 2);
    return a != b && b != c && c != a && !topology.leftOut.get(triangle);
  }

  private void addFolds(int triangle) {
    Vec normal = Vec.area(mesh, triangle);
    for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
      int other = topology.neighbours[half];
      Vec next = other < 0 ? Vec.ZERO : Vec.area(mesh, other);
      if (normal.dot(next) < FOLD * normal.length() * next.length()
          && face(mesh, other) != face(mesh, triangle)) {
        isUse.set(half);
        for (int back = 3 * other; back < 3 * other + 3; back++) {
          if (start(back) == end(half)) {
            isUse.set(back);
          }
        }
      }
    }
  }

  private int[] numberEdges() {
    Numbering numbering = new Numbering(halves.length);
    IntList firsts = new IntList();
    for (int use = 0, half = -1; use < halves.length; use++) {
      half = isUse.nextSetBit(half + 1);
      int start = start(half);
      int end = end(half);
      halves[use] = half;
      edges[use] = numbering.of((long) Math.min(start, end) << 32 | Math.max(start, end));
      if (edges[use] == firsts.size()) {
        firsts.add(half);
      }
      directions[use] = (byte) (start == start(firsts.get(edges[use])) ? 1 : -1);
    }
    return firsts.toArray();
  }
}
