package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.Corners;
import dev.boxwood.runtime.internal.geometry.ShearedRay;
import dev.boxwood.runtime.internal.tree.Remainders;
import dev.boxwood.runtime.internal.tree.Tree;

/** A triangle of a block, fetched for the exact test. */
public final class StoredCorners extends Corners {
  public int block;
  public int slot;
  public int tag;

  /** Loads the triangle in a slot along a ray's axes. */
  public void load(Tree tree, ShearedRay ray, int block, int slot) {
    long address = tree.block(block);
    long row = Tree.rowBytes(block);
    long lane = address + LeafLayout.ROWS + (slot & 7) * 4L;
    int tag = tree.intAt(lane + (3 * LeafLayout.POINTS + (slot >>> 3 & 1)) * row);
    this.block = block;
    this.slot = slot;
    this.tag = tag;
    // In the source's order of corners, so that no bit of the result depends on the tree.
    int corners = LeafLayout.corners(slot, tag);
    long a = lane + (corners & 3) * row;
    long b = lane + (corners >>> 2 & 3) * row;
    long c = lane + (corners >>> 4 & 3) * row;
    long u = ray.axisU * (LeafLayout.POINTS * row);
    long v = ray.axisV * (LeafLayout.POINTS * row);
    long w = ray.axisW * (LeafLayout.POINTS * row);
    au = tree.floatAt(a + u);
    av = tree.floatAt(a + v);
    aw = tree.floatAt(a + w);
    bu = tree.floatAt(b + u);
    bv = tree.floatAt(b + v);
    bw = tree.floatAt(b + w);
    cu = tree.floatAt(c + u);
    cv = tree.floatAt(c + v);
    cw = tree.floatAt(c + w);
    if (tree.remainders != null) {
      add(tree.remainders, ray);
    }
  }

  private void add(Remainders remainders, ShearedRay ray) {
    int triangle = LeafLayout.triangle(tag);
    au += remainders.at(triangle, 0, ray.axisU);
    av += remainders.at(triangle, 0, ray.axisV);
    aw += remainders.at(triangle, 0, ray.axisW);
    bu += remainders.at(triangle, 1, ray.axisU);
    bv += remainders.at(triangle, 1, ray.axisV);
    bw += remainders.at(triangle, 1, ray.axisW);
    cu += remainders.at(triangle, 2, ray.axisU);
    cv += remainders.at(triangle, 2, ray.axisV);
    cw += remainders.at(triangle, 2, ray.axisW);
  }
}
