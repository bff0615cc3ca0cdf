package dev.boxwood.runtime.internal.file;

import static dev.boxwood.proto.RimLayout.WORDS;

import dev.boxwood.proto.RimLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** The caps over a mesh's open edges, copied to the heap and checked. */
public final class Rims {
  public final double[] points;
  public final int[] nodes;

  Rims(Tree tree, int[] pointWords, int[] nodes) {
    this.nodes = nodes;
    points = new double[pointWords.length / 2];
    for (int i = 0; i < points.length; i++) {
      long low = Integer.toUnsignedLong(pointWords[2 * i]);
      points[i] = Double.longBitsToDouble((long) pointWords[2 * i + 1] << 32 | low);
    }
    for (int node = 0; node < nodes.length; node += WORDS) {
      if (!isSound(node)) {
        throw tree.damaged("a node of the rims refers to something that is not there");
      }
    }
  }

  private boolean isSound(int node) {
    int skip = nodes[node + RimLayout.SKIP];
    int triangles = nodes[node + RimLayout.TRIANGLES];
    boolean sound = skip > node / WORDS && skip <= nodes.length / WORDS && triangles >= 0;
    for (int corner = 0; corner < 3; corner++) {
      long first = nodes[node + RimLayout.CORNERS + corner];
      sound &= first >= 0 && first + (corner == 2 ? triangles : 1) <= points.length / 3;
    }
    return sound;
  }

  public double value(int word) {
    return Float.intBitsToFloat(nodes[word]);
  }

  /** Returns where the first node that is not under one starts. */
  public int skip(int node) {
    return WORDS * nodes[node + RimLayout.SKIP];
  }

  /** Returns where in {@link #points} a corner of one of a node's own triangles lies. */
  public int corner(int node, int triangle, int corner) {
    if (corner == 0 || triangle == 0) {
      return 3 * nodes[node + RimLayout.CORNERS + corner];
    }
    return 3 * (nodes[node + RimLayout.CORNERS + 2] + triangle + corner - 2);
  }
}
