package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.TestRays.point;

import dev.boxwood.tracer.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Slow geometry that shares no method with the runtime's. Triangles are nine coordinates each. */
final class Solids {
  private Solids() {}

  /** Returns the least of the distances to the three edges and, if it is above it, the plane. */
  static double distance(double[] corners, int triangle, Vec3 p) {
    Vec3 normal = normal(corners, triangle);
    double least = Double.POSITIVE_INFINITY;
    boolean above = true;
    for (int corner = 0; corner < 3; corner++) {
      Vec3 start = point(corners, 3 * triangle + corner);
      Vec3 edge = point(corners, 3 * triangle + (corner + 1) % 3).minus(start);
      Vec3 way = p.minus(start);
      double along = Math.clamp(way.dot(edge) / edge.dot(edge), 0, 1);
      least = Math.min(least, way.plus(edge, -along).length());
      above &= edge.cross(way).dot(normal) > 0;
    }
    return above ? Math.abs(p.minus(point(corners, 3 * triangle)).dot(normal)) : least;
  }

  /** Returns the unit normal on the side from which the corners run counter-clockwise. */
  static Vec3 normal(double[] corners, int triangle) {
    Vec3 a = point(corners, 3 * triangle);
    Vec3 b = point(corners, 3 * triangle + 1);
    return b.minus(a).cross(point(corners, 3 * triangle + 2).minus(a)).unit();
  }

  /** Returns how often a closed surface wraps a point, from the solid angles of its triangles. */
  static long winding(double[] corners, Vec3 p) {
    return Math.round(windingNumber(corners, p));
  }

  static double windingNumber(double[] corners, Vec3 p) {
    double angle = 0;
    for (int first = 0; first < corners.length / 3; first += 3) {
      Vec3 a = point(corners, first).minus(p).unit();
      Vec3 b = point(corners, first + 1).minus(p).unit();
      Vec3 c = point(corners, first + 2).minus(p).unit();
      angle += 2 * Math.atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
    }
    return angle / (4 * Math.PI);
  }

  /** Returns whether no axis separates a triangle from the solid of some corners and edges. */
  static boolean touches(double[] corners, int triangle, List<Vec3> solid, List<Vec3> solidEdges) {
    List<Vec3> own = new ArrayList<>();
    List<Vec3> edges = new ArrayList<>(solidEdges);
    for (int corner = 0; corner < 3; corner++) {
      own.add(point(corners, 3 * triangle + corner));
      edges.add(point(corners, 3 * triangle + (corner + 1) % 3).minus(own.getLast()));
    }
    for (Vec3 first : edges) {
      for (Vec3 second : edges) {
        Vec3 axis = first.cross(second);
        if (-reach(own, axis.times(-1)) > reach(solid, axis)) {
          return false;
        }
      }
    }
    return true;
  }

  private static double reach(List<Vec3> points, Vec3 axis) {
    double farthest = Double.NEGATIVE_INFINITY;
    for (Vec3 point : points) {
      farthest = Math.max(farthest, point.dot(axis));
    }
    return farthest;
  }
}
