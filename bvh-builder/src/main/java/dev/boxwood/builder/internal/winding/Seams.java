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

  Seams(MeshData mesh, Topology topology, boolean withFolds) {
    this.mesh = mesh;
    this.topology = topology;
    isUse = topology.nonManifoldHalves();
    for (int half = 0; half < topology.neighbours.length; half++) {
      if (topology.neighbours[half] < 0 && hasEdges(half / 3)) {
        isUse.set(half);
      }
    }
    if (withFolds) {
      addFolds();
    }
    halves = new int[isUse.cardinality()];
    edges = new int[halves.length];
    directions = new byte[halves.length];
    firstHalves = numberEdges();
  }

  /** Finds a face that is its own two-sided surface: it meets one other at two edges running. */
  static boolean hasFacesBackToBack(MeshData mesh, Topology topology) {
    int[] neighbours = topology.neighbours;
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      int own = face(mesh, triangle);
      int a = face(mesh, neighbours[3 * triangle]);
      int b = face(mesh, neighbours[3 * triangle + 1]);
      int c = face(mesh, neighbours[3 * triangle + 2]);
      if (((a == b || a == c) && a >= 0 && a != own) || (b == c && b >= 0 && b != own)) {
        return true;
      }
    }
    return false;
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

  private void addFolds() {
    float[] normals = new float[mesh.indices.length];
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      Vec normal = Vec.area(mesh, triangle);
      double length = normal.length();
      normals[3 * triangle] = (float) (normal.x() / length);
      normals[3 * triangle + 1] = (float) (normal.y() / length);
      normals[3 * triangle + 2] = (float) (normal.z() / length);
    }
    for (int half = 0; half < normals.length; half++) {
      int a = half - half % 3;
      int b = 3 * topology.neighbours[half];
      if (b >= 0
          && normals[a] * normals[b]
                  + normals[a + 1] * normals[b + 1]
                  + normals[a + 2] * normals[b + 2]
              < FOLD) {
        isUse.set(half);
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
