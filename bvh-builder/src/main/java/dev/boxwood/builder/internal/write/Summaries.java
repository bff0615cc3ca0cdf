package dev.boxwood.builder.internal.write;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import dev.boxwood.builder.internal.tree.WideNode;
import dev.boxwood.proto.Count;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.MeshSummary;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.proto.TreeSummary;
import dev.boxwood.proto.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The figures about the mesh and the tree that the header holds. */
public final class Summaries {
  private Summaries() {}

  public static MeshSummary ofMesh(MeshData mesh, Topology topology, BitSet doubleSided) {
    return MeshSummary.newBuilder()
        .setTriangles(mesh.triangleCount())
        .setFaces(mesh.faceCount)
        .setVertices(mesh.vertexCount())
        .setSurfaceArea(mesh.surfaceArea)
        .setMin(vector(mesh.min))
        .setMax(vector(mesh.max))
        .setDegenerateTriangles(topology.leftOut.cardinality())
        .setDoubleSidedTriangles(doubleSided.cardinality())
        .setOpenEdges(topology.openEdges)
        .setNonManifoldEdges(topology.nonManifoldEdges)
        .setInconsistentEdges(topology.inconsistentEdges)
        .build();
  }

  static Vector vector(double[] xyz) {
    return Vector.newBuilder().setX(xyz[0]).setY(xyz[1]).setZ(xyz[2]).build();
  }

  static TreeSummary ofTree(List<WideNode> nodes) {
    int[] depths = new int[NodeLayout.MAX_DEPTH + 1];
    int[] sizes = {};
    int leaves = 0;
    int stored = 0;
    double steps = 0;
    for (WideNode node : nodes) {
      steps += node.area();
      for (WideNode child : node.children) {
        if (child.isLeaf()) {
          int triangles = child.triangles;
          if (triangles >= sizes.length) {
            sizes = Arrays.copyOf(sizes, Math.max(triangles + 1, 2 * sizes.length));
          }
          sizes[triangles]++;
          depths[child.depth]++;
          leaves++;
          stored += triangles;
          steps += child.area() * Math.ceilDiv(child.laneCount, LeafLayout.LANES);
        }
      }
    }
    List<Count> leafDepths = counts(depths);
    double rootArea = nodes.getFirst().area();
    return TreeSummary.newBuilder()
        .setDepth(leafDepths.getLast().getValue())
        .setNodes(nodes.size())
        .setLeaves(leaves)
        .setStoredTriangles(stored)
        .setSahCost(rootArea > 0 ? steps / rootArea : 0)
        .addAllLeafDepths(leafDepths)
        .addAllLeafSizes(counts(sizes))
        .build();
  }

  private static List<Count> counts(int[] histogram) {
    List<Count> counts = new ArrayList<>();
    for (int value = 0; value < histogram.length; value++) {
      if (histogram[value] > 0) {
        counts.add(Count.newBuilder().setValue(value).setCount(histogram[value]).build());
      }
    }
    return counts;
  }
}
