package dev.boxwood.runtime.internal.geometry;

/** Runs the exact test on a triangle that is in no tree. */
public final class LooseTriangle {
  public final ExactTest exact = new ExactTest();
  private final ShearedRay sheared = new ShearedRay();
  private final Corners turned = new Corners();

  /** Takes a ray's eight values. Returns t, or infinity for a miss. */
  public double test(double[] ray, double[] corners, int at) {
    System.arraycopy(ray, 0, sheared.line, 0, sheared.line.length);
    if (!sheared.begin()) {
      return Double.POSITIVE_INFINITY;
    }
    sheared.shear();
    turned.set(sheared, corners, at);
    return exact.crosses(sheared, turned) && sheared.holds(exact.t)
        ? exact.t
        : Double.POSITIVE_INFINITY;
  }
}
