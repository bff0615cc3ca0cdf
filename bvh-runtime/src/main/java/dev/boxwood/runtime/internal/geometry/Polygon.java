package dev.boxwood.runtime.internal.geometry;

import java.util.Arrays;

/** A convex polygon that planes cut down (Sutherland and Hodgman, 1974). */
public final class Polygon {
  private double[] points = new double[24];
  private double[] spare = new double[24];
  private int length;

  /** Copies a list of x, y, z. */
  public Polygon set(double[] corners) {
    length = corners.length;
    if (points.length < length) {
      points = new double[length];
    }
    System.arraycopy(corners, 0, points, 0, length);
    return this;
  }

  public double[] toArray() {
    return Arrays.copyOf(points, length);
  }

  /** Keeps the part where ax + by + cz + d is not negative. Returns whether any is left. */
  public boolean keep(double a, double b, double c, double d) {
    if (length == 0) {
      return false;
    }
    if (spare.length < 2 * length) {
      spare = Arrays.copyOf(spare, 2 * length);
    }
    double[] in = points;
    int kept = 0;
    int previous = length - 3;
    double before = a * in[previous] + b * in[previous + 1] + c * in[previous + 2] + d;
    for (int at = 0; at < length; previous = at, at += 3) {
      double here = a * in[at] + b * in[at + 1] + c * in[at + 2] + d;
      if ((before < 0 && here > 0) || (before > 0 && here < 0)) {
        double part = before / (before - here);
        for (int axis = 0; axis < 3; axis++) {
          spare[kept++] = in[previous + axis] + part * (in[at + axis] - in[previous + axis]);
        }
        settle(kept - 3, a, b, c, d);
      }
      if (here >= 0) {
        System.arraycopy(in, at, spare, kept, 3);
        kept += 3;
      }
      before = here;
    }
    points = spare;
    spare = in;
    length = kept;
    return kept > 0;
  }

  /** Puts a new point exactly on an axis plane, so that a box with no thickness keeps it. */
  private void settle(int at, double a, double b, double c, double d) {
    if (b == 0 && c == 0) {
      spare[at] = -d / a;
    } else if (a == 0 && c == 0) {
      spare[at + 1] = -d / b;
    } else if (a == 0 && b == 0) {
      spare[at + 2] = -d / c;
    }
  }

  /** Returns whether some part lies beyond a box's low x, high x, low y and so on. */
  public boolean passes(int side, double plane) {
    for (int at = side / 2; at < length; at += 3) {
      if (side % 2 == 0 ? points[at] < plane : points[at] > plane) {
        return true;
      }
    }
    return false;
  }

  /** Keeps the part on the inner or the outer side of a box's low x, high x, low y and so on. */
  public boolean keep(int side, double plane, boolean inner) {
    double sign = (side % 2 == 0) == inner ? 1 : -1;
    int axis = side / 2;
    return keep(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0, -sign * plane);
  }
}
