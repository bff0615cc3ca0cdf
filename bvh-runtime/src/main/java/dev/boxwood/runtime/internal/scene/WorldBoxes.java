package dev.boxwood.runtime.internal.scene;

import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import java.util.Arrays;

/** The box of each instance in doubles, as last set, and how it becomes floats in a top tree. */
final class WorldBoxes {
  private static final int ORIGIN_SAMPLES = 63;

  /** For each instance: low x, y, z, then high x, y, z. */
  private double[] sides = {};

  /** Whether some box may be so far out that the scene may be too large. */
  private boolean vast;

  private final double[] samples = new double[ORIGIN_SAMPLES];

  /** Takes a transform as three rows of four. */
  void set(int instance, Hull hull, double[] matrix) {
    if (6 * instance >= sides.length) {
      sides = Arrays.copyOf(sides, 12 * instance + 6);
    }
    double size =
        setSides(6 * instance, hull, matrix, 0)
            + setSides(6 * instance + 1, hull, matrix, 4)
            + setSides(6 * instance + 2, hull, matrix, 8);
    vast |= !(size <= FileLayout.MAX_COORDINATE);
  }

  /** Sets both sides on the axis of one row, and returns the sum of their sizes. */
  private double setSides(int side, Hull hull, double[] matrix, int row) {
    double shift = matrix[row + 3];
    double x = matrix[row];
    double y = matrix[row + 1];
    double z = matrix[row + 2];
    int cone = Hull.cone(x, y, z);
    double rounding = Hull.ROUNDING * Math.abs(shift);
    double high = shift + rounding + hull.along(cone, x, y, z);
    double low = shift - rounding + hull.along(cone ^ Hull.OPPOSITE, x, y, z);
    sides[side + 3] = high;
    sides[side] = low;
    return Math.abs(low) + Math.abs(high);
  }

  /** Takes an instance's box away. */
  void clear(int instance) {
    Arrays.fill(sides, 6 * instance, 6 * instance + 3, Double.POSITIVE_INFINITY);
    Arrays.fill(sides, 6 * instance + 3, 6 * instance + 6, Double.NEGATIVE_INFINITY);
  }

  /**
   * Throws if the boxes of the first so many instances lie too far apart for floats. Returns
   * whether they may lie too far from a tree's old origin.
   */
  boolean checkExtent(int count) {
    boolean was = vast;
    double size = 0;
    for (int axis = 0; axis < 3 && was; axis++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int at = axis; at < 6 * count; at += 6) {
        low = Math.min(low, sides[at]);
        high = Math.max(high, sides[at + 3]);
      }
      if (!(high - low <= 2.0 * FileLayout.MAX_COORDINATE)) {
        throw new IllegalArgumentException("a scene may be at most 2e18 units across");
      }
      size += Math.max(0, Math.max(-low, high));
    }
    vast = size > FileLayout.MAX_COORDINATE / 2.0;
    return was;
  }

  /** Writes an instance's box around a tree's origin, padded. */
  void record(int reference, TopTree tree) {
    int from = 6 * Instances.instance(reference);
    int at = TopTree.at(reference);
    float highZ = (float) (sides[from + 5] - tree.origin[2]);
    float highY = (float) (sides[from + 4] - tree.origin[1]);
    float highX = (float) (sides[from + 3] - tree.origin[0]);
    float lowZ = (float) (sides[from + 2] - tree.origin[2]);
    float lowY = (float) (sides[from + 1] - tree.origin[1]);
    float lowX = (float) (sides[from] - tree.origin[0]);
    // The sum is quicker to find than the largest, and the margin covers the rounding to floats.
    float sum = Math.abs(lowX) + Math.abs(lowY) + Math.abs(lowZ);
    float padding =
        1.125f * NodeLayout.padding(sum + (Math.abs(highX) + Math.abs(highY) + Math.abs(highZ)));
    int[] records = tree.records;
    records[at + 5] = PackedBoxes.pack(highZ + padding);
    records[at + 4] = PackedBoxes.pack(highY + padding);
    records[at + 3] = PackedBoxes.pack(highX + padding);
    records[at + 2] = PackedBoxes.pack(lowZ - padding);
    records[at + 1] = PackedBoxes.pack(lowY - padding);
    records[at] = PackedBoxes.pack(lowX - padding);
  }

  /**
   * Moves a tree's origin to the median of some centres, and records all its instances anew. Floats
   * are finest near the origin, and one distant instance must not take it away from the crowd.
   */
  void centre(int[] references, int count, TopTree tree) {
    int taken = Math.min(count, samples.length);
    for (int axis = 0; axis < 3 && taken > 0; axis++) {
      for (int i = 0; i < taken; i++) {
        int at = 6 * Instances.instance(references[(int) ((long) i * count / taken)]) + axis;
        double centre = sides[at] / 2 + sides[at + 3] / 2;
        // Sorted by insertion, since Arrays.sort may allocate.
        int place = i;
        for (; place > 0 && samples[place - 1] > centre; place--) {
          samples[place] = samples[place - 1];
        }
        samples[place] = centre;
      }
      tree.origin[axis] = samples[taken / 2];
    }
    for (int i = 0; i < count; i++) {
      record(references[i], tree);
    }
  }
}
