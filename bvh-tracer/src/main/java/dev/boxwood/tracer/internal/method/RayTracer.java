package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Colors;
import dev.boxwood.tracer.internal.frame.Painter;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.light.Emitters;
import dev.boxwood.tracer.internal.light.Finish;
import dev.boxwood.tracer.internal.light.Light;
import dev.boxwood.tracer.internal.light.Lighting;
import dev.boxwood.tracer.internal.light.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Recursive ray tracing (Whitted, 1980), a batch at a time. The hits of one batch give a batch of
 * shadow rays for each light, a batch of reflections and a batch of refractions.
 */
public final class RayTracer implements Painter {
  /** Brings light to spots by rays of its own, which it traces in batches. */
  interface Gatherer {
    /** Prepares the rays of a spot, which is valid during this call only. */
    void aim(Tile tile, Spot spot);

    /** Traces the rays that are prepared, and adds their light. */
    void finish(Colors out);
  }

  /** A ray with less weight than this could not change a pixel by much. */
  static final double MIN_WEIGHT = 1.0 / 512;

  /** Lights that reach less of the view than this, such as headlamps, do not light it. */
  private static final double MIN_LIT_SHARE = 0.4;

  private final Stage stage;
  private final Lighting lighting;
  private final Gatherer[] gatherers;
  private final Query cameraQuery;
  private final Query query;
  private final Batch cameraRays = new Batch();
  private final List<Batch> reflections = new ArrayList<>();
  private final List<Batch> refractions = new ArrayList<>();
  private final Hit hit = new Hit();
  private final Ray ray = new Ray();

  RayTracer(Stage stage, Lighting lighting, @Nullable Gatherer indirect) {
    this.stage = stage;
    this.lighting = lighting;
    Gatherer direct = new Shadows(stage, lighting);
    gatherers = indirect == null ? new Gatherer[] {direct} : new Gatherer[] {direct, indirect};
    cameraQuery = stage.cameraQuery();
    query = stage.world().newQuery();
  }

  public static Supplier<Painter> painters(Stage stage) {
    Lighting lighting = lighting(stage);
    return () -> new RayTracer(stage, lighting, null);
  }

  /**
   * Returns the options' lights, or else the first of these that lights the view: the mesh's
   * emitters, a key light, and a light at the eye.
   */
  public static Lighting lighting(Stage stage) {
    RenderOptions options = stage.options();
    if (!options.lights().isEmpty()) {
      return Lighting.studio(options.lights());
    }
    List<List<Light>> emitters = Emitters.lights(stage.world(), stage.finishes(), options);
    if (!emitters.isEmpty()) {
      Meter meter = meter(stage, emitters, null);
      if (meter.litShare() >= MIN_LIT_SHARE) {
        double gain = 0.5 / meter.bright();
        return new Lighting(emitters, gain, gain, true);
      }
    }
    Lighting key = Lighting.studio(List.of(Lighting.key(stage.world(), stage.camera())));
    // One-sided lighting must show its difference under the same light.
    Stage twoSided =
        new Stage(
            stage.world(), stage.finishes(), stage.camera(), options.withOneSidedLighting(false));
    boolean lit = meter(twoSided, key.passes(), null).litShare() >= MIN_LIT_SHARE;
    return lit ? key : Lighting.studio(List.of(stage.camera().eye()));
  }

  static Meter meter(Stage stage, List<List<Light>> lights, @Nullable Gatherer indirect) {
    Painter painter = new RayTracer(stage, new Lighting(lights, 1, 0, false), indirect);
    return Meter.read(stage.world(), stage.camera(), stage.options().cull(), painter);
  }

  @Override
  public void paint(Tile tile, Colors out) {
    trace(tile, tile.rays(cameraRays), 0, out);
  }

  private void trace(Tile tile, Batch batch, int depth, Colors out) {
    if (batch.size() == 0) {
      return;
    }
    Batch reflected = emptyBatch(reflections, depth);
    Batch refracted = emptyBatch(refractions, depth);
    Hits hits = batch.closestHits(depth == 0 ? cameraQuery : query);
    addBackdrop(batch, hits, out);
    for (int i = 0; i < batch.size(); i++) {
      if (hits.isHit(i)) {
        Spot spot = Spot.of(batch, hits, i, hit, stage.finishes());
        shade(tile, spot, out);
        if (depth < stage.options().depth()) {
          bounce(spot, reflected, refracted);
        }
      }
    }
    for (Gatherer gatherer : gatherers) {
      gatherer.finish(out);
    }
    trace(tile, reflected, depth + 1, out);
    trace(tile, refracted, depth + 1, out);
  }

  private void addBackdrop(Batch batch, Hits hits, Colors out) {
    for (int i = 0; i < batch.size(); i++) {
      if (!hits.isHit(i)) {
        Vec3 backdrop = lighting.backdrop(batch.direction(i).dot(stage.camera().zenith()));
        out.add(batch.sample(i), backdrop.times(batch.weight(i)));
      }
    }
  }

  /** Adds the light that needs no ray, and aims rays for the light that does. */
  private void shade(Tile tile, Spot spot, Colors out) {
    boolean lit = stage.lit(spot.hit().front());
    Vec3 zenith = stage.camera().zenith();
    Vec3 base = lighting.base(spot.finish(), spot.normal(), spot.toEye(), zenith, lit);
    out.add(spot.sample(), base.times(spot.weight()));
    for (int i = 0; lit && i < gatherers.length; i++) {
      gatherers[i].aim(tile, spot);
    }
  }

  private void bounce(Spot spot, Batch reflected, Batch refracted) {
    Finish finish = spot.finish();
    if (finish.clarity() == 0 && finish.mirror().max() == 0) {
      return;
    }
    double ratio = spot.hit().front() ? 1 / finish.refractiveIndex() : finish.refractiveIndex();
    Optics optics = Optics.at(spot.toEye(), spot.normal(), spot.plane(), ratio);
    Vec3 mirror = finish.mirror().plus(Vec3.all(finish.clarity()), optics.reflectance());
    follow(spot, optics.reflected(), mirror, reflected);
    Vec3 passed = finish.tint().times(finish.clarity() * (1 - optics.reflectance()));
    follow(spot, optics.refracted(), passed, refracted);
  }

  private void follow(Spot spot, Vec3 direction, Vec3 share, Batch batch) {
    Vec3 weight = spot.weight().times(share);
    if (weight.max() >= MIN_WEIGHT) {
      batch.add(spot.spawn(direction, ray), spot.sample(), weight);
    }
  }

  private static Batch emptyBatch(List<Batch> byDepth, int depth) {
    if (depth == byDepth.size()) {
      byDepth.add(new Batch());
    }
    Batch batch = byDepth.get(depth);
    batch.clear();
    return batch;
  }
}
