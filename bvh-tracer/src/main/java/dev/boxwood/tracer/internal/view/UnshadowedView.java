package dev.boxwood.tracer.internal.view;

import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Camera;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Finish;
import dev.boxwood.tracer.internal.light.Light;
import dev.boxwood.tracer.internal.light.Lighting;
import dev.boxwood.tracer.internal.method.RayTracer;
import dev.boxwood.tracer.internal.method.Stage;
import dev.boxwood.tracer.internal.method.Visibility;

/** The z-buffer's shaded view: the ray tracer's lights, without shadows, mirrors or glass. */
public final class UnshadowedView implements SurfaceView {
  private final Stage stage;
  private final Lighting lighting;

  public UnshadowedView(Stage stage) {
    this.stage = stage;
    lighting = RayTracer.lighting(stage);
  }

  @Override
  public Vec3 color(Tile tile, int sample, Visibility.Surface surface) {
    Camera camera = tile.camera();
    Finish finish = surface.finish().opaque();
    Vec3 direction = tile.direction(sample);
    Vec3 toEye = direction.unit().times(-1);
    Vec3 normal = surface.facingNormal();
    boolean lit = stage.lit(surface.front());
    Vec3 color = lighting.base(finish, normal, toEye, camera.zenith(), lit);
    if (!lit) {
      return color;
    }
    Vec3 point = camera.eye().plus(direction, surface.depth());
    for (Light light : lighting.lights(tile.pass())) {
      Vec3 offset = light.position().minus(point);
      Vec3 toLight = offset.unit();
      Vec3 arriving = light.arriving(toLight, offset.length());
      color = color.plus(finish.reflect(normal, toLight, toEye).times(arriving), lighting.gain());
    }
    return color;
  }

  @Override
  public Vec3 background(Tile tile, int sample) {
    return lighting.backdrop(tile.direction(sample).unit().dot(tile.camera().zenith()));
  }
}
