package dev.boxwood.builder.internal.compare;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Traceable;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The rays that trees are timed on. They depend on the mesh and not on its tree.
 *
 * @param primary four square views, in tiles of 8 x 8 pixels
 * @param diffuse a cosine-weighted bounce from each primary hit, in the same order
 * @param shadow a segment from each primary hit to a small square light
 */
public record RaySets(Rays primary, Rays diffuse, Rays shadow) {
  private static final int VIEWS = 4;
  private static final int TILE = 8;
  private static final int GLANCE_SIDE = 32;

  /**
   * Makes three sets of equal size; the hits are gone through again until the sets are full.
   *
   * @param side the pixels along a view, a multiple of 8
   * @param inside whether to look out from the middle, as for a room, and not in from around it
   */
  public static RaySets of(Traceable target, int side, boolean inside) {
    Bounds bounds = target.bounds();
    Rays primary = views(bounds, side, inside);
    Hits hits = new Hits();
    target.newQuery().closestHits(primary, hits);
    int[] found = found(hits).toArray();
    if (found.length == 0) {
      return new RaySets(primary, primary, primary);
    }
    RaySets sets = new RaySets(primary, Rays.allocate(hits.size()), Rays.allocate(hits.size()));
    SplittableRandom random = new SplittableRandom(1);
    Hit hit = new Hit();
    Ray ray = new Ray();
    double size = bounds.diagonal();
    double[] light = inside ? point(bounds, 0.55, 0.8, 0.45) : point(bounds, 0.9, 0.5, 0.8);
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

  /**
   * Returns whether a mesh is to be seen from within. A solid encloses its middle too, but shows
   * only backs there or, if it is inside out, no more triangles than it shows from around it.
   */
  static boolean isRoom(Traceable target) {
    Hits within = glance(target, true);
    Hits around = glance(target, false);
    long enclosed = found(within).count();
    long fronts = found(within).filter(within::front).map(within::triangle).distinct().count();
    long outer = found(around).map(around::triangle).distinct().count();
    return enclosed >= 0.8 * within.size() && fronts > 1.5 * outer;
  }

  private static Hits glance(Traceable target, boolean inside) {
    Hits hits = new Hits();
    target.newQuery().closestHits(views(target.bounds(), GLANCE_SIDE, inside), hits);
    return hits;
  }

  private static IntStream found(Hits hits) {
    return IntStream.range(0, hits.size()).filter(hits::isHit);
  }

  private static Rays views(Bounds bounds, int side, boolean inside) {
    Rays rays = Rays.allocate(VIEWS * side * side);
    for (int view = 0; view < VIEWS; view++) {
      addView(rays.slice(view * side * side, side * side), bounds, view, side, inside);
    }
    return rays;
  }

  private static void addView(Rays rays, Bounds bounds, int view, int side, boolean inside) {
    double turn = 0.4 + view * Math.PI / 2;
    double tilt = inside ? 0.15 : 0.35;
    double[] right = {Math.cos(turn), 0, -Math.sin(turn)};
    double[] back = {-right[2] * Math.cos(tilt), Math.sin(tilt), right[0] * Math.cos(tilt)};
    double[] up = {right[2] * Math.sin(tilt), Math.cos(tilt), -right[0] * Math.sin(tilt)};
    double distance = inside ? 0 : 0.9 * bounds.diagonal();
    double halfWidth = Math.tan(Math.toRadians(inside ? 35 : 22.5));
    double[] centre = point(bounds, 0.5, 0.5, 0.5);
    Ray ray = new Ray();
    for (int i = 0; i < side * side; i++) {
      int tile = i / (TILE * TILE);
      int column = tile % (side / TILE) * TILE + i % TILE;
      int row = tile / (side / TILE) * TILE + i / TILE % TILE;
      double x = ((2 * column + 1.0) / side - 1) * halfWidth;
      double y = (1 - (2 * row + 1.0) / side) * halfWidth;
      rays.set(
          i,
          ray.set(
              centre[0] + distance * back[0],
              centre[1] + distance * back[1],
              centre[2] + distance * back[2],
              x * right[0] + y * up[0] - back[0],
              y * up[1] - back[1],
              x * right[2] + y * up[2] - back[2]));
    }
  }

  private static double[] point(Bounds bounds, double x, double y, double z) {
    return new double[] {
      bounds.minX() + x * (bounds.maxX() - bounds.minX()),
      bounds.minY() + y * (bounds.maxY() - bounds.minY()),
      bounds.minZ() + z * (bounds.maxZ() - bounds.minZ())
    };
  }
}
