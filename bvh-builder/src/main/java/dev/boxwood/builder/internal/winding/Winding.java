package dev.boxwood.builder.internal.winding;

import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import dev.boxwood.proto.RimLayout;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * What the winding number needs beside the tree, in the form of its sections in docs/format.md. A
 * clean closed mesh needs nothing.
 */
public final class Winding {
  public final int[] weights;
  public final double[] rimPoints;
  public final IntBuffer rimNodes;

  private Winding(int[] weights, double[] rimPoints, IntBuffer rimNodes) {
    this.weights = weights;
    this.rimPoints = rimPoints;
    this.rimNodes = rimNodes;
  }

  public static Winding of(MeshData mesh, Topology topology) {
    BitSet layered = Seams.layered(mesh, topology);
    boolean tangled = !layered.isEmpty() || topology.inconsistentEdges > 0;
    boolean clean = topology.openEdges == 0 && topology.inconsistentEdges == 0;
    Winding nothing = new Winding(new int[0], new double[0], IntBuffer.allocate(0));
    if ((clean && !tangled) || topology.openEdges > RimLayout.MAX_POINTS) {
      return nothing;
    }
    Seams seams = new Seams(mesh, topology, layered);
    IntUnaryOperator weights = tangled ? new Repair(new Sheets(seams))::weight : _ -> 1;
    int[] runs = runs(tangled ? mesh.triangleCount() : 1, weights);
    if (clean && runs.length == 2 && runs[1] == 1) {
      return nothing;
    }
    RimTree rims = new RimTree(mesh, Loops.of(seams, seams.balances(weights)));
    return new Winding(runs, rims.points, rims.nodes());
  }

  private static int[] runs(int triangles, IntUnaryOperator weights) {
    IntList runs = new IntList();
    for (int triangle = 0, last = 0; triangle < triangles; triangle++) {
      int weight = weights.applyAsInt(triangle);
      if (triangle == 0 || weight != last) {
        runs.add(triangle);
        runs.add(weight);
        last = weight;
      }
    }
    return runs.toArray();
  }
}
