package dev.boxwood.builder.internal.mesh;

import dev.boxwood.runtime.internal.parallel.Pool;
import java.util.PriorityQueue;

/**
 * Cuts the ears off one outline (Meisters, 1975), the smallest first, and takes worse corners when
 * there is no ear, so that it always ends (after Held's FIST, 2001). Only a cut's two neighbours
 * are looked at again, so there are a few ear tests for each corner.
 */
final class EarClipper {
  /** Bounds the work on outlines that pass through one place thousands of times. */
  private static final int STEPS_PER_CORNER = 2000;

  /** What a corner is, in the order in which they are cut. */
  private enum Rank {
    /** Its edges lie on each other, or one has no length. Cutting it uncovers nothing. */
    SPIKE,
    CONVEX,
    /** Failed the ear test. In an outline that touches itself it may yet pass. */
    BLOCKED,
    /** Cutting it makes a triangle with no area, which would leave a crack at the corner. */
    STRAIGHT,
    BLOCKED_AGAIN,
    REFLEX
  }

  private record Candidate(Rank rank, double cost, int corner, int version)
      implements Comparable<Candidate> {
    @Override
    public int compareTo(Candidate other) {
      int order =
          rank != other.rank ? rank.compareTo(other.rank) : Double.compare(cost, other.cost);
      return order != 0 ? order : Integer.compare(corner, other.corner);
    }
  }

  private final Outline outline;
  private final int[] previous;
  private final int[] next;
  private final int[] versions;
  private final CornerTree obstacles;
  private final PriorityQueue<Candidate> candidates = new PriorityQueue<>();
  private boolean tangled;

  EarClipper(Outline outline) {
    this.outline = outline;
    int size = outline.size;
    previous = new int[size];
    next = new int[size];
    versions = new int[size];
    obstacles = new CornerTree(outline);
    for (int corner = 0; corner < size; corner++) {
      previous[corner] = (corner + size - 1) % size;
      next[corner] = (corner + 1) % size;
      classify(corner);
    }
  }

  /** Returns three corners for each triangle. */
  int[] clipAll() {
    int[] triangles = new int[3 * (outline.size - 2)];
    for (int at = 0; at < triangles.length; at += 3) {
      Pool.checkStopped();
      int b = nextCut();
      int a = previous[b];
      int c = next[b];
      triangles[at] = a;
      triangles[at + 1] = b;
      triangles[at + 2] = c;
      next[a] = c;
      previous[c] = a;
      obstacles.set(b, false);
      classify(a);
      classify(c);
    }
    return triangles;
  }

  /** Whether some cut was not known to be an ear. */
  boolean wasTangled() {
    return tangled;
  }

  private int nextCut() {
    while (true) {
      Candidate best = candidates.remove();
      if (best.version() != versions[best.corner()]) {
        continue;
      }
      Rank rank = best.rank();
      if ((rank == Rank.CONVEX || rank == Rank.BLOCKED) && !isEar(best.corner())) {
        Rank lower = rank == Rank.CONVEX ? Rank.BLOCKED : Rank.BLOCKED_AGAIN;
        candidates.add(new Candidate(lower, best.cost(), best.corner(), best.version()));
      } else {
        tangled |= rank == Rank.REFLEX || (rank == Rank.BLOCKED_AGAIN && !isEar(best.corner()));
        return best.corner();
      }
    }
  }

  private void classify(int b) {
    int a = previous[b];
    int c = next[b];
    int turn = outline.side(a, b, c);
    double dot = outline.dot(a, b, c);
    Rank inLine = dot < 0 ? Rank.STRAIGHT : Rank.SPIKE;
    Rank rank = turn > 0 ? Rank.CONVEX : turn < 0 ? Rank.REFLEX : inLine;
    // The cut's length squared, raised for a flat corner so that slivers come last.
    double cost =
        outline.dot(c, a, c) * (turn > 0 && dot < 0 ? 1 - dot / outline.cross(a, b, c) : 1);
    candidates.add(new Candidate(rank, cost, b, ++versions[b]));
    obstacles.set(b, turn <= 0);
  }

  private boolean isEar(int b) {
    if (obstacles.steps() > (long) STEPS_PER_CORNER * outline.size) {
      tangled = true;
      return true;
    }
    int a = previous[b];
    int c = next[b];
    return !obstacles.anyNear(a, b, c, p -> p != a && p != c && blocks(p, a, b, c));
  }

  private boolean blocks(int p, int a, int b, int c) {
    int ab = outline.side(a, b, p);
    int bc = outline.side(b, c, p);
    if (ab < 0 || bc < 0 || outline.side(c, a, p) < 0) {
      return false;
    }
    if (ab > 0 && bc > 0) {
      return true;
    }
    if (ab == 0 && bc == 0 && runsAlong(next[p], b, a) && runsAlong(previous[p], b, c)) {
      // A bend in a line of no width, which may join two islands and so have nothing beside it.
      return true;
    }
    // The outline touches itself here, as at a keyhole. That matters only if it enters the ear.
    return enters(previous[p], p, a, b, c) || enters(next[p], p, a, b, c);
  }

  private boolean runsAlong(int q, int from, int to) {
    return outline.side(from, to, q) == 0 && outline.dot(q, from, to) > 0;
  }

  /** Whether the edge from p, on the triangle's border, to q starts into the triangle. */
  private boolean enters(int q, int p, int a, int b, int c) {
    return staysInside(q, p, a, b) && staysInside(q, p, b, c) && staysInside(q, p, c, a);
  }

  private boolean staysInside(int q, int p, int from, int to) {
    return outline.side(from, to, p) > 0 || outline.side(from, to, q) > 0;
  }
}
