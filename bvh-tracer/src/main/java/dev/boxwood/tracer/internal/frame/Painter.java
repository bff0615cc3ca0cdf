package dev.boxwood.tracer.internal.frame;

/** Computes the colours of tiles. Each thread has its own. */
@FunctionalInterface
public interface Painter {
  /** Adds to {@code out}, which starts black. */
  void paint(Tile tile, Colors out);
}
