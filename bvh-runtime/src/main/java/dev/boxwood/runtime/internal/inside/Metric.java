package dev.boxwood.runtime.internal.inside;

import dev.boxwood.runtime.internal.surface.Placement;

/**
 * The world's dot product, for ways in an instance's stored coordinates and up to a scale. Solid
 * angles need it where a transform stretches: six scaled quads close a box only in the world.
 */
final class Metric {
  /** Exactly 1 if angles are kept. Otherwise no way is stretched more than this times another. */
  double stretch;

  /** The factor on volumes. */
  double volume;

  private final double[] rows = new double[9];

  /** Of the placement in hand. It changes when an instance moves. */
  private long serial = Long.MAX_VALUE;

  void take(Placement placement) {
    if (serial == placement.serial) {
      return;
    }
    serial = placement.serial;
    double unit = 1 / (placement.leastScale * placement.leastScale);
    double skew = 0;
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
          sum += placement.linear(axis, row) * placement.linear(axis, column);
        }
        rows[3 * row + column] = unit * sum;
        skew += Math.abs(unit * sum - (row == column ? 1 : 0));
      }
    }
    stretch = 1;
    volume = 1;
    if (skew > 0x1p-30) {
      stretch = Math.sqrt(1 + skew);
      double x = rows[4] * rows[8] - rows[5] * rows[7];
      double y = rows[5] * rows[6] - rows[3] * rows[8];
      double z = rows[3] * rows[7] - rows[4] * rows[6];
      volume = Math.sqrt(row(0, x, y, z));
    }
  }

  double row(int row, double x, double y, double z) {
    return rows[3 * row] * x + rows[3 * row + 1] * y + rows[3 * row + 2] * z;
  }

  double dot(double ax, double ay, double az, double bx, double by, double bz) {
    return stretch > 1
        ? ax * row(0, bx, by, bz) + ay * row(1, bx, by, bz) + az * row(2, bx, by, bz)
        : ax * bx + ay * by + az * bz;
  }
}
