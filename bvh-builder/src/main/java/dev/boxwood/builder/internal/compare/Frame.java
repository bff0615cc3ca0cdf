package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.Comparison.Painter;
import dev.boxwood.runtime.Bvh;

/** A painter's square picture, as work to time. */
record Frame(Painter painter) implements Workload {
  private static final int SIDE = 512;

  static int side(int pixels) {
    return (int) Math.sqrt(pixels);
  }

  @Override
  public int size() {
    return SIDE * SIDE;
  }

  @Override
  public Runnable job(Bvh tree, int items) {
    return () -> painter.paint(tree, side(items));
  }
}
