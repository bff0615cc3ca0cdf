package dev.boxwood.tracer.internal.view;

import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.TestCounts;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.frame.Film;
import dev.boxwood.tracer.internal.frame.Painter;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.method.Stage;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** The box and triangle tests of each camera ray, on a scale from black to yellow. */
public final class HeatView implements Painter {
  private static final Vec3[] RAMP = {
    new Vec3(0, 0, 0.05),
    new Vec3(0.3, 0.08, 0.5),
    new Vec3(0.75, 0.2, 0.4),
    new Vec3(1, 0.55, 0.1),
    new Vec3(1, 1, 0.7)
  };

  private final Query query;
  private final int max;
  private final Ray ray = new Ray();
  private final TestCounts counts = new TestCounts();

  private HeatView(Stage stage, int max) {
    query = stage.cameraQuery();
    this.max = max;
  }

  public static BufferedImage render(Stage stage) {
    int max = stage.options().heatMax().orElseGet(() -> fittedMax(stage));
    BufferedImage picture =
        Film.expose(stage.camera(), stage.options(), () -> new HeatView(stage, max));
    Legend.draw(picture, HeatView::ramp, max);
    return picture;
  }

  /** Returns a round number that few rays exceed. */
  public static int fittedMax(Stage stage) {
    HeatView view = new HeatView(stage, 1);
    Tile survey = Tile.survey(stage.camera());
    long[] tests =
        IntStream.range(0, Tile.SAMPLES).mapToLong(i -> view.tests(survey, i)).sorted().toArray();
    long high = Math.max(10, tests[tests.length - 3]);
    long unit = 2 * (long) Math.pow(10, Math.floor(Math.log10(high / 5.0)));
    return (int) (Math.ceilDiv(high, unit) * unit);
  }

  @Override
  public void paint(Tile tile, Colors out) {
    for (int i = 0; i < Tile.SAMPLES; i++) {
      if (tile.isInPicture(i)) {
        out.set(i, ramp((double) tests(tile, i) / max));
      }
    }
  }

  private long tests(Tile tile, int sample) {
    query.countTests(Batch.aim(ray, tile.camera().eye(), tile.direction(sample)), counts);
    return counts.boxes() + counts.triangles();
  }

  private static Vec3 ramp(double share) {
    double position = Math.min(share, 1) * (RAMP.length - 1);
    int stop = Math.min((int) position, RAMP.length - 2);
    return RAMP[stop].mix(RAMP[stop + 1], position - stop);
  }
}
