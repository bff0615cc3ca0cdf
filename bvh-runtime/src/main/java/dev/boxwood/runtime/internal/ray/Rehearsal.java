package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.file.MeshLoader;
import dev.boxwood.runtime.internal.geometry.Departure;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.LoneMesh;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.surface.HitRecords;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.SplittableRandom;

/**
 * Rays of every kind in a small room of our own. The JIT leaves out branches that it has not seen,
 * and the first ray to take one would throw the kernel back into the interpreter.
 */
public final class Rehearsal implements Runnable {
  private static final int RUNS = 6;

  private final Stage stage;
  private final Geometry room = room();
  private final RayTracer tracer = new RayTracer(room);
  private final HitRecords hits = new HitRecords();
  private final boolean[] flags = new boolean[RUNS * Flight.SIZE];
  private final RayArray batch;
  private final RayArray[] singles = new RayArray[2 * Flight.SIZE];

  Rehearsal(Stage stage) {
    this.stage = stage;
    tracer.search.rehearsed = stage;
    SplittableRandom random = new SplittableRandom(1);
    double[] rows = new double[RUNS * Flight.SIZE * 8];
    for (int ray = 0; ray < RUNS * Flight.SIZE; ray++) {
      int run = ray / Flight.SIZE;
      // From run to run the origins lie farther apart, and so do the directions.
      double apart = run * run / 32.0;
      double turn = stage == Stage.BUNDLES ? 0.01 * (1 + run) : 2;
      double[] line = {0, 0, 0, 0, 0, 0, 0, Double.POSITIVE_INFINITY};
      for (int axis = 0; axis < 3; axis++) {
        line[axis] = 0.2 + random.nextDouble(-apart, apart + 0.01) * 0.7;
        line[3 + axis] = Math.sin(7 * run + 2 * axis) + random.nextDouble(-turn, turn);
      }
      line[6] = run % 2 == 0 ? Departure.of(line, room.placement(0).serial, 0, false) : 0;
      System.arraycopy(line, 0, rows, 8 * ray, 8);
    }
    // The last run is not full.
    batch = new RayArray(null, rows, 0, 8, RUNS * Flight.SIZE - 5);
    for (int ray = 0; ray < singles.length; ray++) {
      singles[ray] = batch.slice(batch.count - 1 - ray, 1);
    }
  }

  /** Returns a cube from -1 to 1 with some things in it. */
  public static Geometry room() {
    try (InputStream in = Rehearsal.class.getResourceAsStream("rehearsal.bvhpb")) {
      return new LoneMesh(MeshLoader.open("rehearsal", Objects.requireNonNull(in).readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void run() {
    tracer.closest(batch, hits);
    tracer.any(batch, flags);
    for (int ray = 0; ray < singles.length && stage == Stage.STEPS; ray += 2) {
      tracer.closest(singles[ray], hits);
      tracer.any(singles[ray + 1], flags);
    }
  }
}
