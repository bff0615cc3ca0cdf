package dev.boxwood.runtime.internal.grid;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.proximity.PointWalk;
import dev.boxwood.runtime.internal.proximity.RoundedTriangle;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;

/**
 * Measures the distances of the points in a small cube. They share the way down the tree, and what
 * was nearest to one bounds the next.
 */
final class DistanceWalk {
  private final Geometry geometry;
  private final FittedTree tree;

  /** Takes over where so much is nearly as near that the tree has no room for it. */
  private final PointWalk plain;

  private final NearestPoint nearest = new NearestPoint();
  private final RoundedTriangle triangle;

  /** The entries that hold all that may be nearest to a point of the cube. */
  private int[] starts = new int[64];

  private int startCount;

  // The entries that wait, and the squares of their least distances.
  private int[] stack = new int[64];
  private double[] squares = new double[stack.length];

  private double x;
  private double y;
  private double z;
  private double best;

  /** From the nearest point so far to the given one. */
  private final double[] way = new double[3];

  // The nearest lane so far. It is not named by its entry, as the tree may start afresh.
  private int instance;
  private int block;
  private int lane;

  DistanceWalk(Geometry geometry, FittedTree tree, PointWalk plain) {
    this.geometry = geometry;
    this.tree = tree;
    this.plain = plain;
    triangle = new RoundedTriangle(geometry);
  }

  void forget() {
    instance = -1;
  }

  /** Takes up the cube with a centre and a half side. */
  void enter(double x, double y, double z, double half) {
    tree.makeRoom();
    starts[0] = FittedTree.ROOT;
    startCount = 1;
    from(x, y, z);
    Tree top = geometry.tree;
    startCount = 0;
    stack[0] = FittedTree.ROOT;
    for (int size = 1; size > 0 && !tree.isFull(); ) {
      int entry = stack[--size];
      if (tree.lane(entry) >= 0 || TurnedBox.reach(tree.boxes, entry) < 2 * half) {
        starts = startCount < starts.length ? starts : Arrays.copyOf(starts, 2 * startCount);
        starts[startCount++] = entry;
      } else {
        size = pushRivals(entry, size, x - top.originX, y - top.originY, z - top.originZ, half);
      }
    }
  }

  /**
   * Pushes the children that may beat the centre's nearest point somewhere in the cube. A box's
   * squared distance is convex, and so is no less than its tangent at the centre.
   */
  private int pushRivals(int entry, int size, double x, double y, double z, double half) {
    int first = tree.firstChild(entry);
    int end = tree.endOfChildren(entry);
    reserve(size + end - first);
    for (int child = first; child < end; child++) {
      if (TurnedBox.leastInCube(tree.boxes, child, x, y, z, half, way) < best + 3 * half * half) {
        stack[size++] = child;
      }
    }
    return size;
  }

  /** Returns the distance of a point of the cube. */
  double from(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
    best = Double.POSITIVE_INFINITY;
    if (instance >= 0) {
      test(instance, block, lane);
    }
    Tree top = geometry.tree;
    walk(x - top.originX, y - top.originY, z - top.originZ);
    return tree.isFull()
        ? plain.closest(x, y, z, Double.POSITIVE_INFINITY, null).t(0)
        : Math.sqrt(best);
  }

  private void walk(double x, double y, double z) {
    reserve(startCount);
    int size = 0;
    for (int i = 0; i < startCount; i++) {
      size = push(starts[i], size, x, y, z);
    }
    for (raiseNearest(0, size); size > 0 && !tree.isFull(); ) {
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

  private int open(int entry, int bottom, double x, double y, double z) {
    int first = tree.firstChild(entry);
    int end = tree.endOfChildren(entry);
    reserve(bottom + end - first);
    int size = bottom;
    for (int child = first; child < end; child++) {
      size = push(child, size, x, y, z);
    }
    raiseNearest(bottom, size);
    return size;
  }

  /** Pushes an entry if it may be nearer, with no branch. Returns the stack's size. */
  private int push(int entry, int size, double x, double y, double z) {
    double square = TurnedBox.square(tree.boxes, entry, x, y, z);
    stack[size] = entry;
    squares[size] = square;
    return size + (int) (Double.doubleToRawLongBits(square - best) >>> 63);
  }

  private void raiseNearest(int bottom, int size) {
    int top = size - 1;
    for (int i = bottom; i < top; i++) {
      double square = squares[i];
      if (square < squares[top]) {
        int entry = stack[i];
        stack[i] = stack[top];
        squares[i] = squares[top];
        stack[top] = entry;
        squares[top] = square;
      }
    }
  }

  private void reserve(int size) {
    if (size > stack.length) {
      stack = Arrays.copyOf(stack, 2 * size);
      squares = Arrays.copyOf(squares, stack.length);
    }
  }

  private void test(int instance, int block, int lane) {
    Placement placement = geometry.placement(instance);
    Tree mesh = placement.mesh.tree;
    triangle.enter(instance, placement);
    double px = x - triangle.anchor[0];
    double py = y - triangle.anchor[1];
    double pz = z - triangle.anchor[2];
    int slots = mesh.slots(block) & (1 << LeafLayout.LANES | 1) << lane;
    for (; slots != 0; slots &= slots - 1) {
      triangle.load(mesh, block, Integer.numberOfTrailingZeros(slots));
      double square = nearest.find(triangle.points, px, py, pz);
      if (square < best) {
        best = square;
        way[0] = nearest.gapX;
        way[1] = nearest.gapY;
        way[2] = nearest.gapZ;
        this.instance = instance;
        this.block = block;
        this.lane = lane;
      }
    }
  }
}
