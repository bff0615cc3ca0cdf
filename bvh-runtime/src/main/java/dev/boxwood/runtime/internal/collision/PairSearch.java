package dev.boxwood.runtime.internal.collision;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.NearestPair;
import dev.boxwood.runtime.internal.proximity.RoundedTriangle;
import org.jspecify.annotations.Nullable;

/** What a {@link PairWalk} looks for. It alone decides whether two triangles touch. */
public final class PairSearch {
  /** What doubles lose in the test of two triangles, as a part of their coordinates. */
  private static final double DOUBLES = 0x1p-46;

  /** The least distance so far, or the greatest that is asked for. */
  double distance;

  boolean done;

  private final Party first;
  private final Party second;
  private final NearestPair nearest = new NearestPair();
  private final SeenPairs seen = new SeenPairs();
  private final double[] moved = new double[9];
  private final double[] slack = new double[3];
  private @Nullable Runnable visitor;

  // What orders two answers that tie.
  private long firstKey;
  private long secondKey;

  public PairSearch(Party first, Party second) {
    this.first = first;
    this.second = second;
  }

  /**
   * Starts a search for the nearest points within a distance, which ends at any that touch.
   *
   * @param visitor if given, it is instead called for each pair of faces that touch
   */
  public void start(double maxDistance, @Nullable Runnable visitor) {
    this.visitor = visitor;
    distance = maxDistance;
    done = !(maxDistance >= 0);
    firstKey = Long.MAX_VALUE;
    first.found.setMiss(0);
    second.found.setMiss(0);
  }

  void nextInstances() {
    seen.clear();
  }

  /** Tests the triangles of a lane of each party's block, if they may be within a reach. */
  void test(int lane, int other, double reach) {
    for (int slot = lane; slot < 2 * LeafLayout.LANES; slot += LeafLayout.LANES) {
      boolean takesPart = first.load(slot);
      for (int to = other;
          takesPart && to < 2 * LeafLayout.LANES && !done;
          to += LeafLayout.LANES) {
        if (second.load(to)) {
          test(first.triangle, second.triangle, reach);
        }
      }
    }
  }

  private void test(RoundedTriangle one, RoundedTriangle other, double reach) {
    for (int axis = 0; axis < 3; axis++) {
      double shift = other.anchor[axis] - one.anchor[axis];
      for (int at = axis; at < moved.length; at += 3) {
        moved[at] = other.points[at] + shift;
      }
    }
    if (NearestPair.isBeyondPlane(one.points, moved, reach)
        || NearestPair.isBeyondPlane(moved, one.points, reach)) {
      return;
    }
    double size = 0;
    for (int at = 0; at < moved.length; at++) {
      size += Math.abs(moved[at]) + Math.abs(one.points[at]);
    }
    double[] ownSlack = one.slack();
    double[] otherSlack = other.slack();
    for (int axis = 0; axis < 3; axis++) {
      slack[axis] = ownSlack[axis] + otherSlack[axis] + DOUBLES / moved.length * size;
    }
    double found = nearest.find(one.points, moved, slack);
    if (found < distance || (found == distance && (visitor != null || winsTie(one, other)))) {
      take(one, other, found);
    }
  }

  private boolean winsTie(RoundedTriangle one, RoundedTriangle other) {
    return one.key() < firstKey || (one.key() == firstKey && other.key() < secondKey);
  }

  private void take(RoundedTriangle one, RoundedTriangle other, double found) {
    distance = found;
    firstKey = one.key();
    secondKey = other.key();
    double[] weights = nearest.weights;
    boolean front = nearest.rises(one.points) == one.frontIsAbove();
    one.record(first.found, found, weights[0], weights[1], front);
    front = nearest.rises(moved) != other.frontIsAbove();
    other.record(second.found, found, weights[2], weights[3], front);
    if (visitor == null) {
      done = found == 0;
    } else if (seen.add(first.found.face(0), second.found.face(0))) {
      visitor.run();
    }
  }
}
