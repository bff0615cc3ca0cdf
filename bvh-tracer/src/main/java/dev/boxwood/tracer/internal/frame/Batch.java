package dev.boxwood.tracer.internal.frame;

import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.tracer.Vec3;

/** Up to a tile of rays. Each adds to one sample of the tile, with a weight for each colour. */
public final class Batch {
  private static final int COLUMNS = 8;

  private final double[] rows = new double[COLUMNS * Tile.SAMPLES];
  private final Rays rays = Rays.of(rows, COLUMNS);
  private final int[] samples = new int[Tile.SAMPLES];
  private final Colors weights = new Colors();
  private final Hits hits = new Hits();
  private final boolean[] blocked = new boolean[Tile.SAMPLES];
  private final Ray scratch = new Ray();
  private int size;

  /** Points a ray, and returns it. */
  public static Ray aim(Ray ray, Vec3 from, Vec3 direction) {
    return ray.set(from.x(), from.y(), from.z(), direction.x(), direction.y(), direction.z());
  }

  public void clear() {
    size = 0;
  }

  public void add(Ray ray, int sample, Vec3 weight) {
    int at = COLUMNS * size;
    rows[at] = ray.originX();
    rows[at + 1] = ray.originY();
    rows[at + 2] = ray.originZ();
    rows[at + 3] = ray.directionX();
    rows[at + 4] = ray.directionY();
    rows[at + 5] = ray.directionZ();
    rows[at + 6] = ray.tMin();
    rows[at + 7] = ray.tMax();
    samples[size] = sample;
    weights.set(size++, weight);
  }

  public int size() {
    return size;
  }

  public int sample(int index) {
    return samples[index];
  }

  public Vec3 weight(int index) {
    return weights.get(index);
  }

  /** The result is valid until the next call. */
  public Ray ray(int index) {
    return rays.get(index, scratch);
  }

  /** Returns a ray's direction at length 1. */
  public Vec3 direction(int index) {
    int at = COLUMNS * index;
    return new Vec3(rows[at + 3], rows[at + 4], rows[at + 5]).unit();
  }

  /** The result is valid until this batch changes. */
  public Hits closestHits(Query query) {
    query.closestHits(rays.slice(0, size), hits);
    return hits;
  }

  /** The result is valid until this batch changes. */
  public boolean[] anyHits(Query query) {
    query.anyHits(rays.slice(0, size), blocked);
    return blocked;
  }
}
