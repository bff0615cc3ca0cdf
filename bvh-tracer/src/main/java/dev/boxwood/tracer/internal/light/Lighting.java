package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Box;
import dev.boxwood.tracer.internal.frame.Camera;
import java.util.List;

/**
 * The light in a picture.
 *
 * @param passes the lights that cast shadows, equally many for each antialiasing pass, or one list
 *     for all
 * @param gain the factor on those lights
 * @param glow the factor on the colour of an emitter that is seen
 * @param studio whether there is a backdrop, and fill light that casts no shadows
 */
public record Lighting(List<List<Light>> passes, double gain, double glow, boolean studio) {
  private static final double KEY = 0.85;
  private static final Vec3 SKY = new Vec3(0.09, 0.125, 0.19);
  private static final Vec3 GROUND = new Vec3(0.004, 0.005, 0.008);

  /** The fill that is left for a back face under one-sided lighting. */
  private static final double UNLIT = 0.015;

  /** Returns lights at these points, with the fill light and the backdrop. */
  public static Lighting studio(List<Vec3> points) {
    double brightness = KEY / Math.sqrt(points.size());
    List<Light> lights = points.stream().<Light>map(p -> new Light.Point(p, brightness)).toList();
    return new Lighting(List.of(lights), 1, 1, true);
  }

  /** Returns a place for the key light, above the camera's left shoulder. */
  public static Vec3 key(Traceable world, Camera camera) {
    Box bounds = Box.of(world.bounds());
    double reach = Math.max(camera.eye().minus(bounds.centre()).length(), bounds.diagonal() / 2);
    Vec3 above = move(world, camera.eye(), camera.up().times(1.2 * reach), 0.8);
    Vec3 aside = move(world, above, camera.right().times(-1.1 * reach), 0.5);
    return move(world, aside, camera.forward().times(0.2 * reach), 0.5);
  }

  /** Goes only a share of the way to a wall, so that indoors the light stays in the room. */
  private static Vec3 move(Traceable world, Vec3 from, Vec3 step, double share) {
    Hit wall = new Hit();
    Ray ray = Batch.aim(new Ray(), from, step).interval(0, 1);
    return from.plus(step, world.newQuery().closestHit(ray, wall) ? share * wall.t() : 1);
  }

  public List<Light> lights(int pass) {
    return passes.get(passes.size() == 1 ? 0 : pass);
  }

  /** Returns the light that needs no shadow ray: emission, and fill from above and from the eye. */
  public Vec3 base(Finish finish, Vec3 normal, Vec3 toEye, Vec3 zenith, boolean lit) {
    double fill = 0.08 + 0.05 * normal.dot(zenith) + 0.13 * Math.max(0, normal.dot(toEye));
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
