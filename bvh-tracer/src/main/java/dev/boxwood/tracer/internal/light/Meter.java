package dev.boxwood.tracer.internal.light;

import dev.boxwood.runtime.Cull;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Camera;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.frame.Painter;
import dev.boxwood.tracer.internal.frame.Tile;
import java.util.stream.IntStream;

/**
 * A light meter. MTL gives emission in no particular unit, so emitters are scaled to suit the view.
 *
 * @param litShare the share of the surfaces in view that any light reaches
 * @param bright the level that a tenth of the lit surfaces exceed, or 1 if none is lit
 */
public record Meter(double litShare, double bright) {
  /** The painter must show neither a backdrop nor the emitters themselves. */
  public static Meter read(Traceable world, Camera camera, Cull cull, Painter painter) {
    Tile survey = Tile.survey(camera);
    Colors colors = new Colors();
    painter.paint(survey, colors);
    double[] levels =
        IntStream.range(0, Tile.SAMPLES)
            .mapToDouble(sample -> colors.get(sample).max())
            .filter(level -> level > 0)
            .sorted()
            .toArray();
    if (levels.length == 0) {
      return new Meter(0, 1);
    }
    Hits hits = survey.rays(new Batch()).closestHits(world.newQuery().cull(cull));
    long surfaces = IntStream.range(0, Tile.SAMPLES).filter(hits::isHit).count();
    return new Meter((double) levels.length / surfaces, levels[levels.length * 9 / 10]);
  }
}
