package dev.boxwood.tracer.internal.view;

import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.method.Stage;
import dev.boxwood.tracer.internal.method.Visibility;

/** Depth as grey, over the range that a first look at the picture finds. */
public final class DepthView implements SurfaceView {
  private static final double FARTHEST = 0.15;

  private final double near;
  private final double range;

  public DepthView(Stage stage) {
    double nearest = Double.POSITIVE_INFINITY;
    double farthest = 0;
    for (Visibility.Surface surface : stage.visibility().look(Tile.survey(stage.camera()))) {
      if (surface != null) {
        nearest = Math.min(nearest, surface.depth());
        farthest = Math.max(farthest, surface.depth());
      }
    }
    near = Math.min(nearest, farthest);
    // The least range keeps rounding errors from showing on a wall that is seen head on.
    range = Math.max(farthest - near, Math.max(farthest / 1024, Double.MIN_NORMAL));
  }

  @Override
  public Vec3 color(Tile tile, int sample, Visibility.Surface surface) {
    return Vec3.all(1 - (1 - FARTHEST) * Math.clamp((surface.depth() - near) / range, 0, 1));
  }
}
