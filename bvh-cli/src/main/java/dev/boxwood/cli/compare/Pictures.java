package dev.boxwood.cli.compare;

import dev.boxwood.builder.Comparison;
import dev.boxwood.builder.ComparisonReport.Run;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Renderer;
import dev.boxwood.tracer.View;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The shaded frames that a comparison times, and a heat map of each tree, from one camera. */
public final class Pictures implements Comparison.Painter {
  private static final int HEAT_SIDE = 256;

  private final Map<Run, BufferedImage> heatMaps = new HashMap<>();
  private RenderOptions options;

  /** Starts from what the user has given of the camera. */
  public Pictures(RenderOptions camera) {
    options = camera;
  }

  @Override
  public void aim(Bvh reference) {
    RenderOptions square = options.withSize(HEAT_SIDE, HEAT_SIDE).withView(View.HEAT);
    RenderOptions framed = Renderer.frame(reference, square.withAntialias(1).withThreads(1));
    // Room above a good tree's cost, so that a worse tree still shows its shape.
    int heatMax = Renderer.heatMax(reference, framed) * 3 / 2;
    // Choosing a light takes rays of its own, which would swamp the small frame of a slow tree.
    options = framed.withHeatMax(heatMax).withLights(List.of(framed.eye().orElseThrow()));
  }

  @Override
  public void paint(Bvh tree, int side) {
    Renderer.render(tree, options.withSize(side, side).withView(View.SHADED));
  }

  @Override
  public void finish(Run run, Bvh tree, int side) {
    int heatSide = Math.min(HEAT_SIDE, 2 * side);
    heatMaps.put(run, Renderer.render(tree, options.withSize(heatSide, heatSide)));
  }

  /** Returns the tests a ray at the top of every heat map's scale. */
  int heatMax() {
    return options.heatMax().orElseThrow();
  }

  BufferedImage heatMap(Run run) {
    return Objects.requireNonNull(heatMaps.get(run));
  }
}
