package dev.boxwood.tracer.internal.view;

import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Painter;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.method.Stage;
import dev.boxwood.tracer.internal.method.Visibility;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A view that needs only the nearest surface, so that rays or the z-buffer can feed it. */
public interface SurfaceView {
  Vec3 color(Tile tile, int sample, Visibility.Surface surface);

  default Vec3 background(Tile tile, int sample) {
    return Vec3.ZERO;
  }

  default Supplier<Painter> painters(Stage stage) {
    return () -> {
      Visibility visibility = stage.visibility();
      return (tile, out) -> {
        Visibility.@Nullable Surface[] surfaces = visibility.look(tile);
        for (int i = 0; i < Tile.SAMPLES; i++) {
          Visibility.Surface surface = surfaces[i];
          out.set(i, surface == null ? background(tile, i) : color(tile, i, surface));
        }
      };
    };
  }

  /** Returns a brightness that shows shape: 1 for a surface that faces the camera. */
  static double relief(Tile tile, int sample, Visibility.Surface surface) {
    return 0.35 + 0.65 * Math.abs(surface.normal().dot(tile.direction(sample).unit()));
  }
}
