package dev.boxwood.runtime;

/** The work that one ray took, which shows how good a tree is. */
public final class TestCounts {
  long boxes;
  long triangles;

  /** Makes counts of zero. */
  public TestCounts() {}

  /** Returns how many boxes the ray was tested against. */
  public long boxes() {
    return boxes;
  }

  /** Returns how many triangles the ray was tested against. */
  public long triangles() {
    return triangles;
  }
}
