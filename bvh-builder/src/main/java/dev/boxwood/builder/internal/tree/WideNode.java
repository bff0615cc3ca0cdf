package dev.boxwood.builder.internal.tree;

import dev.boxwood.runtime.internal.geometry.Box;

/** A node or leaf of the tree as it is stored, with up to eight children a node. */
public final class WideNode extends Box {
  /** Empty for a leaf. */
  public final WideNode[] children;

  /** A leaf's items, one for each lane. */
  public final int[] lanes;

  /** How many lanes and triangles a leaf has, here so that serial passes need not load lanes. */
  public final int laneCount;

  public final int triangles;

  /** The level that this had in the strategy's own tree. */
  public final int depth;

  /** How the parent refers to this in the file, once it has a place there. */
  public int reference;

  WideNode(Box box, int depth, WideNode[] children, int[] lanes) {
    set(box);
    this.depth = depth;
    this.children = children;
    this.lanes = lanes;
    laneCount = lanes.length;
    triangles = Pairs.triangles(lanes);
  }

  public boolean isLeaf() {
    return laneCount > 0;
  }
}
