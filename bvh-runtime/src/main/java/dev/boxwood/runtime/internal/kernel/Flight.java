package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.runtime.internal.file.BakedMesh;

/** The states of up to 64 rays that are traced together. A set of them is a long. */
final class Flight {
  static final int SIZE = Long.SIZE;

  final Search search;
  final RayState[] states = new RayState[SIZE];

  Flight(Search search, int stackSize) {
    this.search = search;
    for (int i = 0; i < SIZE; i++) {
      states[i] = new RayState(stackSize);
    }
  }

  /** Returns the set of the first so many rays, from 1 to 64. */
  static long all(int count) {
    return -1L >>> (SIZE - count);
  }

  /** Returns the first member of a set if a value is negative, and otherwise no member. */
  static long firstIfNegative(long set, int value) {
    return Long.lowestOneBit(set) & (value >> 31);
  }

  RayState first(long set) {
    return states[Long.numberOfTrailingZeros(set)];
  }

  /** Aims a set of the rays that start at an index, and returns those that can hit something. */
  long aim(Tree tree, RayArray rays, int from, long set) {
    long aimed = set;
    boolean unordered = search.goal == Search.Goal.ANY;
    for (; set != 0; set &= set - 1) {
      RayState ray = first(set);
      ray.unordered = unordered;
      ray.top = 0;
      ray.reference = 0;
      if (!rays.aim(from + Long.numberOfTrailingZeros(set), tree, ray)) {
        aimed &= ~Long.lowestOneBit(set);
      }
    }
    return aimed;
  }

  /** Tests the slots that each ray's last triangle step let through. Returns the rays that hit. */
  long hitPass(BakedMesh mesh, long set) {
    long hit = 0;
    while (set != 0) {
      long more = 0;
      for (; set != 0; set &= set - 1) {
        RayState ray = first(set);
        int slot = Integer.numberOfTrailingZeros(ray.slots);
        ray.slots &= ray.slots - 1;
        more |= firstIfNegative(set, -ray.slots);
        if (search.test(mesh, 0, ray, ray.block, slot)) {
          hit |= Long.lowestOneBit(set);
        }
      }
      set = search.goal == Search.Goal.ANY ? more & ~hit : more;
    }
    return hit;
  }
}
