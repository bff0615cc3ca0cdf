package dev.boxwood.runtime.internal.geometry;

/** Products of vectors that are held as arrays of x, y and z. */
public final class Vectors {
  private Vectors() {}

  public static double dot(double[] a, double[] b) {
    return dot(a, b[0], b[1], b[2]);
  }

  public static double dot(double[] a, double x, double y, double z) {
    return a[0] * x + a[1] * y + a[2] * z;
  }
}
