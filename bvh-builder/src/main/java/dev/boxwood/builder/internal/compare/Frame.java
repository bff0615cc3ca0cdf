package dev.boxwood.builder.internal.compare;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Renderer;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.View;
import java.awt.image.BufferedImage;
import java.util.List;

/** A square picture from one camera, which is the same for all trees. */
final class Frame implements Workload {
  private static final int SIDE = 512;
  private static final int HEAT_SIDE = 256;

  private final RenderOptions options;

  Frame(Bvh reference) {
    RenderOptions square = RenderOptions.defaults().withSize(SIDE, SIDE).withView(View.HEAT);
    RenderOptions framed = Renderer.frame(reference, square.withAntialias(1).withThreads(1));
    // Room above a good tree's cost, so that a worse tree still shows its shape.
    int heatMax = Renderer.heatMax(reference, framed) * 3 / 2;
    // Choosing a light takes rays of its own, which would swamp the small frame of a slow tree.
    options = framed.withHeatMax(heatMax).withLights(List.of(framed.eye().orElseThrow()));
  }

  @Override
  public int size() {
    return SIDE * SIDE;
  }

  @Override
  public Runnable job(Bvh tree, int items) {
    RenderOptions sized = sized(items, SIDE).withView(View.SHADED);
    return () -> Renderer.render(tree, sized);
  }

  /** Returns whether the renderer took the mesh for a room, and went in. */
  boolean isInside(Bounds bounds) {
    Vec3 eye = options.eye().orElseThrow();
    // From outside it looks down on the mesh's +x and +z sides.
    return eye.x() < bounds.maxX() && eye.y() < bounds.maxY() && eye.z() < bounds.maxZ();
  }

  int heatMax() {
    return options.heatMax().orElseThrow();
  }

  BufferedImage heatMap(Bvh tree, int pixels) {
    return Renderer.render(tree, sized(pixels, HEAT_SIDE));
  }

  private RenderOptions sized(int pixels, int maxSide) {
    int side = Math.min(maxSide, (int) Math.sqrt(pixels));
    return options.withSize(side, side);
  }
}
