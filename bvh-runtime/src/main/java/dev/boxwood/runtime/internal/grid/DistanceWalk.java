package dev.boxwood.runtime.internal.grid;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.proximity.RoundedTriangle;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;

/** Measures the distances of neighbouring points. What was nearest to the last bounds the next. */
final class DistanceWalk {
  private final Geometry geometry;
  private final FittedTree tree;
  private final NearestPoint nearest = new NearestPoint();
  private final RoundedTriangle triangle;

  // The entries that wait, and the squares of their least distances.
  private int[] stack = new int[64];
  private double[] squares = new double[stack.length];

  private double x;
  private double y;
  private double z;
  private double best;

  // The nearest lane so far. It is not named by its entry, as the tree may start afresh.
  private int instance;
  private int block;
  private int lane;

  DistanceWalk(Geometry geometry, FittedTree tree) {
    this.geometry = geometry;
    this.tree = tree;
    triangle = new RoundedTriangle(geometry);
  }

  void forget() {
    instance = -1;
  }

  double from(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
    best = Double.POSITIVE_INFINITY;
    if (instance >= 0) {
      test(instance, block, lane);
    }
    tree.makeRoom();
    Tree top = geometry.tree;
    walk(x - top.originX, y - top.originY, z - top.originZ);
    return Math.sqrt(best);
  }

  private void walk(double x, double y, double z) {
    for (int size = open(FittedTree.ROOT, 0, x, y, z); size > 0; ) {
      int entry = stack[--size];
      if (squares[size] >= best) {
        continue;
      }
      int place = tree.lane(entry);
      if (place < 0) {
        size = open(entry, size, x, y, z);
      } else if (tree.reference(entry) != block
          || place != lane
          || tree.instance(entry) != instance) {
        test(tree.instance(entry), tree.reference(entry), place);
      }
    }
  }

  /** Pushes the children that may be nearer, with the nearest on top. */
  private int open(int entry, int bottom, double x, double y, double z) {
    int first = tree.firstChild(entry);
    int end = tree.endOfChildren(entry);
    if (bottom + end - first >= stack.length) {
      stack = Arrays.copyOf(stack, 2 * stack.length);
      squares = Arrays.copyOf(squares, stack.length);
    }
    double[] boxes = tree.boxes;
    int size = bottom;
    for (int child = first; child < end; child++) {
      double square = TurnedBox.square(boxes, child, x, y, z);
      stack[size] = child;
      squares[size] = square;
      size += (int) (Double.doubleToRawLongBits(square - best) >>> 63);
    }
    int top = size - 1;
    for (int i = bottom; i < top; i++) {
      double square = squares[i];
      if (square < squares[top]) {
        int child = stack[i];
        stack[i] = stack[top];
        squares[i] = squares[top];
        stack[top] = child;
        squares[top] = square;
      }
    }
    return size;
  }

  private void test(int instance, int block, int lane) {
    Placement placement = geometry.placement(instance);
    Tree mesh = placement.mesh.tree;
    triangle.enter(instance, placement);
    double[] anchor = triangle.anchor;
    int slots = mesh.slots(block) & (1 << LeafLayout.LANES | 1) << lane;
    for (; slots != 0; slots &= slots - 1) {
      triangle.load(mesh, block, Integer.numberOfTrailingZeros(slots));
      double square = nearest.find(triangle.points, x - anchor[0], y - anchor[1], z - anchor[2]);
      if (square < best) {
        best = square;
        this.instance = instance;
        this.block = block;
        this.lane = lane;
      }
    }
  }
}
