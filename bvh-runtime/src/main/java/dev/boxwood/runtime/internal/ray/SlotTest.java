package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** Runs the exact test on a triangle of a block. */
final class SlotTest {
  final ExactTest exact = new ExactTest();

  /** The tag of the triangle that was tested last. */
  int tag;

  /** Returns whether a ray crosses the triangle in a slot, within its interval. */
  boolean crosses(Tree tree, RayState ray, int block, int slot) {
    long address = tree.block(block);
    long row = Tree.rowBytes(block);
    int tag = tree.intAt(address + LeafLayout.tagAt(LeafLayout.lanes(block), slot & 15));
    this.tag = tag;
    // In the source's order of corners, so that no bit of the result depends on the tree.
    int corners = LeafLayout.corners(slot, tag);
    long lane = address + LeafLayout.ROWS + (slot & 7) * 4L;
    long a = lane + (corners & 3) * row;
    long b = lane + (corners >>> 2 & 3) * row;
    long c = lane + (corners >>> 4 & 3) * row;
    long u = ray.axisU * (LeafLayout.POINTS * row);
    long v = ray.axisV * (LeafLayout.POINTS * row);
    long w = ray.axisW * (LeafLayout.POINTS * row);
    return exact.test(
            ray,
            tree.floatAt(a + u),
            tree.floatAt(a + v),
            tree.floatAt(a + w),
            tree.floatAt(b + u),
            tree.floatAt(b + v),
            tree.floatAt(b + w),
            tree.floatAt(c + u),
            tree.floatAt(c + v),
            tree.floatAt(c + w))
        && ray.holds(exact.t);
  }
}
