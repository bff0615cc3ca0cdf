package dev.boxwood.builder.internal.mesh;

import java.util.Arrays;

/** Union-find with path halving. The lowest item of a set stands for it. */
public final class DisjointSets {
  private final int[] parents;

  public DisjointSets(int size) {
    parents = new int[size];
    Arrays.setAll(parents, i -> i);
  }

  public int find(int item) {
    while (parents[item] != item) {
      parents[item] = parents[parents[item]];
      item = parents[item];
    }
    return item;
  }

  public void join(int a, int b) {
    int rootA = find(a);
    int rootB = find(b);
    parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }
}
