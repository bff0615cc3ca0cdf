package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.ray.RayTracer;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.scene.LoneMesh;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.surface.Screen;
import dev.boxwood.runtime.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/** Visits what lies near a point, nearest first, for the closest point and for the inside test. */
public final class PointWalk {
  private static final int WIDTH = NodeLayout.WIDTH;

  private final Geometry geometry;
  private final RayTracer rays;

  // A scene's entries lie below those of the instance being walked.
  private final int[] references;
  private final float[] squares;

  private final float[] gaps = new float[WIDTH];
  private final double[] stored = new double[3];
  private final RoundedTriangle corners;
  private final NearestPoint nearest = new NearestPoint();
  private final HitRecords best = new HitRecords();

  private double x;
  private double y;
  private double z;
  private double maxDistance;
  private double bestSquare;
  private long bestKey;
  private @Nullable Screen screen;
  private boolean testsInside;
  private boolean inside;

  public PointWalk(Geometry geometry, RayTracer rays) {
    this.geometry = geometry;
    corners = new RoundedTriangle(geometry);
    this.rays = rays;
    references = new int[2 * geometry.stackSize()];
    squares = new float[references.length];
  }

  /**
   * Returns a record whose t is the distance, or a miss. It holds until the next call. A triangle
   * that only its rounding puts too far away is found, at the greatest distance.
   */
  public HitRecords closest(
      double x, double y, double z, double maxDistance, @Nullable Screen screen) {
    this.screen = screen;
    testsInside = false;
    best.setMiss(0);
    start(x, y, z, maxDistance);
    return best;
  }

  public boolean contains(double x, double y, double z) {
    if (!geometry.whyOpen().isEmpty()) {
      throw new IllegalStateException(geometry.whyOpen());
    }
    testsInside = true;
    inside = false;
    start(x, y, z, 0);
    return inside;
  }

  private void start(double x, double y, double z, double maxDistance) {
    if (!Double.isFinite(x + y + z) || !(maxDistance >= 0)) {
      return;
    }
    this.x = x;
    this.y = y;
    this.z = z;
    this.maxDistance = maxDistance;
    bestSquare = Double.POSITIVE_INFINITY;
    bestKey = Long.MAX_VALUE;
    if (geometry instanceof LoneMesh) {
      enter(0, 0);
    } else {
      Tree tree = geometry.tree;
      walk(tree, 0, 0, x - tree.originX, y - tree.originY, z - tree.originZ, 1);
    }
  }

  private void enter(int instance, int bottom) {
    Placement placement = geometry.placement(instance);
    placement.storePoint(x, y, z, stored);
    if (testsInside) {
      inside = inside || rays.encloses(placement.mesh, stored);
    } else {
      walk(
          placement.mesh.tree,
          instance,
          bottom,
          stored[0],
          stored[1],
          stored[2],
          placement.leastScale);
    }
  }

  private void walk(
      Tree tree, int instance, int bottom, double px, double py, double pz, double scale) {
    PointSteps steps = PointWarmUp.steps();
    double rounding = 0x1p-22 * (Math.abs(px) + Math.abs(py) + Math.abs(pz));
    double farthest = maxDistance + 0x1p-50 * (Math.abs(x) + Math.abs(y) + Math.abs(z));
    if (!geometry.isTop(tree)) {
      farthest += 2 * scale * RoundedTriangle.beyondBoxes(geometry.placement(instance).mesh);
    }
    float limit = limit(farthest, scale, rounding);
    int top = bottom;
    references[top] = 0;
    squares[top] = 0;
    for (long budget = tree.stepLimit; top >= bottom; budget--) {
      if (budget < 0 || top + WIDTH >= references.length) {
        throw tree.notATree();
      }
      int reference = references[top];
      if (squares[top--] > limit) {
        continue;
      }
      if (reference >= 0) {
        steps.boxDistances(tree, reference, (float) px, (float) py, (float) pz, gaps);
        top = push(tree, tree.node(reference), top, limit);
      } else if (!geometry.isTop(tree)) {
        int slots = steps.laneDistances(tree, reference, (float) px, (float) py, (float) pz, gaps);
        for (int lane; (lane = nearestLane(slots, limit)) >= 0; slots &= ~(1 << lane)) {
          if (test(instance, reference, lane, slots)) {
            limit = limit(farthest, scale, rounding);
          }
        }
        if (tree.next(reference) != LeafLayout.NONE) {
          references[++top] = tree.next(reference);
        }
      } else {
        enter(Instances.instance(reference), top + 1);
        limit = limit(farthest, scale, rounding);
      }
    }
  }

