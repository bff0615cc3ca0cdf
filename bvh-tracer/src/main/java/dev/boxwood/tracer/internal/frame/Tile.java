package dev.boxwood.tracer.internal.frame;

import dev.boxwood.runtime.Ray;
import dev.boxwood.tracer.Vec3;
import java.util.SplittableRandom;

/**
 * A square grid of samples of the picture. They are numbered in blocks of 8 by 8, since the batch
 * queries are fastest when each run of 64 rays stays close together.
 *
 * @param left the pixel coordinate of the first column
 * @param stepX the pixels between two columns
 * @param pass which of its pixel's {@code passes} samples each sample is
 */
public record Tile(
    Camera camera, double left, double top, double stepX, double stepY, int pass, int passes) {
  public static final int SIDE = 32;
  public static final int SAMPLES = SIDE * SIDE;
  private static final int BLOCKS = SIDE / 8;
  private static final double GOLDEN_RATIO = 1.618033988749895;
  private static final Vec3 WHITE = Vec3.all(1);

  /** Returns a tile that is spread over the whole picture, for a first look at it. */
  public static Tile survey(Camera camera) {
    double stepX = (double) camera.width() / SIDE;
    double stepY = (double) camera.height() / SIDE;
    return new Tile(camera, stepX / 2, stepY / 2, stepX, stepY, 0, 1);
  }

  public static int sample(int column, int row) {
    return ((row >> 3) * BLOCKS + (column >> 3)) * 64 + (row & 7) * 8 + (column & 7);
  }

  public double x(int sample) {
    return left + stepX * (((sample >> 6) & (BLOCKS - 1)) * 8 + (sample & 7));
  }

  public double y(int sample) {
    return top + stepY * ((sample >> 6) / BLOCKS * 8 + ((sample >> 3) & 7));
  }

  /** The tiles at the right and at the bottom hang over the picture's edge. */
  public boolean isInPicture(int sample) {
    return x(sample) < camera.width() && y(sample) < camera.height();
  }

  public Vec3 direction(int sample) {
    return camera.direction(x(sample), y(sample));
  }

  /** Fills a batch with the camera's rays, in the order of the samples, and returns it. */
  public Batch rays(Batch batch) {
    Ray ray = new Ray();
    batch.clear();
    for (int sample = 0; sample < SAMPLES; sample++) {
      double reach = isInPicture(sample) ? Double.POSITIVE_INFINITY : 0;
      batch.add(Batch.aim(ray, camera.eye(), direction(sample)).interval(0, reach), sample, WHITE);
    }
    return batch;
  }

  /**
   * Returns one of the {@code count} cosine-weighted directions that a sample takes. Those of all
   * passes form a Fibonacci lattice, which each pixel shifts at random to turn bands into grain.
   */
  public Vec3 scatter(int sample, Vec3 normal, int index, int count) {
    SplittableRandom shift = new SplittableRandom(((long) y(sample) << 32) + (long) x(sample));
    int n = index * passes + pass;
    double u = (n + shift.nextDouble()) / (count * passes);
    return Sampling.cosine(normal, u, n * GOLDEN_RATIO + shift.nextDouble());
  }
}
