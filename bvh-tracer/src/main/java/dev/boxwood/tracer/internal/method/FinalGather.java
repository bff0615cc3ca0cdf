package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.frame.Tile;
import java.util.Arrays;

/**
 * Shows a radiosity solution. Each visible point gathers the light that the patches around it
 * reflect, so that the patches' edges never show. Light straight from the emitters is left to
 * shadow rays, which keep shadows sharp.
 */
final class FinalGather implements RayTracer.Gatherer {
  private static final int RAYS = 12;

  private final Query query;
  private final Patches patches;
  private final Vec3[] radiance;
  private final double gain;
  private final Batch[] rounds = new Batch[RAYS];
  private final Ray ray = new Ray();

  FinalGather(Query query, Patches patches, Vec3[] radiance, double gain) {
    this.query = query;
    this.patches = patches;
    this.radiance = radiance;
    this.gain = gain;
    Arrays.setAll(rounds, i -> new Batch());
  }

  @Override
  public void aim(Tile tile, Spot spot) {
    Vec3 weight = spot.weight().times(spot.finish().diffuse());
    for (int round = 0; round < RAYS && weight.max() >= RayTracer.MIN_WEIGHT; round++) {
      rounds[round].add(spot.scatter(tile, round, RAYS, ray), spot.sample(), weight);
    }
  }

  @Override
  public void finish(Colors out) {
    for (Batch batch : rounds) {
      Hits hits = batch.closestHits(query);
      for (int i = 0; i < batch.size(); i++) {
        int side = patches.sideHit(hits, i);
        if (side >= 0) {
          out.add(batch.sample(i), radiance[side].times(batch.weight(i)).times(gain / RAYS));
        }
      }
      batch.clear();
    }
  }
}
