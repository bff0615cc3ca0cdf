package dev.boxwood.conformance.queries;

import static dev.boxwood.conformance.queries.TestRays.point;

import dev.boxwood.tracer.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Capsules against triangles, in closed form and by no method of the runtime's. A capsule meets a
 * triangle where a ball meets the prism that the triangle leaves when drawn along the axis.
 */
final class SweptSolids {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private SweptSolids() {}

  /** Returns the distance to a segment that reaches a half to each side of a centre. */
  static double distance(double[] corners, int triangle, Vec3 centre, Vec3 half) {
    Vec3[] own = corners(corners, triangle, centre);
    Vec3 normal = normal(own);
    double along = own[0].dot(normal) / half.dot(normal);
    if (Math.abs(along) <= 1 && isOver(own, half.times(along))) {
      return 0;
    }
    double least = NEVER;
    for (Vec3[] face : prism(own, half)) {
      if (isOver(face, Vec3.ZERO)) {
        least = Math.min(least, Math.abs(face[0].dot(normal(face))));
      }
      for (int i = 0; i < face.length; i++) {
        Vec3 edge = face[(i + 1) % face.length].minus(face[i]);
        double part = Math.clamp(-face[i].dot(edge) / edge.dot(edge), 0, 1);
        least = Math.min(least, face[i].plus(edge, part).length());
      }
    }
    return least;
  }

  /** Returns how far a capsule that starts clear moves along a unit way until it touches. */
  static double travel(
      double[] corners, int triangle, Vec3 centre, Vec3 half, double radius, Vec3 way) {
    double first = NEVER;
    for (Vec3[] face : prism(corners(corners, triangle, centre), half)) {
      Vec3 normal = normal(face);
      double height = face[0].dot(normal);
      double toPlane = (height - Math.copySign(radius, height)) / way.dot(normal);
      if (Math.abs(height) > radius && toPlane >= 0 && isOver(face, way.times(toPlane))) {
        first = Math.min(first, toPlane);
      }
      for (int i = 0; i < face.length; i++) {
        Vec3 edge = face[(i + 1) % face.length].minus(face[i]);
        Vec3 unit = edge.times(1 / edge.length());
        double toEdge = toBall(across(face[i], unit), across(way, unit), radius);
        double along = way.times(toEdge).minus(face[i]).dot(unit);
        first = Math.min(first, toBall(face[i], way, radius));
        first = along >= 0 && along <= edge.length() ? Math.min(first, toEdge) : first;
      }
    }
    return first;
  }

  private static double toBall(Vec3 centre, Vec3 way, double radius) {
    double passes = centre.dot(way) / way.dot(way);
    Vec3 off = centre.plus(way, -passes);
    double t = passes - Math.sqrt((radius * radius - off.dot(off)) / way.dot(way));
    return t >= 0 ? t : NEVER;
  }

  private static Vec3 across(Vec3 vector, Vec3 unit) {
    return vector.plus(unit, -vector.dot(unit));
  }

  private static Vec3[] corners(double[] corners, int triangle, Vec3 from) {
    Vec3[] own = new Vec3[3];
    for (int i = 0; i < 3; i++) {
      own[i] = point(corners, 3 * triangle + i).minus(from);
    }
    return own;
  }

  private static List<Vec3[]> prism(Vec3[] own, Vec3 half) {
    List<Vec3[]> faces = new ArrayList<>();
    faces.add(new Vec3[] {own[0].plus(half), own[1].plus(half), own[2].plus(half)});
    if (half.length() > 0) {
      faces.add(new Vec3[] {own[0].minus(half), own[1].minus(half), own[2].minus(half)});
      for (int i = 0; i < 3; i++) {
        Vec3 next = own[(i + 1) % 3];
        faces.add(
            new Vec3[] {own[i].minus(half), next.minus(half), next.plus(half), own[i].plus(half)});
      }
    }
    return faces;
  }

  /** It is NaN for a face with no area, which nothing is then over. */
  private static Vec3 normal(Vec3[] face) {
    Vec3 normal = face[1].minus(face[0]).cross(face[2].minus(face[1]));
    return normal.times(1 / normal.length());
  }

  private static boolean isOver(Vec3[] face, Vec3 point) {
    Vec3 normal = normal(face);
    boolean over = true;
    for (int i = 0; i < face.length; i++) {
      Vec3 edge = face[(i + 1) % face.length].minus(face[i]);
      over &= edge.cross(point.minus(face[i])).dot(normal) > 0;
    }
    return over;
  }
}
