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

  private Goal goal = Goal.CLOSEST;
  private HitRecords records = new HitRecords();
  private boolean[] flags = new boolean[0];

  private final ExactTest exact = new ExactTest();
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

  /** Writes the answer for a ray that hits nothing. */
  void miss(int ray) {
    if (goal == Goal.CLOSEST) {
      records.setMiss(ray);
    } else if (goal == Goal.ANY) {
      flags[ray] = false;
    }
  }

  /** Tests some slots of a block. Returns whether any was a hit. */
  boolean testAll(BakedMesh mesh, int instance, RayState ray, int block, int slots) {
    boolean found = false;
    do {
      found |= test(mesh, instance, ray, block, Integer.numberOfTrailingZeros(slots));
      slots &= slots - 1;
    } while (slots != 0 && ray.farthest >= 0);
    return found;
  }

  private boolean test(BakedMesh mesh, int instance, RayState ray, int block, int slot) {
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
    long u = (ray.axisU & 3) * LeafLayout.POINTS * row;
    long v = (ray.axisV & 3) * LeafLayout.POINTS * row;
    long w = (ray.axisW & 3) * LeafLayout.POINTS * row;
    ExactTest exact = this.exact;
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
        && ray.holds(exact.t)
        && accept(mesh, instance, ray, block, slot, tag);
  }

  private boolean accept(BakedMesh mesh, int instance, RayState ray, int block, int slot, int tag) {
    double t = exact.t;
    int triangle = LeafLayout.triangle(tag);
    long key = key(instance, triangle);
    boolean front = exact.counterClockwise != mesh.flipped;
    if ((t == ray.tMax && key >= ray.bestKey)
        || t == Double.POSITIVE_INFINITY
        || (cull != Cull.NONE && front == (cull == Cull.FRONT) && !LeafLayout.doubleSided(tag))) {
      return false;
    }
    long place = HitRecords.place(instance, block, slot, front, exact.contact);
    if (screen != null) {
      candidate.set(0, t, exact.u, exact.v, triangle, mesh.face(triangle), place);
      if (!screen.chooses(instance, triangle) || !screen.accepts(ray.index, candidate)) {
        return false;
      }
    }
    if (goal == Goal.ANY) {
      flags[ray.index] = true;
      // Every entry of the stack now lies beyond the ray's end.
      ray.farthest = -1;
      return true;
    }
    int record = ray.index;
    if (goal == Goal.CLOSEST) {
      ray.shorten(t);
      ray.bestKey = key;
    } else {
      record = records.count();
      records.resize(record + 1);
    }
    records.set(record, t, exact.u, exact.v, triangle, mesh.face(triangle), place);
    return true;
  }
}
