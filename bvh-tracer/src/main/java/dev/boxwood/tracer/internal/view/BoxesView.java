package dev.boxwood.tracer.internal.view;

import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Box;
import dev.boxwood.tracer.internal.frame.Camera;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.method.Stage;
import dev.boxwood.tracer.internal.method.Visibility;

/** The edges of the boxes at one depth of the tree, over a grey mesh. Hidden edges are faint. */
public final class BoxesView implements SurfaceView {
  private static final Vec3[] PALETTE = {
    new Vec3(1, 0.75, 0.2),
    new Vec3(0.3, 0.85, 1),
    new Vec3(1, 0.45, 0.55),
    new Vec3(0.5, 1, 0.45),
    new Vec3(0.8, 0.6, 1)
  };
  private static final double HIDDEN = 0.15;

  private final Camera camera;
  private final Vec3[] sides;

  // For each pixel: 1 / depth of the nearest edge, how much of the pixel it covers, and its colour.
  private final float[] nearness;
  private final float[] coverage;
  private final byte[] colors;
  private byte color;

  public BoxesView(Stage stage) {
    camera = stage.camera();
    sides = camera.sides(0, 0, camera.width(), camera.height());
    nearness = new float[camera.width() * camera.height()];
    coverage = new float[nearness.length];
    colors = new byte[nearness.length];
    stage.world().boxes(stage.options().depth(), bounds -> draw(Box.of(bounds)));
  }

  private void draw(Box box) {
    for (int corner = 0; corner < 8; corner++) {
      for (int axis = 1; axis < 8; axis *= 2) {
        if ((corner & axis) == 0) {
          clipAndDraw(box.corner(corner), box.corner(corner | axis));
        }
      }
    }
    color = (byte) ((color + 1) % PALETTE.length);
  }

  /** Cuts an edge to the camera's frustum (Liang and Barsky, 1984). */
  private void clipAndDraw(Vec3 from, Vec3 to) {
    double enter = 0;
    double leave = 1;
    for (Vec3 side : sides) {
      double start = side.dot(from.minus(camera.eye()));
      double end = side.dot(to.minus(camera.eye()));
      if (start < 0 && end < 0) {
        return;
      } else if (start < 0) {
        enter = Math.max(enter, start / (start - end));
      } else if (end < 0) {
        leave = Math.min(leave, start / (start - end));
      }
    }
    if (enter < leave) {
      drawLine(
          camera.project(camera.toView(from.mix(to, enter))),
          camera.project(camera.toView(from.mix(to, leave))));
    }
  }

  /** Shares each step between the two pixels nearest to the line (Wu, 1991). */
  private void drawLine(Vec3 from, Vec3 to) {
    double across = Math.abs(to.x() - from.x());
    double down = Math.abs(to.y() - from.y());
    // An edge through the eye itself projects to anywhere.
    int steps = (int) Math.min(Math.max(across, down), RenderOptions.MAX_SIDE) + 1;
    for (int step = 0; step <= steps; step++) {
      Vec3 point = from.mix(to, (double) step / steps);
      double off = (across > down ? point.y() : point.x()) - 0.5;
      double below = Math.floor(off);
      for (int i = 0; i < 2; i++) {
        int x = (int) (across > down ? point.x() : below + i);
        int y = (int) (across > down ? below + i : point.y());
        plot(x, y, point.z(), 1 - Math.abs(below + i - off));
      }
    }
  }

  private void plot(int x, int y, double near, double cover) {
    int pixel = pixel(x, y);
    if (pixel >= 0) {
      coverage[pixel] = (float) Math.max(coverage[pixel], cover);
      if (near > nearness[pixel]) {
        nearness[pixel] = (float) near;
        colors[pixel] = color;
      }
    }
  }

  private int pixel(int x, int y) {
    return x >= 0 && x < camera.width() && y >= 0 && y < camera.height()
        ? y * camera.width() + x
        : -1;
  }

  @Override
  public Vec3 color(Tile tile, int sample, Visibility.Surface surface) {
    Vec3 grey = Vec3.all(0.5 * SurfaceView.relief(tile, sample, surface));
    // An edge that lies on the surface counts as visible, to within a few pixels' widths.
    return over(grey, tile, sample, surface.depth() * (1 + 3 * camera.pixel()));
  }

  @Override
  public Vec3 background(Tile tile, int sample) {
    return over(Vec3.all(0.06), tile, sample, Double.MAX_VALUE);
  }

  private Vec3 over(Vec3 behind, Tile tile, int sample, double depth) {
    int pixel = pixel((int) tile.x(sample), (int) tile.y(sample));
    if (pixel < 0) {
      return behind;
    }
    double strength = nearness[pixel] * depth >= 1 ? 1 : HIDDEN;
    return behind.mix(PALETTE[colors[pixel]], coverage[pixel] * strength);
  }
}
