package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.surface.HitRecords;

/** Turns the hits that a walk met along one ray into the ray's crossings. */
final class Crossings {
  private Crossings() {}

  /** Sorts the hits nearest first and drops the copies that spatial splits made. */
  static void sortDistinct(HitRecords hits) {
    // Heapsort, as it needs no memory.
    int count = hits.count();
    for (int root = count / 2 - 1; root >= 0; root--) {
      sink(hits, root, count);
    }
    for (int end = count - 1; end > 0; end--) {
      hits.swap(0, end);
      sink(hits, 0, end);
    }
    int kept = Math.min(count, 1);
    for (int i = 1; i < count; i++) {
      if (before(hits, kept - 1, i)) {
        hits.copy(i, hits, kept++);
      }
    }
    hits.resize(kept);
  }

  /**
   * Keeps one of the sorted hits for each sheet of surface where the ray goes through an edge or a
   * corner. Each sheet has one owner there; the lowest triangle stands in for one of them, as it is
   * what a closest-hit query names.
   */
  static void mergeEdges(HitRecords hits) {
    int kept = 0;
    for (int start = 0, end; start < hits.count(); start = end) {
      end = start + 1;
      while (end < hits.count()
          && hits.t(end) == hits.t(start)
          && hits.instance(end) == hits.instance(start)) {
        end++;
      }
      int lowest = start;
      while (lowest < end && !hits.has(lowest, ExactTest.ON_EDGE)) {
        lowest++;
      }
      int replaced = ownerLike(hits, lowest, end);
      for (int i = start; i < end; i++) {
        if (i == lowest || (i != replaced && hits.has(i, ExactTest.OWNED))) {
          hits.copy(i, hits, kept++);
        }
      }
    }
    hits.resize(kept);
  }

  /** Returns an owner on the edge, one that faces as the lowest does if there is one, or -1. */
  private static int ownerLike(HitRecords hits, int lowest, int end) {
    int owner = -1;
    for (int i = lowest; i < end; i++) {
      if (hits.has(i, ExactTest.ON_EDGE) && hits.has(i, ExactTest.OWNED)) {
        if (hits.front(i) == hits.front(lowest)) {
          return i;
        }
        owner = i;
      }
    }
    return owner;
  }

  /** Returns how many more times the ray leaves the surface than it enters it. */
  static int winding(HitRecords hits) {
    int winding = 0;
    for (int i = 0; i < hits.count(); i++) {
      if (hits.has(i, ExactTest.OWNED)) {
        winding += hits.front(i) ? -1 : 1;
      }
    }
    return winding;
  }

  private static void sink(HitRecords hits, int root, int end) {
    for (int child = 2 * root + 1; child < end; root = child, child = 2 * root + 1) {
      if (child + 1 < end && before(hits, child, child + 1)) {
        child++;
      }
      if (!before(hits, root, child)) {
        return;
      }
      hits.swap(root, child);
    }
  }

  private static boolean before(HitRecords hits, int a, int b) {
    if (hits.t(a) != hits.t(b)) {
      return hits.t(a) < hits.t(b);
    }
    return HitRecords.key(hits.instance(a), hits.triangle(a))
        < HitRecords.key(hits.instance(b), hits.triangle(b));
  }
}
