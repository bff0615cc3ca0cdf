package dev.boxwood.builder.internal.mesh;

import dev.boxwood.proto.FileLayout;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Rounds positions to floats around the origin, and finds whether that deforms the mesh.
 *
 * <p>Each triangle has a tolerance, which follows from its own size. A vertex has moved noticeably
 * if it moved by more than the tolerance of one of its triangles. Scans and CAD parts are littered
 * with specks and slivers that any rounding deforms, but those lie between ordinary triangles. So a
 * vertex is excused if it also belongs to a triangle to which its move is nothing.
 */
final class Rounding {
  private static final int BLOCK = 1 << 12;

  /** A triangle tolerates this share of its length, unless it is a sliver. */
  private static final double OF_LENGTH = 1.0 / 128;

  /** A sliver, such as the side of a cable, tolerates this share of its width. */
  private static final double OF_WIDTH = 1.0 / 8;

  /** But never less than this share of its length: what is thinner still is a seam. */
  private static final double OF_SEAM = 1.0 / 4096;

  /** A move is nothing to a triangle that tolerates this many times as much. */
  private static final double NOTHING = 16;

  /** Three for each vertex, relative to the origin. Finite, and never -0. */
  final float[] positions;

  private final Points points;
  private final int[] indices;
  private final double[] origin;

  Rounding(Points points, int[] indices, double[] origin) {
    this.points = points;
    this.indices = indices;
    this.origin = origin;
    positions = new float[3 * points.count()];
    BitSet unusable = new BitSet();
    Parallel.forBlocks(
        points.count(),
        BLOCK,
        (block, from, to) -> {
          for (int vertex = from; vertex < to; vertex++) {
            if (!store(vertex)) {
              mark(unusable, vertex);
            }
          }
        });
    if (!unusable.isEmpty()) {
      refuseIfUsed(unusable);
    }
  }

  /** Returns what rounding took from each coordinate, or nothing if no triangle is deformed. */
  float[] remainders(Survey survey) {
    BitSet moved = points.areFloats() ? new BitSet() : movedVertices(survey);
    if (moved.isEmpty() || areExcused(moved, null)) {
      return new float[0];
    }
    float[] remainders = new float[positions.length];
    for (int i = 0; i < remainders.length; i++) {
      double lost = remainder(i / 3, i % 3);
      // An unusable vertex is stored as zero, and no face has it.
      remainders[i] = Math.abs(lost) <= Math.ulp(positions[i]) ? (float) lost + 0f : 0;
    }
    // Exporters repeat a vertex for each of its normals, which hides its other triangles.
    int[] welded = Welder.weld(positions, remainders);
    return areExcused(moved, welded) ? new float[0] : remainders;
  }

  private BitSet movedVertices(Survey survey) {
    // No corner of a triangle with an area has moved further than this.
    double reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      reach = Math.max(reach, Math.abs(survey.min[axis] - origin[axis]));
      reach = Math.max(reach, Math.abs(survey.max[axis] - origin[axis]));
    }
    double largestMove = Math.ulp((float) reach) / 2.0;
    BitSet moved = new BitSet();
    Parallel.forBlocks(
        indices.length / 3,
        BLOCK,
        (block, from, to) -> {
          for (int triangle = from; triangle < to; triangle++) {
            if (survey.mayBeNarrowerThan(triangle, largestMove / OF_LENGTH)) {
              markMoved(triangle, moved);
            }
          }
        });
    return moved;
  }

  /** The array, if there is one, tells which vertices count as one. */
  private boolean areExcused(BitSet moved, int @Nullable [] welded) {
    // Threads only ever clear these.
    boolean[] accused = new boolean[points.count()];
    for (int vertex = moved.nextSetBit(0); vertex >= 0; vertex = moved.nextSetBit(vertex + 1)) {
      accused[welded == null ? vertex : welded[vertex]] = true;
    }
    Parallel.forBlocks(
        indices.length,
        BLOCK,
        (block, from, to) -> {
          for (int corner = from; corner < to; corner++) {
            int vertex = welded == null ? indices[corner] : welded[indices[corner]];
            if (accused[vertex] && NOTHING * move(vertex) <= tolerance(corner / 3)) {
              accused[vertex] = false;
            }
          }
        });
    return Arrays.equals(accused, new boolean[accused.length]);
  }

  private void markMoved(int triangle, BitSet moved) {
    double tolerance = tolerance(triangle);
    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      if (move(indices[corner]) > tolerance) {
        mark(moved, indices[corner]);
      }
    }
  }

  private double tolerance(int triangle) {
    double[] u = edge(3 * triangle, 3 * triangle + 1);
    double[] v = edge(3 * triangle, 3 * triangle + 2);
    double third = norm(u[0] - v[0], u[1] - v[1], u[2] - v[2]);
    double length = Math.max(third, Math.max(norm(u[0], u[1], u[2]), norm(v[0], v[1], v[2])));
    double twiceArea =
        norm(u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]);
    double width = length > 0 ? twiceArea / length : 0;
    return Math.min(OF_LENGTH * length, Math.max(OF_WIDTH * width, OF_SEAM * length));
  }

  private double[] edge(int from, int to) {
    double[] edge = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      edge[axis] = points.get(indices[to], axis) - points.get(indices[from], axis);
    }
    return edge;
  }

  private double move(int vertex) {
    double x = Math.abs(remainder(vertex, 0));
    return Math.max(x, Math.max(Math.abs(remainder(vertex, 1)), Math.abs(remainder(vertex, 2))));
  }

  private double remainder(int vertex, int axis) {
    return points.get(vertex, axis) - origin[axis] - positions[3 * vertex + axis];
  }

  private boolean store(int vertex) {
    for (int axis = 0; axis < 3; axis++) {
      float value = (float) (points.get(vertex, axis) - origin[axis]);
      if (Float.isNaN(value) || Math.abs(value) > FileLayout.MAX_COORDINATE) {
        return false;
      }
      positions[3 * vertex + axis] = value + 0f;
    }
    return true;
  }

  private void refuseIfUsed(BitSet unusable) {
    int distant = -1;
    for (int vertex : indices) {
      if (unusable.get(vertex)) {
        // This comes first, because such a vertex also spoils the choice of origin.
        for (int axis = 0; axis < 3; axis++) {
          if (!Double.isFinite(points.get(vertex, axis))) {
            throw GeometryException.atVertex(
                vertex, "is used by a face but is not 3 finite numbers");
          }
        }
        distant = distant < 0 ? vertex : distant;
      }
    }
    if (distant >= 0) {
      throw GeometryException.atVertex(
          distant, "is more than 1e18 from the mesh's origin, which is the limit");
    }
  }

  private static void mark(BitSet shared, int vertex) {
    synchronized (shared) {
      shared.set(vertex);
    }
  }

  private static double norm(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
