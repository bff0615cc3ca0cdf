package dev.boxwood.tracer.internal.view;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Box;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.frame.Painter;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Finishes;
import dev.boxwood.tracer.internal.method.Spot;
import dev.boxwood.tracer.internal.method.Stage;
import java.util.Arrays;

/** Ambient occlusion: the share of cosine-weighted rays from a point that meet nothing nearby. */
public final class OcclusionView implements Painter {
  private static final int RAYS = 12;

  /** How far the rays reach, as a share of the mesh's diagonal. Indoors, endless rays all hit. */
  private static final double REACH = 0.2;

  private static final Vec3 BACKGROUND = Vec3.all(0.25);

  private final Finishes finishes;
  private final Query cameraQuery;
  private final Query query;
  private final double reach;
  private final Batch cameraRays = new Batch();
  private final Batch[] rounds = new Batch[RAYS];
  private final Hit hit = new Hit();
  private final Ray ray = new Ray();

  public OcclusionView(Stage stage) {
    finishes = stage.finishes();
    cameraQuery = stage.cameraQuery();
    query = stage.world().newQuery();
    reach = REACH * Box.of(stage.world().bounds()).diagonal();
    Arrays.setAll(rounds, i -> new Batch());
  }

  @Override
  public void paint(Tile tile, Colors out) {
    Hits hits = tile.rays(cameraRays).closestHits(cameraQuery);
    for (int i = 0; i < Tile.SAMPLES; i++) {
      if (!hits.isHit(i)) {
        out.set(i, BACKGROUND);
        continue;
      }
      Spot spot = Spot.of(cameraRays, hits, i, hit, finishes);
      for (int round = 0; round < RAYS; round++) {
        spot.scatter(tile, round, RAYS, ray).interval(0, reach);
        rounds[round].add(ray, i, Vec3.all(1.0 / RAYS));
      }
    }
    for (Batch batch : rounds) {
      boolean[] blocked = batch.anyHits(query);
      for (int i = 0; i < batch.size(); i++) {
        if (!blocked[i]) {
          out.add(batch.sample(i), batch.weight(i));
        }
      }
      batch.clear();
    }
  }
}
