package dev.boxwood.runtime.internal.exposure;

import dev.boxwood.runtime.internal.exposure.FanTree.Entry;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.surface.Screen;
import dev.boxwood.runtime.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Takes all the rays of a fan from one point through a mesh at once, as the bits of a set. No ray
 * is set up by itself, and there are no vectors and so no warm-up.
 */
public final class FanWalk {
  private final Tree tree;
  private final Directions directions;
  private final Fan fan = new Fan();
  private final FanTree reached;
  private final Shadow shadow;

  // The origin, mirrored as the fan asks.
  private double x;
  private double y;
  private double z;

  /** The directions that nothing has blocked yet. */
  private long free;

  /** The lanes that blocked some. The next point, a neighbour, tries them first. */
  private final Entry[] blockers = new Entry[Fan.SIZE];

  private int blockerCount;

  /** Counts the walks of a fan. */
  private int turn;

  /** Takes a mesh on its own that has no remainders. */
  public FanWalk(Placement inPlace, Directions directions) {
    this.directions = directions;
    tree = inPlace.mesh.tree;
    reached = new FanTree(tree, fan);
    shadow = new Shadow(inPlace, fan);
  }

  /** Adds to the sums of some rows of viewpoints the weights of their free directions, in order. */
  public void look(double[] rows, int[] group, @Nullable Screen mask) {
    double[] box = boxAround(rows, group);
    int first = 0;
    for (int end : directions.ends) {
      fan.set(directions, first, end);
      reached.start(box, mask);
      blockerCount = 0;
      for (turn = 0; turn < group.length; turn++) {
        look(rows, group[turn] * Viewpoints.COLUMNS, first);
      }
      first = end;
    }
  }

  private double[] boxAround(double[] rows, int[] group) {
    double[] origin = {tree.originX, tree.originY, tree.originZ};
    double[] box = new double[6];
    for (int axis = 0; axis < 3; axis++) {
      box[axis] = Double.POSITIVE_INFINITY;
      box[3 + axis] = Double.NEGATIVE_INFINITY;
      for (int row : group) {
        double value = rows[row * Viewpoints.COLUMNS + axis] - origin[axis];
        box[axis] = Math.min(box[axis], value);
        box[3 + axis] = Math.max(box[3 + axis], value);
      }
    }
    return box;
  }

  private void look(double[] rows, int at, int firstDirection) {
    int normal = at + Viewpoints.NORMAL;
    free = fan.inFront(rows[normal], rows[normal + 1], rows[normal + 2]);
    if (free == 0) {
      return;
    }
    shadow.standAt(rows, at);
    x = (fan.octant & 1) == 0 ? shadow.x : -shadow.x;
    y = (fan.octant & 2) == 0 ? shadow.y : -shadow.y;
    z = (fan.octant & 4) == 0 ? shadow.z : -shadow.z;
    int known = blockerCount;
    blockerCount = 0;
    for (int i = 0; i < known && free != 0; i++) {
      Entry lane = blockers[i];
      lane.tried = turn;
      long passing = free & passing(lane);
      if (passing != 0) {
        block(lane, passing);
      }
    }
    visit(reached.entries[0], free, 0);
    double sum = rows[at + Viewpoints.SUM];
    for (long left = free; left != 0; left &= left - 1) {
      sum += directions.weights[firstDirection + Long.numberOfTrailingZeros(left)];
    }
    rows[at + Viewpoints.SUM] = sum;
  }

  private void visit(Entry parent, long set, int depth) {
    if (parent.first < 0) {
      reached.open(parent, depth);
    }
    for (int i = parent.first; i < parent.end && set != 0; i++) {
      Entry entry = reached.entries[i];
      long passing = entry.tried == turn ? 0 : set & passing(entry);
      if (passing != 0) {
        if (entry.slots == 0) {
          visit(entry, passing, depth + 1);
        } else {
          block(entry, passing);
        }
        set &= free;
      }
    }
  }

  private long passing(Entry box) {
    return fan.passing(
        box.nearX - x, box.nearY - y, box.nearZ - z, box.farX - x, box.farY - y, box.farZ - z);
  }

  private void block(Entry lane, long set) {
    long blocked = shadow.of(lane, set);
    if (blocked != 0) {
      free &= ~blocked;
      blockers[blockerCount++] = lane;
    }
  }
}
