package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.frame.Tile;
import java.util.List;

/**
 * Shows a radiosity solution. Each visible point gathers the light that the patches around it
 * reflect, so that the patches' edges never show. Light straight from the emitters is left to
 * shadow rays, which keep shadows sharp.
 */
final class FinalGather implements RayTracer.Indirect {
  private static final int RAYS = 12;

  private final Query query;
  private final Patches patches;
  private final Vec3[] radiance;
  private final double gain;
  private final Batch batch = new Batch();
  private final Ray ray = new Ray();

  FinalGather(Query query, Patches patches, Vec3[] radiance, double gain) {
    this.query = query;
    this.patches = patches;
    this.radiance = radiance;
    this.gain = gain;
  }

  @Override
  public void add(Tile tile, List<Spot> spots, Colors out) {
    for (int round = 0; round < RAYS; round++) {
      batch.clear();
      for (Spot spot : spots) {
        Vec3 weight = spot.weight().times(spot.finish().diffuse());
        if (weight.max() >= RayTracer.MIN_WEIGHT) {
          batch.add(spot.scatter(tile, round, RAYS, ray), spot.sample(), weight);
        }
      }
      Hits hits = batch.closestHits(query);
      for (int i = 0; i < batch.size(); i++) {
        int side = patches.sideHit(hits, i);
        if (side >= 0) {
          out.add(batch.sample(i), radiance[side].times(batch.weight(i)).times(gain / RAYS));
        }
      }
    }
  }
}
