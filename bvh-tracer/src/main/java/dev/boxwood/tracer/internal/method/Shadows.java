package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Facet;
import dev.boxwood.tracer.internal.light.Finish;
import dev.boxwood.tracer.internal.light.Finishes;
import dev.boxwood.tracer.internal.light.Light;
import dev.boxwood.tracer.internal.light.Lighting;
import java.util.Arrays;
import java.util.List;

/** Adds direct light to the spots that a batch of shadow rays finds in the clear. */
final class Shadows implements RayTracer.Gatherer {
  /** The sine of the angle over a triangle below which a light counts as grazing it. */
  private static final double GRAZING = 0.5;

  private final Finishes finishes;
  private final boolean anyGlass;
  private final Query query;
  private final Lighting lighting;
  private final Batch[] byLight;
  private final Ray ray = new Ray();
  private final Hits crossings = new Hits();
  private final Hit crossing = new Hit();
  private final Hit corner = new Hit();

  Shadows(Stage stage, Lighting lighting) {
    finishes = stage.finishes();
    anyGlass = finishes.anyGlass();
    query = stage.world().newQuery();
    this.lighting = lighting;
    byLight = new Batch[lighting.lights(0).size()];
    Arrays.setAll(byLight, i -> new Batch());
  }

  @Override
  public void aim(Tile tile, Spot spot) {
    List<Light> lights = lighting.lights(tile.pass());
    for (int i = 0; i < byLight.length; i++) {
      aim(spot, lights.get(i), byLight[i]);
    }
  }

  @Override
  public void finish(Colors out) {
    for (Batch batch : byLight) {
      boolean[] blocked = batch.anyHits(query);
      for (int i = 0; i < batch.size(); i++) {
        if (!blocked[i]) {
          out.add(batch.sample(i), batch.weight(i));
        } else if (anyGlass) {
          out.add(batch.sample(i), batch.weight(i).times(throughGlass(batch.ray(i))));
        }
      }
      batch.clear();
    }
  }

  private void aim(Spot spot, Light light, Batch batch) {
    Hit hit = spot.hit();
    Vec3 position = light.position();
    Vec3 offset = position.minus(new Vec3(hit.x(), hit.y(), hit.z()));
    double distance = offset.length();
    Vec3 toLight = offset.times(1 / distance);
    double cosine = spot.normal().dot(toLight);
    if (!(cosine > 0)) {
      return;
    }
    Vec3 weight =
        spot.finish()
            .reflect(spot.normal(), toLight, spot.toEye())
            .times(light.arriving(toLight, distance))
            .times(spot.weight())
            .times(lighting.gain());
    if (weight.max() == 0) {
      return;
    }
    hit.spawnTo(position.x(), position.y(), position.z(), ray);
    double grazing = 1 - Math.max(0, spot.plane().dot(toLight)) / GRAZING;
    if (grazing > 0 && !spot.normal().equals(spot.plane())) {
      double end = ray.tMax();
      Vec3 start = raise(spot, grazing * bulge(spot.hit()));
      Batch.aim(ray, start, position.minus(start)).interval(0, end);
    }
    batch.add(ray, spot.sample(), weight);
  }

  /**
   * Returns the height, over a hit, of the curved surface that its corners' normals suggest. Shadow
   * rays that start there leave no steps in the shadow's edge on a coarse mesh (Hanika, 2021).
   */
  private double bulge(Hit hit) {
    Vec3 point = new Vec3(hit.x(), hit.y(), hit.z());
    double[] weights = {1 - hit.u() - hit.v(), hit.u(), hit.v()};
    double height = 0;
    for (int c = 0; c < 3; c++) {
      hit.at(c == 1 ? 1 : 0, c == 2 ? 1 : 0, corner);
      Vec3 normal =
          new Vec3(corner.shadingNormalX(), corner.shadingNormalY(), corner.shadingNormalZ());
      double rise = normal.dot(Facet.corner(hit, c).minus(point));
      height += weights[c] * Math.max(0, hit.front() ? rise : -rise);
    }
    return height;
  }

  /** Returns a point above a spot, but never beyond another surface, where light would leak in. */
  private Vec3 raise(Spot spot, double height) {
    boolean blocked = query.anyHit(spot.spawn(spot.plane(), ray).interval(0, height));
    Vec3 start = new Vec3(ray.originX(), ray.originY(), ray.originZ());
    return start.plus(spot.plane(), blocked ? 0 : height);
  }

  /** Returns the light that is left at the ray's end. Glass dims it, and does not bend it. */
  private Vec3 throughGlass(Ray shadow) {
    Vec3 left = Vec3.all(1);
    int count = query.allHits(shadow, crossings);
    for (int i = 0; i < count && left.max() > 0; i++) {
      crossings.get(i, crossing);
      Finish finish = finishes.of(crossing);
      // Glass that bends light sends much of it elsewhere, above all near its outline.
      double kept = finish.refractiveIndex() == 1 ? 1 : 0.55;
      left = left.times(finish.tint()).times(finish.clarity() * kept);
    }
    return left;
  }
}
