package dev.boxwood.builder.internal.mesh;

import java.util.Arrays;

/** Chooses the point that stored positions are relative to. */
final class Origin {
  /** An axis is moved when the mesh lies this many times its size from zero. */
  private static final double FAR = 4;

  /** The same for the bulk of a mesh whose stray faces make its bounds reach toward zero. */
  private static final double BULK_FAR = 1 << 10;

  private static final int SAMPLE_TRIANGLES = 511;

  private final Points points;
  private final double[] point = new double[3];

  /** The corners of triangles with an area, taken evenly from the whole mesh. */
  private final int[] sample;

  Origin(Points points, int[] indices, Survey survey) {
    this.points = points;
    IntList corners = new IntList();
    int triangles = indices.length / 3;
    int step = Math.ceilDiv(triangles, SAMPLE_TRIANGLES);
    for (int triangle = survey.degenerate.nextClearBit(0);
        triangle < triangles;
        triangle = survey.degenerate.nextClearBit(triangle + step)) {
      for (int corner = 0; corner < 3; corner++) {
        corners.add(indices[3 * triangle + corner]);
      }
    }
    sample = corners.toArray();

    double[] centre = new double[3];
    double size = 0;
    for (int axis = 0; axis < 3; axis++) {
      centre[axis] = survey.min[axis] / 2 + survey.max[axis] / 2;
      size = Math.max(size, survey.max[axis] - survey.min[axis]);
    }
    moveIfFar(centre, size, FAR);
    // Floats have no more precision to keep.
    if (!points.areFloats()) {
      moveToBulk();
    }
  }

  double[] point() {
    return point;
  }

  private void moveToBulk() {
    double[] median = new double[3];
    double[] values = new double[sample.length];
    double[] distances = new double[sample.length];
    for (int axis = 0; axis < 3; axis++) {
      for (int i = 0; i < sample.length; i++) {
        values[i] = points.get(sample[i], axis);
      }
      median[axis] = median(values.clone());
      for (int i = 0; i < sample.length; i++) {
        distances[i] = Math.max(distances[i], Math.abs(values[i] - median[axis]));
      }
    }
    moveIfFar(median, median(distances), BULK_FAR);
  }

  private void moveIfFar(double[] centre, double size, double factor) {
    for (int axis = 0; axis < 3; axis++) {
      if (Math.abs(centre[axis] - point[axis]) > factor * size && Double.isFinite(centre[axis])) {
        // A number with few bits, so that subtracting it is exact.
        point[axis] = centre[axis] - Math.IEEEremainder(centre[axis], step(size));
      }
    }
  }

  private static double step(double size) {
    return Math.scalb(0.25, Math.getExponent(size));
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }
}