  /** Returns the squared distance, as the steps measure it, beyond which nothing can be better. */
  private float limit(double farthest, double scale, double rounding) {
    double reach = (Math.min(farthest, Math.sqrt(bestSquare)) / scale + rounding) * (1 + 0x1p-20);
    return (float) (reach * reach) + Float.MIN_NORMAL;
  }

  private int push(Tree tree, long node, int top, float limit) {
    int near = 0;
    for (int column = 0; column < WIDTH; column++) {
      near |= (gaps[column] <= limit ? 1 : 0) << column;
    }
    int first = top + 1;
    for (; near != 0; near &= near - 1) {
      int column = Integer.numberOfTrailingZeros(near);
      int child = tree.child(node, column);
      if (child != LeafLayout.NONE) {
        int place = ++top;
        for (; place > first && squares[place - 1] < gaps[column]; place--) {
          squares[place] = squares[place - 1];
          references[place] = references[place - 1];
        }
        squares[place] = gaps[column];
        references[place] = child;
      }
    }
    return top;
  }

  /** Returns the nearest of some lanes if it is within the limit, or else -1. */
  private int nearestLane(int lanes, float limit) {
    // The lane rides in the distance's lowest bits, so a minimum with no branch finds both.
    int least = Integer.MAX_VALUE;
    for (int lane = 0; lane < LeafLayout.LANES; lane++) {
      int absent = ((lanes >>> lane & 1) - 1) >>> 1;
      least = Math.min(least, (Float.floatToRawIntBits(gaps[lane]) & 0x7fff_fff8) | lane | absent);
    }
    return (least & ~7) <= Float.floatToRawIntBits(limit) ? least & 7 : -1;
  }

  /** Tests the triangles of a lane. Returns whether one is the best so far. */
  private boolean test(int instance, int block, int lane, int slots) {
    boolean better = test(instance, block, lane);
    int second = lane + LeafLayout.LANES;
    return ((slots >>> second & 1) != 0 && test(instance, block, second)) || better;
  }

  private boolean test(int instance, int block, int slot) {
    Placement placement = geometry.placement(instance);
    BakedMesh mesh = placement.mesh;
    corners.load(placement, block, slot);
    double px = x - placement.anchor(0);
    double py = y - placement.anchor(1);
    double pz = z - placement.anchor(2);
    double square = nearest.find(corners.points, px, py, pz);
    if (!(square <= bestSquare)
        || (square > maxDistance * maxDistance
            && !nearest.isWithin(maxDistance, corners.slack(placement)))) {
      return false;
    }
    int triangle = LeafLayout.triangle(mesh.tree.tag(block, slot));
    long key = HitRecords.key(instance, triangle);
    if ((square == bestSquare && key >= bestKey)
        || (screen != null && !screen.chooses(instance, triangle))) {
      return false;
    }
    boolean front = nearest.above == (mesh.flipped == placement.mirrors);
    long place = HitRecords.place(instance, block, slot, front, 0);
    double distance = Math.min(maxDistance, Math.sqrt(square));
    best.set(0, distance, nearest.u, nearest.v, triangle, mesh.face(triangle), place);
    bestSquare = square;
    bestKey = key;
    return true;
  }
}
