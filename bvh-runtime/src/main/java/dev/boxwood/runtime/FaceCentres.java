package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.surface.PlacedTriangle;

/** Finds the centres of a mesh's faces, on their own triangles. Threads may share it. */
final class FaceCentres {
  /** Reads a triangle as {@link Bvh#triangle} does. */
  interface Triangles {
    boolean read(int triangle, Hit hit);
  }

  /** A centre on the edge between two triangles may round to this far outside both. */
  private static final double EDGE = 0x1p-20;

  final int faces;
  private final BakedMesh mesh;
  private final int triangles;
  private final Triangles source;

  FaceCentres(Bvh bvh, Triangles source) {
    this.source = source;
    mesh = bvh.mesh;
    mesh.gate.checkOpen();
    faces = mesh.header.getMesh().getFaces();
    triangles = mesh.header.getMesh().getTriangles();
  }

  /** Makes a hit of a face's centre. Returns false if the face has no area. */
  boolean find(int face, Hit hit) {
    int first = firstTriangle(face);
    int end = firstTriangle(face + 1);
    if (end - first == 1) {
      return source.read(first, hit);
    }
    // Counted from a point of the face, so that it keeps its digits far from zero.
    double[] base = new double[3];
    double[] centre = new double[3];
    double[] normal = new double[3];
    double whole = 0;
    double most = -1;
    int largest = -1;
    for (int triangle = first; triangle < end; triangle++) {
      if (source.read(triangle, hit)) {
        PlacedTriangle placed = hit.placed();
        double area = Math.abs(volume(edge(placed, 1), edge(placed, 2), Footing.normal(placed)));
        for (int axis = 0; axis < 3; axis++) {
          base[axis] = largest < 0 ? placed.point(axis) : base[axis];
          centre[axis] += area * (placed.point(axis) - base[axis]);
          normal[axis] += area * placed.normal(axis);
        }
        whole += area;
        largest = area > most ? triangle : largest;
        most = Math.max(most, area);
      }
    }
    for (int triangle = first; triangle < end; triangle++) {
      if (source.read(triangle, hit)) {
        double[] way = new double[3];
        for (int axis = 0; axis < 3; axis++) {
          way[axis] = base[axis] - hit.placed().corner(0, axis) + centre[axis] / whole;
        }
        if (moveAlong(normal, way, hit)) {
          return true;
        }
      }
    }
    return largest >= 0 && source.read(largest, hit);
  }

  /** Moves a hit to where a line crosses its triangle, if it does. The way is from corner 0. */
  private static boolean moveAlong(double[] line, double[] way, Hit hit) {
    double[] first = edge(hit.placed(), 1);
    double[] second = edge(hit.placed(), 2);
    double whole = volume(first, second, line);
    double u = volume(way, second, line) / whole;
    double v = volume(first, way, line) / whole;
    boolean crosses = u >= -EDGE && v >= -EDGE && u + v <= 1 + EDGE;
    if (crosses) {
      u = Math.clamp(u, 0, 1);
      hit.at(u, Math.clamp(v, 0, 1 - u), hit);
    }
    return crosses;
  }

  /** Triangles are numbered in the order of their faces. */
  private int firstTriangle(int face) {
    int low = 0;
    for (int high = triangles; low < high; ) {
      int middle = (low + high) >>> 1;
      if (mesh.face(middle) < face) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static double[] edge(PlacedTriangle triangle, int corner) {
    double[] edge = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      edge[axis] = triangle.corner(corner, axis) - triangle.corner(0, axis);
    }
    return edge;
  }

  private static double volume(double[] a, double[] b, double[] c) {
    return (a[1] * b[2] - a[2] * b[1]) * c[0]
        + (a[2] * b[0] - a[0] * b[2]) * c[1]
        + (a[0] * b[1] - a[1] * b[0]) * c[2];
  }
}
