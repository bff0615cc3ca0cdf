package dev.boxwood.runtime;

/** Decides whether a hit counts, as for an alpha cut-out or to skip a face. */
@FunctionalInterface
public interface HitFilter {
  /**
   * Returns true to keep a hit, or false to let the ray go on. It is called on the query's threads,
   * in no set order and perhaps more than once for one triangle, so it must answer the same each
   * time. It must not use the query that calls it.
   *
   * @param ray the ray's place in its batch, or 0 for a single ray
   * @param hit the candidate, valid during this call only
   */
  boolean accept(int ray, Hit hit);
}
