package dev.boxwood.tracer.internal.frame;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.Vec3;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Finds where to stand in a mesh that is a room. A solid encloses space too, but from inside it
 * shows only backs or, if it is inside out, the triangles that it shows from outside. A room shows
 * the fronts of many more.
 */
final class Interior {
  record Viewpoint(Vec3 eye, Vec3 target) {}

  /**
   * What some rays met.
   *
   * @param overview the sum of t squared over the different triangles, to which a close-up of one
   *     ornament adds little
   * @param fronts the different triangles that were hit from the front
   */
  private record Sight(int hits, double overview, int triangles, int fronts) {}

  private static final int RAYS = 4 * Tile.SAMPLES;
  private static final double MIN_ENCLOSED = 0.8;
  private static final double MIN_GAIN = 1.5;

  private final Query query;
  private final Box bounds;
  private final Batch batch = new Batch();

  private Interior(Traceable world) {
    query = world.newQuery();
    bounds = Box.of(world.bounds());
  }

  static Optional<Viewpoint> find(Traceable world, Vec3 up, Vec3 front) {
    Interior interior = new Interior(world);
    return interior.place(up, front).map(place -> interior.turn(place, up, front));
  }

  /** Returns the enclosed place, on a level grid, that shows the most fronts. */
  private Optional<Vec3> place(Vec3 up, Vec3 front) {
    Vec3 centre = bounds.centre();
    Sight outside =
        look(
            RAYS,
            i -> centre.plus(Sampling.sphere(i), bounds.diagonal()),
            i -> Sampling.sphere(i).times(-1));
    double best = MIN_GAIN * outside.triangles * RAYS / outside.hits;
    Vec3 size = bounds.max().minus(bounds.min());
    Optional<Vec3> found = Optional.empty();
    for (int cell = 0; cell < 9 && best < RAYS; cell++) {
      Vec3 step = front.times(cell % 3 - 1).plus(up.cross(front), cell / 3 - 1);
      Vec3 place = centre.plus(step.times(size), 0.25);
      Sight sight = look(RAYS, i -> place, Sampling::sphere);
      if (sight.hits >= MIN_ENCLOSED * RAYS && sight.fronts > best) {
        best = sight.fronts;
        found = Optional.of(place);
      }
    }
    return found;
  }

  /** Tries twelve headings, each from a few steps back, and keeps the one that shows the most. */
  private Viewpoint turn(Vec3 place, Vec3 up, Vec3 front) {
    Viewpoint found = new Viewpoint(place, place.minus(front));
    double best = 0;
    for (int heading = 0; heading < 12; heading++) {
      double angle = heading * Math.PI / 6;
      Vec3 back = front.times(Math.cos(angle)).plus(up.cross(front), Math.sin(angle));
      Hit wall = new Hit();
      boolean backed = query.closestHit(Batch.aim(new Ray(), place, back), wall);
      Vec3 eye = place.plus(back, backed ? 0.8 * wall.t() : 0);
      Vec3 forward = back.times(-1).plus(up, -0.1);
      Sight sight = look(Tile.SAMPLES, i -> eye, i -> forward.plus(Sampling.sphere(i), 0.5));
      if (sight.overview > best) {
        best = sight.overview;
        found = new Viewpoint(eye, eye.plus(forward, bounds.diagonal()));
      }
    }
    return found;
  }

  private Sight look(int rays, IntFunction<Vec3> origin, IntFunction<Vec3> direction) {
    Ray ray = new Ray();
    Set<Long> triangles = new HashSet<>();
    Set<Long> fronts = new HashSet<>();
    int covered = 0;
    double overview = 0;
    for (int first = 0; first < rays; first += Tile.SAMPLES) {
      batch.clear();
      for (int i = first; i < first + Tile.SAMPLES; i++) {
        batch.add(Batch.aim(ray, origin.apply(i), direction.apply(i)), 0, Vec3.ZERO);
      }
      Hits hits = batch.closestHits(query);
      for (int i = 0; i < Tile.SAMPLES; i++) {
        if (hits.isHit(i)) {
          covered++;
          long triangle = (long) hits.instance(i) << 32 | hits.triangle(i);
          overview += triangles.add(triangle) ? hits.t(i) * hits.t(i) : 0;
          if (hits.front(i)) {
            fronts.add(triangle);
          }
        }
      }
    }
    return new Sight(covered, overview, triangles.size(), fronts.size());
  }
}
