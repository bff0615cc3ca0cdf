package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Traceable;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Four views of a mesh, and the rays that a renderer would send on from what they see. */
final class Survey {
  private static final int TILE = 8;

  /** Where the cameras stand in an interior, as shares of its bounds. */
  private static final double[][] PLACES = {
    {0.7, 0.5, 0.68}, {0.68, 0.55, 0.3}, {0.3, 0.5, 0.32}, {0.32, 0.55, 0.7}
  };

  /** Sets the ray that goes on from a hit. */
  private interface Bounce {
    Ray from(Hit hit, double[] normal, Ray ray);
  }

  private final Bounds bounds;
  private final boolean inside;
  private final Rays primary;
  private final Hits hits = new Hits();

  Survey(Traceable target, int side, boolean inside) {
    bounds = target.bounds();
    this.inside = inside;
    primary = Rays.allocate(PLACES.length * side * side);
    for (int view = 0; view < PLACES.length; view++) {
      look(view, side, primary.slice(view * side * side, side * side));
    }
    target.newQuery().closestHits(primary, hits);
  }

  /** Returns the views' rays, in tiles of 8 by 8 pixels. */
  Rays primary() {
    return primary;
  }

  /** Returns a cosine-weighted bounce from each hit, lifted off the surface as any peer needs. */
  Rays diffuse() {
    SplittableRandom random = new SplittableRandom(1);
    return bounces(
        (hit, normal, ray) -> {
          double[] from = lifted(hit, normal);
          double[] way = cosineWeighted(normal, random);
          return ray.set(from[0], from[1], from[2], way[0], way[1], way[2]);
        });
  }

  /** Returns the same bounces as {@link #diffuse}, started by {@link Hit#spawn}. */
  Rays spawned() {
    SplittableRandom random = new SplittableRandom(1);
    return bounces(
        (hit, normal, ray) -> {
          double[] way = cosineWeighted(normal, random);
          return hit.spawn(way[0], way[1], way[2], ray);
        });
  }

  /** Returns a segment from each hit to a small square light. */
  Rays shadow() {
    SplittableRandom random = new SplittableRandom(5);
    double size = bounds.diagonal();
    double[] light = inside ? point(0.55, 0.8, 0.45) : point(0.9, 0.5, 0.8);
    double height = light[1] + (inside ? 0 : size);
    return bounces(
        (hit, normal, ray) -> {
          double[] from = lifted(hit, normal);
          double x = light[0] + size * random.nextDouble(-0.025, 0.025);
          double z = light[2] + size * random.nextDouble(-0.025, 0.025);
          return ray.between(from[0], from[1], from[2], x, height, z);
        });
  }

  /** Goes through the hits again and again, until there is a ray for each pixel. */
  private Rays bounces(Bounce bounce) {
    int[] found = IntStream.range(0, hits.size()).filter(hits::isHit).toArray();
    if (found.length == 0) {
      throw new IllegalArgumentException("no view sees the mesh");
    }
    Rays rays = Rays.allocate(hits.size());
    Hit hit = new Hit();
    Ray ray = new Ray();
    for (int i = 0; i < rays.size(); i++) {
      hits.get(found[i % found.length], hit);
      double sign = hit.front() ? 1 : -1;
      double[] normal = {sign * hit.normalX(), sign * hit.normalY(), sign * hit.normalZ()};
      rays.set(i, bounce.from(hit, normal, ray));
    }
    return rays;
  }

  private double[] lifted(Hit hit, double[] normal) {
    double lift = 0x1p-16 * bounds.diagonal();
    return new double[] {
      hit.x() + lift * normal[0], hit.y() + lift * normal[1], hit.z() + lift * normal[2]
    };
  }

  /** Adds a point on the unit sphere to a unit normal. */
  private static double[] cosineWeighted(double[] normal, SplittableRandom random) {
    double z = random.nextDouble(-1, 1);
    double angle = random.nextDouble(2 * Math.PI);
    double ring = Math.sqrt(1 - z * z);
    return new double[] {
      normal[0] + ring * Math.cos(angle), normal[1] + ring * Math.sin(angle), normal[2] + z
    };
  }

  private void look(int view, int side, Rays rays) {
    double turn = 0.4 + view * Math.PI / 2;
    double tilt = inside ? 0.15 : 0.35;
    double[] right = {Math.cos(turn), 0, -Math.sin(turn)};
    double[] back = {-right[2] * Math.cos(tilt), Math.sin(tilt), right[0] * Math.cos(tilt)};
    double[] up = {right[2] * Math.sin(tilt), Math.cos(tilt), -right[0] * Math.sin(tilt)};
    double[] eye = inside ? point(PLACES[view]) : point(0.5, 0.5, 0.5);
    for (int axis = 0; axis < 3 && !inside; axis++) {
      eye[axis] += 0.9 * bounds.diagonal() * back[axis];
    }
    double halfWidth = Math.tan(Math.toRadians(inside ? 35 : 22.5));
    Ray ray = new Ray();
    for (int i = 0; i < rays.size(); i++) {
      int tile = i / (TILE * TILE);
      int column = tile % (side / TILE) * TILE + i % TILE;
      int row = tile / (side / TILE) * TILE + i / TILE % TILE;
      double x = ((2 * column + 1.0) / side - 1) * halfWidth;
      double y = (1 - (2 * row + 1.0) / side) * halfWidth;
      double dx = x * right[0] + y * up[0] - back[0];
      double dz = x * right[2] + y * up[2] - back[2];
      rays.set(i, ray.set(eye[0], eye[1], eye[2], dx, y * up[1] - back[1], dz));
    }
  }

  private double[] point(double... shares) {
    return new double[] {
      bounds.minX() + shares[0] * (bounds.maxX() - bounds.minX()),
      bounds.minY() + shares[1] * (bounds.maxY() - bounds.minY()),
      bounds.minZ() + shares[2] * (bounds.maxZ() - bounds.minZ())
    };
  }
}
