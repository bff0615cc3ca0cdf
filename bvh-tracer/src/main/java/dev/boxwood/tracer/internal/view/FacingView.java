package dev.boxwood.tracer.internal.view;

import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.method.Visibility;

/** Fronts and backs, in two colours that colour-blind people tell apart. */
public final class FacingView implements SurfaceView {
  private static final Vec3 FRONT = new Vec3(0.3, 0.55, 1);
  private static final Vec3 BACK = new Vec3(1, 0.5, 0.1);

  @Override
  public Vec3 color(Tile tile, int sample, Visibility.Surface surface) {
    return (surface.front() ? FRONT : BACK).times(SurfaceView.relief(tile, sample, surface));
  }
}
