package dev.boxwood.tracer.internal.view;

import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.method.Visibility;

/** The shading normal of the front side, as a colour. */
public final class NormalsView implements SurfaceView {
  @Override
  public Vec3 color(Tile tile, int sample, Visibility.Surface surface) {
    return Vec3.all(0.5).plus(surface.normal(), 0.5);
  }
}
