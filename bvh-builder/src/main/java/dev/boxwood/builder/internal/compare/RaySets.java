package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.internal.write.BakeRefusedException;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Traceable;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rays that trees are timed on. They depend on the mesh and not on its tree.
 *
 * @param primary the pixels of some square views
 * @param diffuse a cosine-weighted bounce from each primary hit, in the same order
 * @param shadow a segment from each primary hit to a small square light
 */
public record RaySets(Rays primary, Rays diffuse, Rays shadow) {
  private static final int VIEW_SIDE = 256;

  /** Looks all round, from inside if the mesh is a room. */
  static RaySets of(Traceable target) {
    boolean inside = Rooms.isRoom(target);
    return of(target, View.rays(View.allRound(target.bounds(), inside), VIEW_SIDE), inside);
  }

  /** Takes one view with as many pixels. By default it looks at the middle. */
  static RaySets of(Traceable target, double @Nullable [] eye, double @Nullable [] lookAt) {
    Bounds bounds = target.bounds();
    double[] from = eye != null ? eye : View.allRound(bounds, Rooms.isRoom(target)).getFirst().eye;
    double[] to = lookAt != null ? lookAt : View.point(bounds, 0.5, 0.5, 0.5);
    if (Arrays.equals(from, to)) {
      throw new BakeRefusedException("the camera has no direction: it looks at its own place");
    }
    double[] min = View.point(bounds, 0, 0, 0);
    double[] max = View.point(bounds, 1, 1, 1);
    boolean inside = IntStream.range(0, 3).allMatch(i -> min[i] < from[i] && from[i] < max[i]);
    Rays primary = View.rays(List.of(View.toward(from, to, inside)), 2 * VIEW_SIDE);
    RaySets sets = of(target, primary, inside);
    if (sets.diffuse == primary) {
      throw new BakeRefusedException("the camera sees nothing of the mesh");
    }
    return sets;
  }

  /** Makes three sets of equal size; the hits are gone through again until the sets are full. */
  public static RaySets of(Traceable target, Rays primary, boolean inside) {
    Bounds bounds = target.bounds();
    Hits hits = new Hits();
    target.newQuery().closestHits(primary, hits);
    int[] found = IntStream.range(0, hits.size()).filter(hits::isHit).toArray();
    if (found.length == 0) {
      return new RaySets(primary, primary, primary);
    }
    RaySets sets = new RaySets(primary, Rays.allocate(hits.size()), Rays.allocate(hits.size()));
    SplittableRandom random = new SplittableRandom(1);
    Hit hit = new Hit();
    Ray ray = new Ray();
    double size = bounds.diagonal();
    double[] light =
        inside ? View.point(bounds, 0.55, 0.8, 0.45) : View.point(bounds, 0.9, 0.5, 0.8);
    light[1] += inside ? 0 : size;
    for (int i = 0; i < hits.size(); i++) {
      hits.get(found[i % found.length], hit);
      double sign = hit.front() ? 1 : -1;
      double[] normal = {sign * hit.normalX(), sign * hit.normalY(), sign * hit.normalZ()};
      // Lifted by more than floats round, so that peers can trace the same rays.
      double x = hit.x() + normal[0] * size * 0x1p-16;
      double y = hit.y() + normal[1] * size * 0x1p-16;
      double z = hit.z() + normal[2] * size * 0x1p-16;
      // A unit normal plus a point on the unit sphere is cosine-weighted.
      double height = random.nextDouble(-1, 1);
      double angle = random.nextDouble(2 * Math.PI);
      double radius = Math.sqrt(1 - height * height);
      double dx = normal[0] + radius * Math.cos(angle);
      double dy = normal[1] + radius * Math.sin(angle);
      sets.diffuse.set(i, ray.set(x, y, z, dx, dy, normal[2] + height));
      double lightX = light[0] + size * random.nextDouble(-0.025, 0.025);
      double lightZ = light[2] + size * random.nextDouble(-0.025, 0.025);
      sets.shadow.set(i, ray.between(x, y, z, lightX, light[1], lightZ));
    }
    return sets;
  }
}
