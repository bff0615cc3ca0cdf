package dev.boxwood.tracer.internal.method;

import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import dev.boxwood.tracer.internal.frame.Batch;
import dev.boxwood.tracer.internal.frame.Painter;
import dev.boxwood.tracer.internal.frame.Sampling;
import dev.boxwood.tracer.internal.frame.Tile;
import dev.boxwood.tracer.internal.frame.Workers;
import dev.boxwood.tracer.internal.light.Emitters;
import dev.boxwood.tracer.internal.light.Finish;
import dev.boxwood.tracer.internal.light.Light;
import dev.boxwood.tracer.internal.light.Lighting;
import dev.boxwood.tracer.internal.light.Shares;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Diffuse light between patches, by stochastic Jacobi iteration (Bekaert, 1999). In each step every
 * patch shoots the power that it got in the step before. The share of its rays that land on another
 * patch is the form factor between the two, so no matrix is stored and no energy is made or lost.
 */
public final class Radiosity {
  private static final int MAX_BATCHES = 1024;
  private static final int MIN_BATCHES = 32;

  /** Steps end early once this share of the emitted power is all that is left to shoot. */
  private static final double CONVERGED = 1e-4;

  private final Stage stage;
  private final Patches patches;
  private final Vec3[] received;
  private final double emitted;
  private Vec3[] unshot;
  private int steps;

  public Radiosity(Stage stage) {
    this.stage = stage;
    patches = new Patches(stage.world(), stage.finishes());
    received = black();
    unshot = black();
    for (int side = 0; side < unshot.length; side++) {
      Finish finish = patches.facet(side).finish();
      if (finish.emits() && stage.lit(Patches.isFront(side))) {
        unshot[side] = finish.emission().times(patches.area(side));
      }
    }
    emitted = unshotShares().total();
  }

  /** The last step is made for each sample and not for each patch: see {@link FinalGather}. */
  public static Supplier<Painter> painters(Stage stage) {
    List<List<Light>> emitters = Emitters.lights(stage.world(), stage.finishes(), stage.options());
    if (emitters.isEmpty()) {
      throw new IllegalArgumentException(
          "radiosity needs a source of light, and no face has a material with Ke above zero");
    }
    Radiosity solution = new Radiosity(stage);
    for (int step = 1; step < stage.options().steps(); step++) {
      solution.step();
    }
    Vec3[] radiance = solution.reflectedRadiance();
    DoubleFunction<RayTracer.@Nullable Gatherer> gather =
        gain ->
            stage.options().steps() == 1
                ? null
                : new FinalGather(opaqueQuery(stage), solution.patches, radiance, gain);
    double gain = 0.65 / RayTracer.meter(stage, emitters, gather.apply(1)).bright();
    Lighting lighting = new Lighting(emitters, gain, gain, false);
    return () -> new RayTracer(stage, lighting, gather.apply(gain));
  }

  public Patches patches() {
    return patches;
  }

  /** Returns the power that has arrived at a side in all steps so far. */
  public Vec3 received(int side) {
    return received[side];
  }

  private Vec3[] reflectedRadiance() {
    Vec3[] radiance = new Vec3[received.length];
    Arrays.setAll(
        radiance, side -> received[side].times(reflectance(side)).times(1 / patches.area(side)));
    return radiance;
  }

  /** Returns the share of arriving light that a side sends on. */
  private Vec3 reflectance(int side) {
    Finish finish = patches.facet(side).finish();
    // Between patches a mirror scatters like paint, which keeps its light in the room.
    return stage.lit(Patches.isFront(side)) ? finish.diffuse().plus(finish.mirror()) : Vec3.ZERO;
  }

  /** Passes light on once. */
  public void step() {
    Shares shares = unshotShares();
    if (shares.total() <= CONVERGED * emitted) {
      return;
    }
    int batches =
        Math.max(MIN_BATCHES, (int) (MAX_BATCHES * Math.min(1, shares.total() / emitted)));
    int[] sources = new int[batches * Tile.SAMPLES];
    Arrays.setAll(sources, ray -> shares.pick(ray, sources.length));
    int[] targets = cast(sources);
    // Summing on one thread, in the rays' order, gives the same result on any number of threads.
    Vec3[] reflected = black();
    for (int ray = 0; ray < sources.length; ray++) {
      int target = targets[ray];
      if (target >= 0) {
        Vec3 color = unshot[sources[ray]];
        Vec3 power = color.times(shares.total() / sources.length / color.max());
        received[target] = received[target].plus(power);
        reflected[target] = reflected[target].plus(power.times(reflectance(target)));
      }
    }
    unshot = reflected;
  }

  /** Casts a cosine-weighted ray from each source, and returns the side that it meets, or -1. */
  private int[] cast(int[] sources) {
    int[] targets = new int[sources.length];
    Workers.run(
        "Radiosity step " + ++steps,
        sources.length / Tile.SAMPLES,
        stage.options(),
        () -> {
          Query query = opaqueQuery(stage);
          Batch batch = new Batch();
          Query finder = stage.world().newQuery();
          Hit hit = new Hit();
          Ray ray = new Ray();
          return job -> {
            int first = job * Tile.SAMPLES;
            batch.clear();
            for (int i = 0; i < Tile.SAMPLES; i++) {
              batch.add(leave(sources[first + i], first + i, finder, hit, ray), i, Vec3.ZERO);
            }
            Hits hits = batch.closestHits(query);
            for (int i = 0; i < Tile.SAMPLES; i++) {
              targets[first + i] = patches.sideHit(hits, i);
            }
          };
        });
    return targets;
  }

  private Ray leave(int side, int index, Query finder, Hit hit, Ray ray) {
    Vec3 point = patches.point(side, Sampling.fourSpace(index, 0), Sampling.fourSpace(index, 1));
    Vec3 normal = patches.normal(side);
    Vec3 direction =
        Sampling.cosine(normal, Sampling.fourSpace(index, 2), Sampling.fourSpace(index, 3));
    // The runtime knows how to leave a surface from a hit, so make one at the point.
    finder.closestPoint(point.x(), point.y(), point.z(), hit);
    return hit.spawn(direction.x(), direction.y(), direction.z(), ray);
  }

  /** Returns a query that passes through what is mostly glass. */
  private static Query opaqueQuery(Stage stage) {
    Query query = stage.world().newQuery();
    if (stage.finishes().anyGlass()) {
      query.filter((_, hit) -> stage.finishes().of(hit).clarity() < 0.5);
    }
    return query;
  }

  private Shares unshotShares() {
    return new Shares(Arrays.stream(unshot).mapToDouble(Vec3::max).toArray());
  }

  private Vec3[] black() {
    Vec3[] colors = new Vec3[patches.sides()];
    Arrays.fill(colors, Vec3.ZERO);
    return colors;
  }
}
