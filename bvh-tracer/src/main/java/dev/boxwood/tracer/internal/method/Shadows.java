package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.light.Finish;
import dev.boxwood.tracer.internal.light.Finishes;
import dev.boxwood.tracer.internal.light.Light;
import java.util.List;

/** Adds direct light to the spots that a batch of shadow rays finds in the clear. */
final class Shadows {
  private final Finishes finishes;
  private final boolean anyGlass;
  private final Query query;
  private final Batch batch = new Batch();
  private final Ray ray = new Ray();
  private final Hits crossings = new Hits();
  private final Hit crossing = new Hit();

  Shadows(Stage stage) {
    finishes = stage.finishes();
    anyGlass = finishes.anyGlass();
    query = stage.bvh().newQuery();
  }

  void addLight(Light light, double gain, List<Spot> spots, Colors out) {
    batch.clear();
    for (Spot spot : spots) {
      aim(spot, light, gain);
    }
    boolean[] blocked = batch.anyHits(query);
    for (int i = 0; i < batch.size(); i++) {
      if (!blocked[i]) {
        out.add(batch.sample(i), batch.weight(i));
      } else if (anyGlass) {
        out.add(batch.sample(i), batch.weight(i).times(throughGlass(batch.ray(i))));
      }
    }
  }

  private void aim(Spot spot, Light light, double gain) {
    Hit hit = spot.hit();
    Vec3 position = light.position();
    Vec3 offset = position.minus(new Vec3(hit.x(), hit.y(), hit.z()));
    double distance = offset.length();
    Vec3 toLight = offset.times(1 / distance);
    double height = spot.plane().dot(toLight);
    // A light behind the triangle stays hidden, whatever the shading normal says.
    if (!(height > 0 && spot.normal().dot(toLight) > 0)) {
      return;
    }
    Vec3 weight =
        spot.finish()
            .reflect(spot.normal(), toLight, spot.toEye())
            .times(light.arriving(toLight, distance))
            .times(spot.weight())
            .times(gain * terminator(spot, toLight, height));
    if (weight.max() > 0) {
      hit.spawnTo(position.x(), position.y(), position.z(), ray);
      batch.add(ray, spot.sample(), weight);
    }
  }

  /**
   * Fades light out as it comes to graze the triangle, which hides the steps in the shadow's edge
   * on a coarse smooth mesh (Chiang, Li and Burley, 2019).
   */
  private static double terminator(Spot spot, Vec3 toLight, double height) {
    double smoothHeight = spot.normal().dot(toLight) * spot.normal().dot(spot.plane());
    double share = height < smoothHeight ? height / smoothHeight : 1;
    return share * (1 + share * (1 - share));
  }

  /** Returns the light that is left at the ray's end. Glass dims it, and does not bend it. */
  private Vec3 throughGlass(Ray shadow) {
    Vec3 left = Vec3.all(1);
    int count = query.allHits(shadow, crossings);
    for (int i = 0; i < count && left.max() > 0; i++) {
      crossings.get(i, crossing);
      Finish finish = finishes.of(crossing);
      // Glass that bends light sends much of it elsewhere, above all near its outline.
      double kept = finish.refractiveIndex() == 1 ? 1 : 0.75;
      left = left.times(finish.tint()).times(finish.clarity() * kept);
    }
    return left;
  }
}
