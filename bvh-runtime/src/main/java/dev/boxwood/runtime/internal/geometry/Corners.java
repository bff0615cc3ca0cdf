package dev.boxwood.runtime.internal.geometry;

/** The corners a, b and c of a triangle, in the source's order and along a ray's own axes. */
public class Corners {
  public double au;
  public double av;
  public double aw;
  public double bu;
  public double bv;
  public double bw;
  public double cu;
  public double cv;
  public double cw;

  /** Takes x, y, z of three corners from an array. */
  public final void set(ShearedRay ray, double[] xyz, int at) {
    au = xyz[at + ray.axisU];
    av = xyz[at + ray.axisV];
    aw = xyz[at + ray.axisW];
    bu = xyz[at + 3 + ray.axisU];
    bv = xyz[at + 3 + ray.axisV];
    bw = xyz[at + 3 + ray.axisW];
    cu = xyz[at + 6 + ray.axisU];
    cv = xyz[at + 6 + ray.axisV];
    cw = xyz[at + 6 + ray.axisW];
  }

  final double u(int corner) {
    return corner == 0 ? au : corner == 1 ? bu : cu;
  }

  final double v(int corner) {
    return corner == 0 ? av : corner == 1 ? bv : cv;
  }

  final double w(int corner) {
    return corner == 0 ? aw : corner == 1 ? bw : cw;
  }
}
