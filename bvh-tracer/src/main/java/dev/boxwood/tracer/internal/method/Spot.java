package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Finish;
import dev.boxwood.tracer.internal.light.Finishes;

/**
 * A hit that is being shaded. Both normals are on the side that the ray came from.
 *
 * @param weight the share of the light that leaves here which reaches the sample
 * @param plane the triangle's own normal
 * @param normal the shading normal
 */
public record Spot(
    Hit hit, int sample, Vec3 weight, Vec3 toEye, Vec3 plane, Vec3 normal, Finish finish) {

  /** Reads one of a batch's hits into {@code hit}, which the spot goes on using. */
  public static Spot of(Batch batch, Hits hits, int index, Hit hit, Finishes finishes) {
    hits.get(index, hit);
    return new Spot(
        hit,
        batch.sample(index),
        batch.weight(index),
        batch.direction(index).times(-1),
        new Vec3(hit.normalX(), hit.normalY(), hit.normalZ()).times(hit.front() ? 1 : -1),
        new Vec3(hit.facingNormalX(), hit.facingNormalY(), hit.facingNormalZ()),
        finishes.of(hit));
  }

  /** Starts {@code out} here, such that it cannot meet this surface, and returns it. */
  Ray spawn(Vec3 direction, Ray out) {
    return hit.spawn(direction.x(), direction.y(), direction.z(), out);
  }

  /** Starts {@code out} in one of {@code count} cosine-weighted directions, and returns it. */
  public Ray scatter(Tile tile, int index, int count, Ray out) {
    Vec3 direction = tile.scatter(sample, normal, index, count).unit();
    // A shading normal can send a ray below the triangle. Fold it back, or light would leak.
    return spawn(direction.plus(plane, -2 * Math.min(0, direction.dot(plane))), out);
  }
}
