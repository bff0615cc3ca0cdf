package dev.boxwood.runtime.internal.tree;

import dev.boxwood.proto.FileLayout;
import java.lang.foreign.MemorySegment;

/**
 * What rounding to floats took from each triangle's corners, in a file that keeps it. Loads go
 * through the file's own segment, and so are safe without a pass.
 */
public final class Remainders {
  private final MemorySegment section;
  private final int chunkShift;
  private final int lastTriangle;

  /** The section, with its gaps, must have the words of so many triangles. */
  public Remainders(MemorySegment section, int chunkShift, int triangles) {
    this.section = section;
    this.chunkShift = chunkShift;
    lastTriangle = triangles - 1;
  }

  /** Returns what to add to one coordinate of a stored corner. */
  public double at(int triangle, int corner, int axis) {
    // Only a damaged tag has a higher number.
    long word =
        (long) FileLayout.REMAINDER_WORDS * Math.min(triangle, lastTriangle) + 3L * corner + axis;
    return section.get(Tree.FLOAT, FileLayout.position(word * Float.BYTES, chunkShift));
  }
}
