package dev.boxwood.runtime.internal.ray;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.ExactTest;
import dev.boxwood.runtime.internal.geometry.TriangleTest;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Kernel;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.RayState;
import dev.boxwood.runtime.internal.step.Steps;
import dev.boxwood.runtime.internal.step.StoredCorners;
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
    ALL,
    /**
     * Adds a record, for the stored triangles just as they are, whatever they were rounded from.
     */
    EXACT
  }

  public Cull cull = Cull.NONE;
  public @Nullable Screen screen;

  /** The stage of the kernel that this search warms up, if it is a rehearsal's. */
  @Nullable Stage rehearsed;

  Goal goal = Goal.CLOSEST;
  HitRecords records = new HitRecords();
  private boolean[] flags = new boolean[0];

  private final StoredCorners corners = new StoredCorners();
  private final TriangleTest test = new TriangleTest();
  private final ExactTest exact = test.exact;
  final Crossings crossings = new Crossings();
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

  /** As {@link #miss(int)}, for a run of rays. */
  void miss(int from, int count) {
    for (int ray = from; ray < from + count; ray++) {
      miss(ray);
    }
  }

  /** Returns whether so many more rays may use a stage of the vector kernel. */
  boolean mayUse(Stage stage, int rays) {
    return rehearsed == null ? stage.admits(rays) : stage.number <= rehearsed.number;
  }

  /** Returns the steps for so many more rays. */
  Steps steps(int rays) {
    return mayUse(Stage.STEPS, rays) ? Kernel.vectorSteps() : Kernel.SCALAR_STEPS;
  }

  /** Tells a flight what its rays look for. */
  void brief(Flight flight) {
    flight.unordered = goal == Goal.ANY;
    flight.trusting = goal == Goal.ANY && takesAll();
  }

  /** Takes a hit that the steps are sure of. */
  void settle(int ray) {
    flags[ray] = true;
  }

  /** As {@link #settle(int)}, for a set of a packet's rays. */
  void settle(Packet packet, long set) {
    for (; set != 0; set &= set - 1) {
      settle(packet.ints[Packet.INDEX + Long.numberOfTrailingZeros(set)]);
    }
  }

  /** Tests the slots that a step let through. Returns whether that ended or shortened the ray. */
  boolean decide(BakedMesh mesh, RayState ray) {
    boolean hit = false;
    int slots = ray.slots;
    do {
      corners.load(mesh.tree, ray, ray.block, Integer.numberOfTrailingZeros(slots));
      hit |= corners.tag != ray.knownTag && test(mesh, ray);
      slots &= slots - 1;
    } while (slots != 0 && !(hit && goal == Goal.ANY));
    return hit;
  }

  private boolean test(BakedMesh mesh, RayState ray) {
    double rank;
    if (goal == Goal.EXACT) {
      rank = exact.crosses(ray, corners) && ray.holds(exact.t) ? exact.t : Double.NaN;
    } else {
      rank = test.rank(ray, corners, mesh.tree.precision, goal == Goal.ALL);
    }
    if (!(rank <= ray.tMax && accept(mesh, ray.index, ray.instance, rank == ray.tMax))) {
      return false;
    }
    if (goal == Goal.CLOSEST) {
      ray.shorten(rank);
      ray.knownTag = corners.tag;
    }
    return goal == Goal.CLOSEST || goal == Goal.ANY;
  }

  /**
   * Records a crossing that lies within a ray's interval, if it is a hit.
   *
   * @param atEnd whether it lies just where the ray now ends, as an earlier hit may
   */
  private boolean accept(BakedMesh mesh, int ray, int instance, boolean atEnd) {
    double t = exact.t;
    int triangle = LeafLayout.triangle(corners.tag);
    boolean front = exact.counterClockwise ^ mesh.flipped;
    long place = HitRecords.place(instance, corners.block, corners.slot, front, exact.contact);
    if ((atEnd && (t == Double.POSITIVE_INFINITY || losesTie(ray, instance, triangle)))
        || !(takesAll() || admits(mesh, ray, t, exact.u, exact.v, corners.tag, place))) {
      return false;
    }
    if (goal == Goal.ANY) {
      settle(ray);
    } else {
      int record = goal == Goal.CLOSEST ? ray : crossings.add(records, test.rounding);
      records.set(record, t, exact.u, exact.v, triangle, mesh.face(triangle), place);
    }
    return true;
  }

  /** Returns whether nothing can turn a crossing down. */
  boolean takesAll() {
    return cull == Cull.NONE && screen == null;
  }

  /** Returns whether culling, the mask and the filter let a crossing be a hit. */
  boolean admits(BakedMesh mesh, int ray, double t, double u, double v, int tag, long place) {
    int triangle = LeafLayout.triangle(tag);
    candidate.set(0, t, u, v, triangle, mesh.face(triangle), place);
    return (cull == Cull.NONE
            || candidate.front(0) != (cull == Cull.FRONT)
            || LeafLayout.doubleSided(tag))
        && (screen == null
            || (screen.chooses(candidate.instance(0), triangle) && screen.accepts(ray, candidate)));
  }

  private boolean losesTie(int ray, int instance, int triangle) {
    return goal == Goal.CLOSEST
        && records.isHit(ray)
        && HitRecords.key(instance, triangle)
            >= HitRecords.key(records.instance(ray), records.triangle(ray));
  }
}
