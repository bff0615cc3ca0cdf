package dev.boxwood.benchmarks;

import dev.boxwood.builder.internal.compare.RaySets;
import dev.boxwood.builder.internal.compare.View;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Traceable;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Four views of a mesh, and the rays that a renderer would send on from what they see. */
final class Survey {
  /** Where the cameras stand in an interior, as shares of its bounds. */
  private static final double[][] PLACES = {
    {0.7, 0.5, 0.68}, {0.68, 0.55, 0.3}, {0.3, 0.5, 0.32}, {0.32, 0.55, 0.7}
  };

  private static final double[] MIDDLE = {0.5, 0.5, 0.5};

  private Survey() {}

  static RaySets of(Traceable target, int side, boolean inside) {
    Bounds bounds = target.bounds();
    List<View> views =
        View.allRound(
            bounds,
            inside,
            view -> {
              double[] place = inside ? PLACES[view] : MIDDLE;
              return View.point(bounds, place[0], place[1], place[2]);
            });
    return RaySets.of(target, View.rays(views, side), inside);
  }

  /** Sets rays to a folder's diffuse bounces, started by {@link Hit#spawn}, and returns them. */
  static Rays spawn(Traceable target, Folder folder, Rays rays) throws IOException {
    Rays diffuse = new RaySet(folder, "diffuse").rays;
    Hits hits = new Hits();
    target.newQuery().closestHits(new RaySet(folder, "primary").rays, hits);
    int[] found = IntStream.range(0, hits.size()).filter(hits::isHit).toArray();
    Hit hit = new Hit();
    Ray ray = new Ray();
    for (int i = 0; i < rays.size(); i++) {
      hits.get(found[i % found.length], hit);
      diffuse.get(i, ray);
      rays.set(i, hit.spawn(ray.directionX(), ray.directionY(), ray.directionZ(), ray));
    }
    return rays;
  }
}
