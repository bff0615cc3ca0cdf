package dev.boxwood.runtime.internal.proximity;

import dev.boxwood.runtime.internal.geometry.NearestSegment;
import dev.boxwood.runtime.internal.geometry.Polygon;
import dev.boxwood.runtime.internal.geometry.Volume;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.step.PointSteps;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.surface.Screen;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Visits each triangle that overlaps a volume, once. */
public final class OverlapWalk extends NearestWalk {
  private static final double[] NOTHING = new double[3];

  private final Polygon polygon = new Polygon();
  private final NearestSegment nearest = new NearestSegment();
  private final HitRecords found = new HitRecords();
  private final SeenTriangles seen = new SeenTriangles();

  private Volume volume = new Volume();
  private @Nullable Screen visitor;
  private boolean hasCopies;
  private boolean stopped;

  public OverlapWalk(Geometry geometry, Sight sight) {
    super(geometry, sight);
  }

  /** Hands each triangle to the visitor until it returns false. Returns whether it never did. */
  public boolean visit(Volume where, Screen visitor) {
    volume = where;
    this.visitor = visitor;
    stopped = false;
    walk(volume.radius, 0, ANY_ROUNDING);
    return !stopped;
  }

  @Override
  protected void open(Placement placement) {
    seen.clear();
    hasCopies = placement.mesh.hasCopies;
  }

  @Override
  protected PointSteps aim(Frame frame) {
    double[] centre = volume.centre;
    return switch (volume.shape) {
      case BALL -> frame.aim(centre[0], centre[1], centre[2]);
      case CAPSULE -> frame.aim(centre, NOTHING, volume.half, volume.radius, ANY_ROUNDING);
      case BOX, PLANES -> frame.aim(volume.planes, volume.length);
    };
  }

  @Override
  protected void test() {
    double[] points = triangle.points;
    double[] anchor = triangle.anchor;
    if ((volume.surelyHolds(points[0] + anchor[0], points[1] + anchor[1], points[2] + anchor[2])
            || volume.touches(points, anchor, triangle.slack(), polygon, nearest))
        && triangle.isChosenBy(visitor)
        && (!hasCopies || seen.add(triangle.number()))) {
      triangle.record(found, 0, 0, 0, true);
      if (!Objects.requireNonNull(visitor).visit(found)) {
        stopped = true;
        narrow(-1, 0, 0);
      }
    }
  }
}
