package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Finishes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds visible surfaces with one batch of camera rays. */
final class RayCaster implements Visibility {
  private final Finishes finishes;
  private final Query query;
  private final Batch batch = new Batch();
  private final Hit hit = new Hit();
  private final @Nullable Surface[] surfaces = new Surface[Tile.SAMPLES];

  RayCaster(Stage stage) {
    finishes = stage.finishes();
    query = stage.cameraQuery();
  }

  @Override
  public @Nullable Surface[] look(Tile tile) {
    Hits hits = tile.rays(batch).closestHits(query);
    Arrays.fill(surfaces, null);
    for (int i = 0; i < Tile.SAMPLES; i++) {
      if (hits.isHit(i)) {
        hits.get(i, hit);
        surfaces[i] = Surface.of(hit, hit.t(), hit.front(), finishes);
      }
    }
    return surfaces;
  }
}
