package dev.boxwood.tracer.internal.frame;

import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.View;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.function.Supplier;

/** Paints the tiles of a picture in parallel, and averages the samples of each pixel. */
public final class Film {
  /** Enough levels of linear light to reach every sRGB byte. */
  private static final int LEVELS = 4095;

  private final Camera camera;
  private final int antialias;
  private final BufferedImage picture;
  private final int[] pixels;
  private final int[] bytes = new int[LEVELS + 1];

  private Film(Camera camera, RenderOptions options) {
    this.camera = camera;
    antialias = options.antialias();
    picture = new BufferedImage(camera.width(), camera.height(), BufferedImage.TYPE_INT_RGB);
    pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
    // The shaded view paints light. The others paint values, which are shown as they are.
    boolean light = options.view() == View.SHADED;
    for (int level = 0; level <= LEVELS; level++) {
      double value = (double) level / LEVELS;
      bytes[level] = (int) Math.round(255 * (light ? srgb(value) : value));
    }
  }

  public static BufferedImage expose(
      Camera camera, RenderOptions options, Supplier<Painter> painters) {
    Film film = new Film(camera, options);
    int across = Math.ceilDiv(camera.width(), Tile.SIDE);
    Workers.run(
        "Rendering",
        across * Math.ceilDiv(camera.height(), Tile.SIDE),
        options,
        () -> {
          Painter painter = painters.get();
          Colors colors = new Colors();
          float[] sums = new float[colors.rgb.length];
          return job -> {
            int left = job % across * Tile.SIDE;
            int top = job / across * Tile.SIDE;
            film.paint(left, top, painter, colors, sums);
            film.store(left, top, sums);
          };
        });
    return film.picture;
  }

  private void paint(int left, int top, Painter painter, Colors colors, float[] sums) {
    Arrays.fill(sums, 0);
    for (int pass = 0; pass < antialias * antialias; pass++) {
      // A sheared grid: no two samples share a column or a row, so level edges are smooth too.
      int i = pass % antialias;
      int j = pass / antialias;
      double x = (i + (j + 0.5) / antialias) / antialias;
      double y = (j + (antialias - i - 0.5) / antialias) / antialias;
      colors.clear();
      painter.paint(new Tile(camera, left + x, top + y, 1, 1, pass, antialias * antialias), colors);
      for (int k = 0; k < sums.length; k++) {
        // Clamping each sample keeps the edge of a lamp smooth.
        sums[k] += Math.max(0, Math.min(1, colors.rgb[k]));
      }
    }
  }

  private void store(int left, int top, float[] sums) {
    float scale = (float) LEVELS / (antialias * antialias);
    int columns = Math.min(Tile.SIDE, camera.width() - left);
    int rows = Math.min(Tile.SIDE, camera.height() - top);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int k = 3 * Tile.sample(column, row);
        pixels[(top + row) * camera.width() + left + column] =
            bytes[Math.round(sums[k] * scale)] << 16
                | bytes[Math.round(sums[k + 1] * scale)] << 8
                | bytes[Math.round(sums[k + 2] * scale)];
      }
    }
  }

  private static double srgb(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
  }
}
