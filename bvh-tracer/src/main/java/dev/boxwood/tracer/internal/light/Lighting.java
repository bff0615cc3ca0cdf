package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Box;
import dev.boxwood.tracer.internal.frame.Camera;
import java.util.List;

/**
 * The light in a picture.
 *
 * @param passes the lights that cast shadows, for each antialiasing pass in turn
 * @param gain the factor on those lights
 * @param glow the factor on the colour of an emitter that is seen
 * @param studio whether there is a backdrop, and fill light that casts no shadows
 */
public record Lighting(List<List<Light>> passes, double gain, double glow, boolean studio) {
  private static final double KEY = 0.82;
  private static final Vec3 SKY = new Vec3(0.16, 0.2, 0.27);
  private static final Vec3 GROUND = new Vec3(0.02, 0.023, 0.03);

  /** The fill that is left for a back face under one-sided lighting. */
  private static final double UNLIT = 0.015;

  /** Returns the lights of the options, or else one above the camera's left shoulder. */
  public static Lighting studio(Bvh bvh, Camera camera, RenderOptions options) {
    List<Vec3> points = options.lights().isEmpty() ? List.of(key(bvh, camera)) : options.lights();
    double brightness = KEY / Math.sqrt(points.size());
    List<Light> lights = points.stream().<Light>map(p -> new Light.Point(p, brightness)).toList();
    return new Lighting(List.of(lights), 1, 1, true);
  }

  private static Vec3 key(Bvh bvh, Camera camera) {
    Box bounds = Box.of(bvh.bounds());
    double reach = Math.max(camera.eye().minus(bounds.centre()).length(), bounds.diagonal() / 2);
    Vec3 offset = camera.up().times(1.2 * reach).plus(camera.right(), -1.1 * reach);
    // Indoors, the light stays on the camera's side of the walls.
    Hit wall = new Hit();
    Ray ray = Batch.aim(new Ray(), camera.eye(), offset).interval(0, 1);
    return camera.eye().plus(offset, bvh.newQuery().closestHit(ray, wall) ? 0.7 * wall.t() : 1);
  }

  public List<Light> lights(int pass) {
    return passes.get(pass % passes.size());
  }

  /** Returns the light that needs no shadow ray: emission, and fill from above and from the eye. */
  public Vec3 base(Finish finish, Vec3 normal, Vec3 toEye, Vec3 zenith, boolean lit) {
    double fill = 0.08 + 0.04 * normal.dot(zenith) + 0.15 * Math.max(0, normal.dot(toEye));
    return finish
        .diffuse()
        .times(!studio ? 0 : lit ? fill : UNLIT)
        .plus(finish.emission(), lit ? glow : 0);
  }

  /** Returns the colour of a ray that meets nothing, from the sine of its angle of climb. */
  public Vec3 backdrop(double climb) {
    return GROUND.mix(SKY, 0.5 + 0.5 * climb).times(studio ? 1 : 0);
  }
}
