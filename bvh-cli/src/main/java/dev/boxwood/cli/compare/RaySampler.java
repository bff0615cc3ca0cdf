package dev.boxwood.cli.compare;

import dev.boxwood.runtime.Rays;

/** Keeps an even sample of a stream of rays, in runs of 64, within a fixed amount of memory. */
public final class RaySampler {
  private static final int RUN = 64;
  private static final int MAX_RAYS = 1 << 19;

  private final int columns;
  private final double[] values;
  private int kept;
  private long seen;

  /** One run in this many is kept. */
  private long stride = 1;

  public RaySampler(int columns) {
    this.columns = columns;
    values = new double[MAX_RAYS * columns];
  }

  public void add(double[] block, int rows) {
    for (int row = 0; row < rows; row++, seen++) {
      if (seen / RUN % stride == 0) {
        if (kept == MAX_RAYS) {
          dropEveryOtherRun();
        }
        System.arraycopy(block, row * columns, values, kept++ * columns, columns);
      }
    }
  }

  private void dropEveryOtherRun() {
    kept /= 2;
    stride *= 2;
    for (int ray = 0; ray < kept; ray += RUN) {
      System.arraycopy(values, 2 * ray * columns, values, ray * columns, RUN * columns);
    }
  }

  public Rays rays() {
    return Rays.of(values, columns).slice(0, kept);
  }
}
