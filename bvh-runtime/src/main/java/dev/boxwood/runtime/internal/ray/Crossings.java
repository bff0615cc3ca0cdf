package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.geometry.ExactTest;
import dev.boxwood.runtime.internal.geometry.Rounding;
import dev.boxwood.runtime.internal.surface.HitRecords;
import java.util.Arrays;

/** Turns the hits that a walk met along one ray into the ray's crossings. */
final class Crossings {
  // What Rounding said of each hit. Only a hit at an edge has a window.
  private double[] windows = {};
  private double[] covers = {};

  /** Where the ray ends. */
  private double end;

  /** Makes room for one more hit, and returns its index. */
  int add(HitRecords hits, Rounding rounding) {
    int index = hits.add();
    if (index >= windows.length) {
      windows = Arrays.copyOf(windows, 2 * index + 8);
      covers = Arrays.copyOf(covers, windows.length);
    }
    windows[index] = rounding.window;
    covers[index] = rounding.cover;
    return index;
  }

  /** Leaves one hit for each sheet of surface that the ray goes through, nearest first. */
  void list(HitRecords hits, double end) {
    sortDistinct(hits, end);
    int kept = 0;
    for (int start = 0, stop; start < hits.count(); start = stop) {
      double reach = hits.t(start) + 2 * windows[start];
      for (stop = start + 1; stop < hits.count(); stop++) {
        if (hits.t(stop) - windows[stop] > reach) {
          break;
        }
      }
      choose(hits, start, stop);
      for (int i = start; i < stop; i++) {
        if (!Double.isNaN(covers[i])) {
          move(hits, i, kept++);
        }
      }
    }
    hits.resize(kept);
  }

  /** Drops the surplus of the hits in one place. The first stays, as closestHit names it. */
  private void choose(HitRecords hits, int start, int stop) {
    double frontSheets = sheets(hits, start, stop, true);
    double backSheets = sheets(hits, start, stop, false);
    dropNearMisses(hits, start, stop);
    for (int from = start, to; from < stop; from = to) {
      to = from + 1;
      while (to < stop && hits.t(to) == hits.t(from) && hits.instance(to) == hits.instance(from)) {
        to++;
      }
      mergeEdge(hits, from, to);
    }
    // Within an instance the exact test has counted right. Where instances meet, each has counted
    // its own border, and the covers say how many sheets those make together.
    for (int i = start; i < stop; i++) {
      if (windows[i] > 0 && !Double.isNaN(covers[i])) {
        double left = hits.front(i) ? frontSheets-- : backSheets--;
        if (left < 0.5 && hasForeignTwin(hits, start, i)) {
          drop(i);
        }
      }
    }
  }

  private double sheets(HitRecords hits, int start, int stop, boolean front) {
    double sum = 0;
    for (int i = start; i < stop; i++) {
      sum += windows[i] > 0 && hits.front(i) == front ? covers[i] : 0;
    }
    return sum;
  }

  private boolean hasForeignTwin(HitRecords hits, int start, int hit) {
    for (int i = start; i < hit; i++) {
      if (isTwin(hits, i, hit) && hits.instance(i) != hits.instance(hit)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a hit is still listed, at an edge, and facing as another does. */
  private boolean isTwin(HitRecords hits, int hit, int other) {
    return windows[hit] > 0 && !Double.isNaN(covers[hit]) && hits.front(hit) == hits.front(other);
  }

  /** Keeps a near miss for each side where the ray crosses no edge, as at a border or a crack. */
  private void dropNearMisses(HitRecords hits, int start, int stop) {
    boolean crossed = false;
    int twin = -1;
    for (int i = stop - 1; i >= start; i--) {
      if (windows[i] > 0 && !isNearMiss(hits, i)) {
        crossed = true;
        twin = hits.front(i) == hits.front(start) ? i : twin;
      }
    }
    boolean hasFront = crossed;
    boolean hasBack = crossed;
    for (int i = start; i < stop; i++) {
      if (isNearMiss(hits, i)) {
        if (i > start && (hits.front(i) ? hasFront : hasBack)) {
          drop(i);
        }
        hasFront |= hits.front(i);
        hasBack |= !hits.front(i);
      }
    }
    if (isNearMiss(hits, start) && twin >= 0) {
      drop(twin);
    }
  }

  /**
   * Keeps one hit for each sheet where the ray goes exactly through an edge or a corner. Each sheet
   * has one owner there; the lowest triangle stands in for one of them.
   */
  private void mergeEdge(HitRecords hits, int from, int to) {
    int lowest = from;
    while (lowest < to && !hits.has(lowest, ExactTest.ON_EDGE)) {
      lowest++;
    }
    int replaced = -1;
    for (int i = to - 1; i >= lowest; i--) {
      if (hits.has(i, ExactTest.ON_EDGE)
          && hits.has(i, ExactTest.OWNED)
          && (replaced < 0 || hits.front(i) == hits.front(lowest))) {
        replaced = i;
      }
    }
    for (int i = lowest + 1; i < to; i++) {
      if (i == replaced || (hits.has(i, ExactTest.ON_EDGE) && !hits.has(i, ExactTest.OWNED))) {
        drop(i);
      }
    }
  }

  private void drop(int hit) {
    covers[hit] = Double.NaN;
  }

  private static boolean isNearMiss(HitRecords hits, int hit) {
    return !hits.has(hit, ExactTest.ON_EDGE | ExactTest.OWNED);
  }

  /** Sorts the hits as a search for the closest ranks them, and drops spatial splits' copies. */
  private void sortDistinct(HitRecords hits, double end) {
    this.end = end;
    // Heapsort, as it needs no memory.
    int count = hits.count();
    for (int root = count / 2 - 1; root >= 0; root--) {
      sink(hits, root, count);
    }
    for (int last = count - 1; last > 0; last--) {
      swap(hits, 0, last);
      sink(hits, 0, last);
    }
    int kept = Math.min(count, 1);
    for (int i = 1; i < count; i++) {
      if (before(hits, kept - 1, i)) {
        move(hits, i, kept++);
      }
    }
    hits.resize(kept);
  }

  private void sink(HitRecords hits, int root, int size) {
    for (int child = 2 * root + 1; child < size; root = child, child = 2 * root + 1) {
      if (child + 1 < size && before(hits, child, child + 1)) {
        child++;
      }
      if (!before(hits, root, child)) {
        return;
      }
      swap(hits, root, child);
    }
  }

  private boolean before(HitRecords hits, int a, int b) {
    if (rank(hits, a) != rank(hits, b)) {
      return rank(hits, a) < rank(hits, b);
    }
    return HitRecords.key(hits.instance(a), hits.triangle(a))
        < HitRecords.key(hits.instance(b), hits.triangle(b));
  }

  private double rank(HitRecords hits, int hit) {
    return isNearMiss(hits, hit) ? Math.min(hits.t(hit) + windows[hit], end) : hits.t(hit);
  }

  private void move(HitRecords hits, int from, int to) {
    hits.copy(from, hits, to);
    windows[to] = windows[from];
    covers[to] = covers[from];
  }

  private void swap(HitRecords hits, int a, int b) {
    hits.swap(a, b);
    double window = windows[a];
    double cover = covers[a];
    windows[a] = windows[b];
    covers[a] = covers[b];
    windows[b] = window;
    covers[b] = cover;
  }
}
