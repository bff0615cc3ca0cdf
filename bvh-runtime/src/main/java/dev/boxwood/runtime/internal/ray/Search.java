package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Screen;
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

  private final HitRecords candidate = new HitRecords();

  // These two compare first because storing a reference costs a barrier on each single ray.
  @SuppressWarnings("ReferenceEquality")
  void collect(Goal goal, HitRecords records) {
    if (this.goal != goal || this.records != records) {
      this.goal = goal;
      this.records = records;
    }
  }

  @SuppressWarnings("ReferenceEquality")
  void flag(boolean[] flags) {
    if (goal != Goal.ANY || this.flags != flags) {
      goal = Goal.ANY;
      this.flags = flags;
    }
  }

  /** Writes the answer of a ray that hits nothing. */
  void miss(int ray) {
    if (goal == Goal.CLOSEST) {
      records.setMiss(ray);
    } else if (goal == Goal.ANY) {
      flags[ray] = false;
    }
  }

  /** Returns whether a ray needs no further hit. */
  boolean isSettled(int ray) {
    return goal == Goal.ANY && flags[ray];
  }

  /** Takes a crossing that lies within a ray's interval, if it is a hit. */
  boolean accept(
      BakedMesh mesh, int instance, int ray, int block, int slot, int tag, ExactTest exact) {
    double t = exact.t;
    int triangle = LeafLayout.triangle(tag);
    boolean front = exact.counterClockwise != mesh.flipped;
    if (t == Double.POSITIVE_INFINITY
        || (cull != Cull.NONE && front == (cull == Cull.FRONT) && !LeafLayout.doubleSided(tag))
        || (goal == Goal.CLOSEST && t == records.t(ray) && losesTie(ray, instance, triangle))) {
      return false;
    }
    long place = HitRecords.place(instance, block, slot, front, exact.contact);
    if (screen != null && !passes(screen, mesh, instance, ray, triangle, place, exact)) {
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
    return HitRecords.key(instance, triangle)
        >= HitRecords.key(records.instance(ray), records.triangle(ray));
  }

  private boolean passes(
      Screen screen,
      BakedMesh mesh,
      int instance,
      int ray,
      int triangle,
      long place,
      ExactTest exact) {
    candidate.set(0, exact.t, exact.u, exact.v, triangle, mesh.face(triangle), place);
    return screen.chooses(instance, triangle) && screen.accepts(ray, candidate);
  }
}
