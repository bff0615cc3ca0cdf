package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.step.Probe;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;

/**
 * Visits the triangles near a point or a moving shape, nearest first, until the rest are beyond a
 * bound. Closest points, overlaps and sweeps each say where the probe is, and test the triangles.
 */
public abstract class NearestWalk {
  /** The leeway of a search that finds all that only its rounding keeps out. */
  static final double ANY_ROUNDING = Double.POSITIVE_INFINITY;

  private static final int WIDTH = NodeLayout.WIDTH;

  protected final Geometry geometry;

  /** The triangle to test. */
  protected final RoundedTriangle triangle;

  private final Sight sight;
  private final boolean placed;
  private final Frame inner = new Frame();
  private final Frame outer;

  /** Eight keys for each node on the way down. */
  private int[] keys = new int[16 * WIDTH];

  private double distance;
  private double travel;
  private double leeway;

  // Of the tree in hand. No sound tree is deeper, or takes more steps.
  private boolean inTop;
  private int deepest;
  private long budget;

  protected NearestWalk(Geometry geometry, Sight sight) {
    this.geometry = geometry;
    this.sight = sight;
    placed = geometry instanceof Instances;
    outer = placed ? new Frame() : inner;
    triangle = new RoundedTriangle(geometry);
  }

  /** Puts the probe into the frame of a tree that the walk enters, and returns its steps. */
  protected abstract PointSteps aim(Frame frame);

  /** Takes {@link #triangle}, which may lie within the bound. */
  protected abstract void test();

  /** Takes an instance whose triangles come next. */
  protected void open(Placement placement) {}

  /** Walks the geometry as it is now, within a bound as {@link Frame#limit} takes it. */
  protected final void walk(double distance, double travel, double leeway) {
    this.distance = distance;
    this.travel = travel;
    this.leeway = leeway;
    inTop = placed;
    if (placed) {
      outer.enter(geometry.tree, null);
      descend(geometry.tree, outer, 0);
    } else {
      enter(0, 0);
    }
  }

  /** Lowers the bound, from within {@link #test}. */
  protected final void narrow(double distance, double travel, double leeway) {
    this.distance = distance;
    this.travel = travel;
    this.leeway = leeway;
    inner.limit(distance, travel, leeway);
  }

  private void enter(int instance, int at) {
    Placement placement = geometry.placement(instance);
    open(placement);
    triangle.enter(instance, placement);
    inner.enter(placement.mesh.tree, placed ? placement : null);
    descend(placement.mesh.tree, inner, at);
  }

  private void descend(Tree tree, Frame frame, int at) {
    PointSteps steps = aim(frame);
    frame.limit(distance, travel, leeway);
    budget = tree.stepLimit;
    deepest = at + WIDTH * tree.depth;
    if (keys.length < deepest + 2 * WIDTH) {
      keys = Arrays.copyOf(keys, 2 * (deepest + WIDTH));
    }
    visitNode(tree, steps, frame.probe, 0, at);
  }

  private void visitNode(Tree tree, PointSteps steps, Probe probe, int reference, int at) {
    if (--budget < 0 || at > deepest) {
      throw tree.notATree();
    }
    steps.boxes(tree, reference, probe, keys, at);
    long node = tree.node(reference);
    for (int column; (column = takeNearest(at, probe.limit)) >= 0; ) {
      int child = tree.child(node, column);
      if (child == LeafLayout.NONE || (inTop && !sight.sees(child))) {
        continue;
      }
      if (child >= 0) {
        visitNode(tree, steps, probe, child, at + WIDTH);
      } else if (inTop) {
        visitInstance(Instances.instance(child), at + WIDTH);
      } else {
        visitLeaf(tree, steps, probe, child, at + WIDTH);
      }
    }
  }

  private void visitInstance(int instance, int at) {
    long topBudget = budget;
    int topDeepest = deepest;
    inTop = false;
    enter(instance, at);
    inTop = true;
    budget = topBudget;
    deepest = topDeepest;
    outer.limit(distance, travel, leeway);
  }

  private void visitLeaf(Tree tree, PointSteps steps, Probe probe, int first, int at) {
    for (int block = first; block != LeafLayout.NONE; block = tree.next(block)) {
      if (--budget < 0 || block >= 0) {
        throw tree.notATree();
      }
      steps.lanes(tree, block, probe, keys, at);
      for (int lane; (lane = takeNearest(at, probe.limit)) >= 0; ) {
        int slots = tree.slots(block) & (1 << LeafLayout.LANES | 1) << lane;
        for (; slots != 0 && probe.limit >= 0; slots &= slots - 1) {
          triangle.load(tree, block, Integer.numberOfTrailingZeros(slots));
          test();
        }
      }
    }
  }

  /** Returns the number of the least of eight keys and strikes it out, or -1 if it is too great. */
  private int takeNearest(int at, int limit) {
    int[] keys = this.keys;
    int low = Math.min(Math.min(keys[at + 7], keys[at]), Math.min(keys[at + 1], keys[at + 2]));
    int high = Math.min(Math.min(keys[at + 3], keys[at + 4]), Math.min(keys[at + 5], keys[at + 6]));
    int least = Math.min(low, high);
    if (least > limit) {
      return -1;
    }
    keys[at + (least & Probe.NUMBER)] = Probe.NEVER;
    return least & Probe.NUMBER;
  }
}
