package dev.boxwood.runtime.internal.ray;

/** Runs the exact test on a triangle that is in no tree. */
public final class LooseTriangle {
  public final ExactTest exact = new ExactTest();
  private final RayState state = new RayState(1);

  /** Takes a ray's eight values. Returns t, or infinity for a miss. */
  public double test(double[] ray, double[] corners, int at) {
    System.arraycopy(ray, 0, state.line, 0, state.line.length);
    if (!state.aimAtBoxes(ray[6], ray[7])) {
      return Double.POSITIVE_INFINITY;
    }
    state.aimAcross(0);
    int u = at + state.axisU;
    int v = at + state.axisV;
    int w = at + state.axisW;
    boolean crosses =
        exact.test(
            state,
            corners[u],
            corners[v],
            corners[w],
            corners[u + 3],
            corners[v + 3],
            corners[w + 3],
            corners[u + 6],
            corners[v + 6],
            corners[w + 6]);
    return crosses && state.holds(exact.t) ? exact.t : Double.POSITIVE_INFINITY;
  }
}
