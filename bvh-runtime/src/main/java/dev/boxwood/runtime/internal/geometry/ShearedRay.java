package dev.boxwood.runtime.internal.geometry;

/**
 * A ray as the exact test sees it. Names ending in U, V and W follow the ray's own axes: W is its
 * longest, U and V the next two in turn. Shearing by the ray turns it into the W axis.
 */
public class ShearedRay {
  /** What doubles lose on the way to a mesh's coordinates, as a part of those that they held. */
  public static final double BLUR = 0x1p-48;

  /** Origin and direction in stored coordinates, then tMin and tMax, as the caller gave them. */
  public final double[] line = new double[8];

  /** The share of {@link #blur} that comes from where the mesh lies in the world. */
  public double worldBlur;

  // As chars, these have a range from which the JIT can tell that an address is in bounds.
  public char axisU;
  public char axisV;
  public char axisW;

  public double originU;
  public double originV;
  public double originW;
  public double shearU;
  public double shearV;
  public double directionW;
  public double tMin;

  /** The end of the interval, which each hit of a search for the closest brings nearer. */
  public double tMax;

  /** The size of the direction along W. */
  public double length;

  /** How far the origin lies from zero, summed over the axes. */
  public double distance;

  /** How far the rounding of doubles may have moved the ray. */
  public double blur;

  /** Derives what does not depend on the ray's own axes. Returns false if it can hit nothing. */
  public final boolean begin() {
    double[] line = this.line;
    tMax = line[7];
    tMin = line[6] <= 0 ? 0 : line[6];
    distance = Math.abs(line[0]) + Math.abs(line[1]) + Math.abs(line[2]);
    // Magnitudes compare as integers, with no branch to mispredict and NaN above all.
    long longest = Math.max(Math.max(magnitude(line[3]), magnitude(line[4])), magnitude(line[5]));
    length = Double.longBitsToDouble(longest);
    return length > 0 && length <= Double.MAX_VALUE && distance <= Double.MAX_VALUE && tMin < tMax;
  }

  /** Derives the rest. */
  public final void shear() {
    double[] line = this.line;
    int w = longestAxis();
    int u = 0b00_10_01 >>> (2 * w) & 3;
    int v = 0b01_00_10 >>> (2 * w) & 3;
    directionW = line[3 + w];
    shearU = line[3 + u] / -directionW;
    shearV = line[3 + v] / -directionW;
    axisU = (char) u;
    axisV = (char) v;
    axisW = (char) w;
    originU = line[u];
    originV = line[v];
    originW = line[w];
    blur = worldBlur + BLUR * distance;
  }

  protected final int longestAxis() {
    long sizeZ = magnitude(line[5]);
    long sizeY = magnitude(line[4]);
    long sizeX = magnitude(line[3]);
    int yOverX = (int) ((sizeX - sizeY) >>> 63);
    int zOverBoth = (int) (((sizeX - sizeZ) & (sizeY - sizeZ)) >>> 63);
    return (yOverX & ~zOverBoth) | (zOverBoth << 1);
  }

  final double acrossU(double u, double w) {
    return u - originU + shearU * (w - originW);
  }

  final double acrossV(double v, double w) {
    return v - originV + shearV * (w - originW);
  }

  /** Returns whether t lies in the interval. */
  public final boolean holds(double t) {
    return t > tMin && t <= tMax;
  }

  static long magnitude(double value) {
    return Double.doubleToRawLongBits(value) & Long.MAX_VALUE;
  }
}
