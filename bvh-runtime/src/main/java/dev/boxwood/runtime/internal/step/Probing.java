package dev.boxwood.runtime.internal.step;

/** The kinds of probe, each with steps of its own. */
public enum Probing {
  POINT,
  PLANES,
  SWEEP;

  public PointSteps scalarSteps() {
    return this == POINT
        ? new ScalarPointSteps()
        : this == SWEEP ? new ScalarSweepSteps() : new ScalarPlaneSteps();
  }

  /** May be called only where the vector kernel can run. */
  public PointSteps vectorSteps() {
    return this == POINT
        ? VectorPointSteps.INSTANCE
        : this == SWEEP ? VectorSweepSteps.INSTANCE : VectorPlaneSteps.INSTANCE;
  }
}
