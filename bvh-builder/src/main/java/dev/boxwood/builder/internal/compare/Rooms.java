package dev.boxwood.builder.internal.compare;

import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Traceable;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Tells a mesh that is to be seen from within. A solid encloses space too, but shows only backs
 * there or, if it is inside out, no more triangles than it shows from around it.
 */
final class Rooms {
  private static final int RAYS = 4096;

  private Rooms() {}

  static boolean isRoom(Traceable target) {
    double[] middle = View.point(target.bounds(), 0.5, 0.5, 0.5);
    Hits around = look(target, middle, target.bounds().diagonal());
    double outer =
        (double) found(around).map(around::triangle).distinct().count() / found(around).count();
    for (int cell = 0; cell < 9; cell++) {
      int row = cell / 3;
      Hits within =
          look(target, View.point(target.bounds(), (1 + cell % 3) / 4.0, 0.5, (1 + row) / 4.0), 0);
      long fronts = found(within).filter(within::front).map(within::triangle).distinct().count();
      if (found(within).count() >= 0.8 * RAYS && fronts > 1.5 * outer * RAYS) {
        return true;
      }
    }
    return false;
  }

  /** Traces rays in all directions through a point, from some way before it. */
  private static Hits look(Traceable target, double[] point, double before) {
    SplittableRandom random = new SplittableRandom(1);
    Rays rays = Rays.allocate(RAYS);
    Ray ray = new Ray();
    for (int i = 0; i < RAYS; i++) {
      double x = random.nextGaussian();
      double y = random.nextGaussian();
      double z = random.nextGaussian();
      double back = before / Math.sqrt(x * x + y * y + z * z);
      rays.set(i, ray.set(point[0] - back * x, point[1] - back * y, point[2] - back * z, x, y, z));
    }
    Hits hits = new Hits();
    target.newQuery().closestHits(rays, hits);
    return hits;
  }

  private static IntStream found(Hits hits) {
    return IntStream.range(0, hits.size()).filter(hits::isHit);
  }
}
