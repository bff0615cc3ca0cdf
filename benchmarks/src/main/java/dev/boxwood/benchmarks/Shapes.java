package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Transform;
import java.util.Locale;

/** Collects solids as OBJ text. Each fills the cube from -1 to 1 until a transform places it. */
final class Shapes {
  private interface Surface {
    double[] at(double around, double along);
  }

  private final StringBuilder obj = new StringBuilder();
  private int vertices;

  /** Returns the transform that fits a solid to a box, given its middle, its base and its size. */
  static Transform fit(double x, double base, double z, double wide, double high, double deep) {
    return Transform.IDENTITY.scale(wide / 2, high / 2, deep / 2).translate(x, base + high / 2, z);
  }

  void box(Transform... places) {
    int first = vertices;
    for (int corner = 0; corner < 8; corner++) {
      vertex(new double[] {(corner & 1) * 2 - 1, (corner & 2) - 1, (corner >> 2) * 2 - 1}, places);
    }
    int[][] sides = {
      {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
    };
    for (int[] side : sides) {
      quad(first, side);
    }
  }

  /** Adds an upright tube with open ends, whose top has {@code taper} times its base's radius. */
  void tube(int sides, double taper, Transform... places) {
    grid(sides, 1, (angle, up) -> ring(angle, 1 + up * (taper - 1), 2 * up - 1), places);
  }

  /** Adds a ball, which comes nearer to a box as {@code roundness} goes from 1 to 0. */
  void cushion(int sides, double roundness, Transform... places) {
    grid(
        sides,
        sides / 2,
        (angle, up) -> {
          double[] point = ring(angle, Math.sin(Math.PI * up), -Math.cos(Math.PI * up));
          for (int axis = 0; axis < 3; axis++) {
            point[axis] = Math.copySign(Math.pow(Math.abs(point[axis]), roundness), point[axis]);
          }
          return point;
        },
        places);
  }

  /** Adds a turned shape with so many bulges, such as a vase. */
  void turned(int sides, double bulges, Transform... places) {
    grid(
        sides,
        sides / 2,
        (angle, up) -> ring(angle, 0.7 + 0.3 * Math.sin(2 * Math.PI * bulges * up), 2 * up - 1),
        places);
  }

  String text() {
    return obj.toString();
  }

  private static double[] ring(double angle, double radius, double y) {
    return new double[] {radius * Math.sin(angle), y, radius * Math.cos(angle)};
  }

  private void grid(int columns, int rows, Surface surface, Transform[] places) {
    int first = vertices;
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column < columns; column++) {
        vertex(surface.at(2 * Math.PI * column / columns, (double) row / rows), places);
      }
    }
    for (int cell = 0; cell < rows * columns; cell++) {
      int next = cell - cell % columns + (cell + 1) % columns;
      quad(first, cell, next, next + columns, cell + columns);
    }
  }

  private void vertex(double[] point, Transform[] places) {
    for (Transform place : places) {
      double[] matrix = place.toArray();
      double[] from = point.clone();
      for (int at = 0; at < 12; at += 4) {
        point[at / 4] =
            matrix[at] * from[0]
                + matrix[at + 1] * from[1]
                + matrix[at + 2] * from[2]
                + matrix[at + 3];
      }
    }
    obj.append(String.format(Locale.ROOT, "v %.5f %.5f %.5f\n", point[0], point[1], point[2]));
    vertices++;
  }

  private void quad(int first, int... corners) {
    obj.append('f');
    for (int corner : corners) {
      obj.append(' ').append(first + corner + 1);
    }
    obj.append('\n');
  }
}
