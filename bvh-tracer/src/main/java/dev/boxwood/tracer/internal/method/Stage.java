package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.Method;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.internal.frame.Camera;
import dev.boxwood.tracer.internal.frame.Framing;
import dev.boxwood.tracer.internal.light.Finishes;

/** What every method and view starts from. */
public record Stage(Traceable world, Finishes finishes, Camera camera, RenderOptions options) {
  public static Stage of(Traceable world, RenderOptions options) {
    return new Stage(world, new Finishes(world), Framing.camera(world, options), options);
  }

  /** Returns a query for camera rays, which are the only ones that cull. */
  public Query cameraQuery() {
    return world.newQuery().cull(options.cull());
  }

  /** Returns whether this side of a face takes and gives light. */
  public boolean lit(boolean front) {
    return front || !options.oneSidedLighting();
  }

  /** Returns a new finder of visible surfaces, by the chosen method. */
  public Visibility visibility() {
    return options.method() == Method.ZBUFFER ? new ZBuffer(this) : new RayCaster(this);
  }
}
