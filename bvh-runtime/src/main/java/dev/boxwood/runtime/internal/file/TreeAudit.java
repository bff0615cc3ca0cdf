package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.MeshSummary;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * Checks that a tree can lose no hit: each triangle is reachable and inside its boxes. The
 * references are already known to form a tree.
 */
final class TreeAudit {
  private final Tree tree;
  private final MeshSummary mesh;
  private final Coverage coverage;
  private final double[] corners = new double[9];
  private final Box everywhere = new Box();

  private TreeAudit(BakedMesh baked) {
    tree = baked.tree;
    coverage = new Coverage(tree);
    mesh = baked.header.getMesh();
    for (int axis = 0; axis < 3; axis++) {
      everywhere.setSide(axis, -NodeLayout.EMPTY_LOW, NodeLayout.EMPTY_LOW);
    }
  }

  static void check(BakedMesh baked) {
    TreeAudit audit = new TreeAudit(baked);
    long stored = audit.node(0, audit.everywhere);
    int exposed = audit.coverage.findExposed();
    audit.require(exposed < 0, "triangle " + exposed + " is not inside its boxes");
    int expected = audit.mesh.getTriangles() - audit.mesh.getDegenerateTriangles();
    int found = audit.coverage.triangles();
    audit.require(found == expected, found + " of " + expected + " triangles are reachable");
    audit.require(
        stored == baked.header.getTree().getStoredTriangles(),
        "the leaves do not hold as many triangles as the header says");
  }

  /** Returns the triangles stored below a node, which only rays through the given box reach. */
  private long node(int reference, Box above) {
    long node = tree.node(reference);
    for (int place = 0; place < NodeLayout.WIDTH; place++) {
      int word = tree.intAt(node + NodeLayout.ORDER + 4L * place);
      require(word >>> (8 * NodeLayout.ORDER_BITS) == 0, "the order of a node has stray bits");
    }
    for (int octant = 0; octant < 8; octant++) {
      int columns = 0;
      for (int place = 0; place < NodeLayout.WIDTH; place++) {
        columns |= 1 << tree.column(node, place, NodeLayout.ORDER_BITS * octant);
      }
      require(columns == 0xff, "the order of a node leaves out a child");
    }
    long stored = 0;
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      int child = tree.child(node, column);
      Box box = reachable(node, column, above);
      if (child >= 0) {
        stored += node(child, box);
      }
      for (; child < 0 && child != LeafLayout.NONE; child = tree.next(child)) {
        stored += block(child, box);
      }
    }
    return stored;
  }

  private Box reachable(long node, int column, Box above) {
    Box box = tree.box(node, column);
    for (int side = 0; side < 6; side++) {
      require(Math.abs(box.plane(side)) <= NodeLayout.EMPTY_LOW, "a box is out of range");
    }
    box.intersect(above);
    return box;
  }

  private int block(int block, Box box) {
    int lanes = LeafLayout.lanes(block);
    int slots = tree.slots(block);
    int firsts = slots & 0xff;
    require(firsts == (1 << lanes) - 1 && (slots >>> 8 & ~firsts) == 0, "a block has wrong slots");
    auditTolerance(block, lanes);
    for (int rest = slots; rest != 0; rest &= rest - 1) {
      int slot = Integer.numberOfTrailingZeros(rest);
      int tag = tree.tag(block, slot);
      int triangle = LeafLayout.triangle(tag);
      require(
          triangle < mesh.getTriangles() && LeafLayout.rotation(tag) >= 0, "a tag is out of range");
      tree.corners(block, slot, corners);
      auditRemainders(triangle);
      coverage.add(triangle, block, slot, corners, box);
    }
    return Integer.bitCount(slots);
  }

  /** The steps and the tolerances allow for a float's rounding, and no more. */
  private void auditRemainders(int triangle) {
    for (int i = 0; tree.remainders != null && i < corners.length; i++) {
      double remainder = Math.abs(tree.remainders.at(triangle, i / 3, i % 3));
      require(remainder <= Math.ulp((float) corners[i]) / 2.0, "a remainder is too large");
    }
  }

  private void auditTolerance(int block, int lanes) {
    long address = tree.block(block);
    float largest = 0;
    float extent = 0;
    for (int lane = 0; lane < lanes; lane++) {
      for (int axis = 0; axis < 3; axis++) {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int point = 0; point < LeafLayout.POINTS; point++) {
          float value = tree.floatAt(address + LeafLayout.coordinateAt(lanes, lane, point, axis));
          low = Math.min(low, value);
          high = Math.max(high, value);
        }
        largest = Math.max(largest, Math.max(-low, high));
        extent = Math.max(extent, high - low);
      }
    }
    require(largest <= NodeLayout.EMPTY_LOW, "a position is out of range");
    float needed =
        Float.intBitsToFloat(LeafLayout.head(0, largest, extent, tree.remainders != null));
    require(Float.intBitsToFloat(tree.intAt(address)) >= needed, "a tolerance is too small");
  }

  private void require(boolean condition, String cause) {
    if (!condition) {
      throw tree.damaged(cause);
    }
  }
}
