package dev.boxwood.runtime.internal.sweep;

/** What lies within a radius of an axis. A sphere's axis has no length. */
public final class Capsule {
  /** From the centre to one end of the axis. */
  public final double[] half = new double[3];

  public double radius;
}
