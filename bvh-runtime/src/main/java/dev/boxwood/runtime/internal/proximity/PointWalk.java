package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.runtime.internal.geometry.NearestPoint;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Screen;
import org.jspecify.annotations.Nullable;

/** Finds the point of the surface that is nearest to a given one. */
public final class PointWalk extends NearestWalk {
  private final NearestPoint nearest = new NearestPoint();
  private final HitRecords best = new HitRecords();

  private double x;
  private double y;
  private double z;
  private double maxDistance;
  private double bestSquare;
  private long bestKey;
  private @Nullable Screen screen;

  public PointWalk(Geometry geometry, Sight sight) {
    super(geometry, sight);
  }

  /**
   * Returns a record whose t is the distance, or a miss. It holds until the next call. A triangle
   * that only its rounding puts too far away is found, at the greatest distance.
   */
  public HitRecords closest(
      double x, double y, double z, double maxDistance, @Nullable Screen screen) {
    this.screen = screen;
    best.setMiss(0);
    start(x, y, z, maxDistance);
    return best;
  }

  private void start(double x, double y, double z, double maxDistance) {
    if (!Double.isFinite(x + y + z) || !(maxDistance >= 0)) {
      return;
    }
    this.x = x;
    this.y = y;
    this.z = z;
    this.maxDistance = maxDistance;
    bestSquare = Double.POSITIVE_INFINITY;
    bestKey = Long.MAX_VALUE;
    walk(maxDistance, 0, ANY_ROUNDING);
  }

  @Override
  protected PointSteps aim(Frame frame) {
    return frame.aim(x, y, z);
  }

  @Override
  protected void test() {
    double[] anchor = triangle.anchor;
    double square = nearest.find(triangle.points, x - anchor[0], y - anchor[1], z - anchor[2]);
    if (!(square <= bestSquare)
        || (square > maxDistance * maxDistance && !nearest.isWithin(maxDistance, triangle.slack()))
        || (square == bestSquare && triangle.key() >= bestKey)
        || !triangle.isChosenBy(screen)) {
      return;
    }
    double distance = Math.sqrt(square);
    triangle.record(best, Math.min(maxDistance, distance), nearest);
    bestSquare = square;
    bestKey = triangle.key();
    narrow(distance, 0, 0);
  }
}
