package dev.boxwood.runtime.internal.surface;

/** The caller's say in a walk. What was found is in record 0. */
public interface Screen {
  /** Returns whether a triangle takes part at all. */
  boolean chooses(int instance, int triangle);

  /** Returns whether a ray's hit counts. */
  boolean accepts(int ray, HitRecords candidate);

  /** Takes a triangle that overlaps a volume, and returns whether to go on. */
  boolean visit(HitRecords found);
}
