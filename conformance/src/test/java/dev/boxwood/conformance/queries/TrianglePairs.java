package dev.boxwood.conformance.queries;

import dev.boxwood.tracer.Vec3;

/** The distance between two triangles, feature by feature, with none of the runtime's code. */
final class TrianglePairs {
  private TrianglePairs() {}

  static double distance(double[] first, int triangle, double[] second, int other) {
    Vec3 origin = TestRays.point(first, 3 * triangle);
    Vec3[] p = new Vec3[3];
    Vec3[] q = new Vec3[3];
    for (int corner = 0; corner < 3; corner++) {
      p[corner] = TestRays.point(first, 3 * triangle + corner).minus(origin);
      q[corner] = TestRays.point(second, 3 * other + corner).minus(origin);
    }
    return Math.min(fromEdges(p, q), fromEdges(q, p));
  }

  private static double fromEdges(Vec3[] own, Vec3[] other) {
    Vec3 normal = other[1].minus(other[0]).cross(other[2].minus(other[0]));
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < 3; i++) {
      Vec3 from = own[i];
      Vec3 to = own[(i + 1) % 3];
      double start = normal.dot(from.minus(other[0]));
      double end = normal.dot(to.minus(other[0]));
      if (start * end < 0
          && isOver(from.plus(to.minus(from), start / (start - end)), other, normal)) {
        return 0;
      }
      least =
          isOver(from, other, normal) ? Math.min(least, Math.abs(start) / normal.length()) : least;
      for (int k = 0; k < 3; k++) {
        least = Math.min(least, toEdge(from, other[k], other[(k + 1) % 3]));
        least = Math.min(least, betweenEdges(from, to, other[k], other[(k + 1) % 3]));
      }
    }
    return least;
  }

  private static boolean isOver(Vec3 point, Vec3[] corners, Vec3 normal) {
    for (int k = 0; k < 3; k++) {
      if (corners[(k + 1) % 3].minus(corners[k]).cross(point.minus(corners[k])).dot(normal) < 0) {
        return false;
      }
    }
    return true;
  }

  private static double toEdge(Vec3 point, Vec3 from, Vec3 to) {
    Vec3 edge = to.minus(from);
    double part = Math.clamp(point.minus(from).dot(edge) / edge.dot(edge), 0, 1);
    return from.plus(edge, part).minus(point).length();
  }

  /** Takes the point of the first edge that is nearest to the second's line. */
  private static double betweenEdges(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    Vec3 across = b.minus(a).cross(d.minus(c));
    double part = c.minus(a).cross(d.minus(c)).dot(across) / across.dot(across);
    return part > 0 && part < 1 ? toEdge(a.plus(b.minus(a), part), c, d) : Double.POSITIVE_INFINITY;
  }
}
