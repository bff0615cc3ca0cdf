package dev.boxwood.tracer;

import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.internal.frame.Film;
import dev.boxwood.tracer.internal.frame.Framing;
import dev.boxwood.tracer.internal.frame.Painter;
import dev.boxwood.tracer.internal.method.Radiosity;
import dev.boxwood.tracer.internal.method.RayTracer;
import dev.boxwood.tracer.internal.method.Stage;
import dev.boxwood.tracer.internal.view.BoxesView;
import dev.boxwood.tracer.internal.view.DepthView;
import dev.boxwood.tracer.internal.view.FacingView;
import dev.boxwood.tracer.internal.view.HeatView;
import dev.boxwood.tracer.internal.view.NormalsView;
import dev.boxwood.tracer.internal.view.OcclusionView;
import dev.boxwood.tracer.internal.view.UnshadowedView;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;

/**
 * Draws a baked mesh, or a scene of them.
 *
 * {@snippet :
 * try (Bvh bvh = Bvh.open(Path.of("room.bvhpb"))) {
 *   BufferedImage picture = Renderer.render(bvh, RenderOptions.defaults().withSize(1280, 720));
 *   Files.write(Path.of("room.png"), Png.encode(picture));
 * }
 * }
 */
public final class Renderer {
  private Renderer() {}

  /**
   * Returns an sRGB picture. The same meshes and options give the same pixels on any number of
   * threads.
   *
   * @throws IllegalArgumentException if the camera has no direction or looks along its up, if the
   *     method does not draw the view, or if radiosity is given lights, a mesh with no emitter or
   *     more than 4,000,000 triangles
   * @throws java.io.UncheckedIOException around an {@link java.io.InterruptedIOException}, if the
   *     thread is interrupted
   */
  public static BufferedImage render(Traceable world, RenderOptions options) {
    options.check();
    Stage stage = Stage.of(world, options);
    return switch (options.view()) {
      case SHADED -> expose(stage, shaded(stage));
      case NORMALS -> expose(stage, new NormalsView().painters(stage));
      case DEPTH -> expose(stage, new DepthView(stage).painters(stage));
      case FACING -> expose(stage, new FacingView().painters(stage));
      case AO -> expose(stage, () -> new OcclusionView(stage));
      case HEAT -> HeatView.render(stage);
      case BOXES -> expose(stage, new BoxesView(stage).painters(stage));
    };
  }

  /**
   * Returns the options with eye, look-at, up and field of view all set, as {@link #render} would
   * choose them. Use it to keep one camera for several pictures, or to move on from it.
   *
   * @throws IllegalArgumentException if the camera has no direction or looks along its up
   */
  public static RenderOptions frame(Traceable world, RenderOptions options) {
    return Framing.complete(world, options);
  }

  /**
   * Returns the top of the scale that {@link View#HEAT} fits to this picture. Give it to {@link
   * RenderOptions#withHeatMax} to draw several trees on one scale.
   */
  public static int heatMax(Traceable world, RenderOptions options) {
    return HeatView.fittedMax(Stage.of(world, options));
  }

  private static Supplier<Painter> shaded(Stage stage) {
    return switch (stage.options().method()) {
      case RAYTRACE -> RayTracer.painters(stage);
      case ZBUFFER -> new UnshadowedView(stage).painters(stage);
      case RADIOSITY -> Radiosity.painters(stage);
    };
  }

  private static BufferedImage expose(Stage stage, Supplier<Painter> painters) {
    return Film.expose(stage.camera(), stage.options(), painters);
  }
}
