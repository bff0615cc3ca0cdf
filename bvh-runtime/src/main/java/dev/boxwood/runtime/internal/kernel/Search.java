package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.internal.file.BakedMesh;
import org.jspecify.annotations.Nullable;

/**
 * What a ray query looks for. Every walk hands it the triangles that the steps let through, and it
 * alone decides what is a hit and what a hit does.
 */
public final class Search {
  /** What a hit does. */
  enum Goal {
    /** Replaces the ray's record and shortens the ray. */
    CLOSEST,
    /** Sets the ray's flag and ends the ray. */
    ANY,
    /** Adds a record. */
    ALL
  }

  public Cull cull = Cull.NONE;
  public @Nullable Screen screen;

  Goal goal = Goal.CLOSEST;
  private HitRecords records = new HitRecords();
  private boolean[] flags = new boolean[0];

  final ExactTest exact = new ExactTest();
  private final HitRecords candidate = new HitRecords();

  static long key(int instance, int triangle) {
    return (long) instance << 32 | triangle;
  }

  // These two compare first because storing a reference costs a barrier on each single ray.
  void collect(Goal goal, HitRecords records) {
    if (this.goal != goal || this.records != records) {
      this.goal = goal;
      this.records = records;
    }
  }

  void flag(boolean[] flags) {
    if (goal != Goal.ANY || this.flags != flags) {
      goal = Goal.ANY;
      this.flags = flags;
    }
  }

  /** Writes, for a run of rays, the answer of one that hits nothing. */
  void miss(int from, int count) {
    for (int ray = from; ray < from + count; ray++) {
      if (goal == Goal.CLOSEST) {
        records.setMiss(ray);
      } else if (goal == Goal.ANY) {
        flags[ray] = false;
      }
    }
  }

  /** Tests one slot of a block. Returns whether it is a hit. */
  boolean test(BakedMesh mesh, int instance, RayState ray, int block, int slot) {
    Tree tree = mesh.tree;
    long address = tree.block(block);
    long row = RayState.rowBytes(block);
    int tag = tree.intAt(address + LeafLayout.tagAt(LeafLayout.lanes(block), slot & 15));
    // In the source's order of corners, so that no bit of the result depends on the tree.
    int corners = LeafLayout.corners(slot, tag);
    long lane = address + LeafLayout.ROWS + (slot & 7) * 4L;
    long a = lane + (corners & 3) * row;
    long b = lane + (corners >>> 2 & 3) * row;
    long c = lane + (corners >>> 4 & 3) * row;
    if (!crosses(tree, ray, a, b, c, LeafLayout.POINTS * row)
        || !ray.holds(exact.t)
        || !accept(mesh, instance, ray.index, block, slot, tag)) {
      return false;
    }
    if (goal == Goal.CLOSEST) {
      ray.shorten(exact.t);
    } else if (goal == Goal.ANY) {
      // Every entry of the stack now lies beyond the ray's end.
      ray.farthest = -1;
    }
    return true;
  }

  private boolean crosses(Tree tree, RayState ray, long a, long b, long c, long axis) {
    long u = ray.axisU * axis;
    long v = ray.axisV * axis;
    long w = ray.axisW * axis;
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
        tree.floatAt(c + w));
  }

  /** Takes the crossing that {@link #exact} holds, within a ray's interval, if it is a hit. */
  boolean accept(BakedMesh mesh, int instance, int ray, int block, int slot, int tag) {
    double t = exact.t;
    int triangle = LeafLayout.triangle(tag);
    boolean front = exact.counterClockwise != mesh.flipped;
    if (t == Double.POSITIVE_INFINITY
        || (cull != Cull.NONE && front == (cull == Cull.FRONT) && !LeafLayout.doubleSided(tag))
        || (goal == Goal.CLOSEST && t == records.t(ray) && losesTie(ray, instance, triangle))) {
      return false;
    }
    long place = HitRecords.place(instance, block, slot, front, exact.contact);
    if (screen != null && !passes(screen, mesh, instance, ray, triangle, place)) {
      return false;
    }
    if (goal == Goal.ANY) {
      flags[ray] = true;
    } else {
      int record = goal == Goal.CLOSEST ? ray : records.add();
      records.set(record, t, exact.u, exact.v, triangle, mesh.face(triangle), place);
    }
    return true;
  }

  private boolean losesTie(int ray, int instance, int triangle) {
    return key(instance, triangle) >= key(records.instance(ray), records.triangle(ray));
  }

  private boolean passes(
      Screen screen, BakedMesh mesh, int instance, int ray, int triangle, long place) {
    candidate.set(0, exact.t, exact.u, exact.v, triangle, mesh.face(triangle), place);
    return screen.chooses(instance, triangle) && screen.accepts(ray, candidate);
  }
}
