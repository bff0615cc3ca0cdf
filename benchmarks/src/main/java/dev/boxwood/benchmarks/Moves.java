package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Shape;
import java.util.SplittableRandom;

/**
 * Paths for an upright capsule or a sphere, each near a surface that the shape can reach.
 *
 * @param half half the length of the axis
 * @param rows the start and the whole way of each
 */
@SuppressWarnings("ArrayRecordComponent")
record Moves(Kind kind, double radius, double half, double[] rows) {
  static final int COUNT = 16_384;

  enum Kind {
    /** Two radii in any direction, from within that of a surface. */
    SHORT,
    /** Two radii along the surface that it rests on. */
    SLIDING,
    /** From a start that is up to a radius deep in a surface, which asks for the way out. */
    SUNK,
    /** From the same starts as the short ones, as far as the mesh is wide. */
    LONG
  }

  static Moves of(Bvh bvh, Kind kind, double radius, double half) {
    Moves moves = new Moves(kind, radius, half, new double[6 * COUNT]);
    SplittableRandom random = new SplittableRandom(1);
    Bounds box = bvh.bounds();
    Query query = bvh.newQuery();
    Shape shape = moves.shape();
    Contact contact = new Contact();
    Ray ray = new Ray();
    double length = kind == Kind.LONG ? box.diagonal() : 2 * radius;
    double out = 2 * (radius + half);
    for (int at = 0; at < moves.rows.length; ) {
      double[] in = direction(random);
      ray.set(
          random.nextDouble(box.minX() - out, box.maxX() + out),
          random.nextDouble(box.minY() - out, box.maxY() + out),
          random.nextDouble(box.minZ() - out, box.maxZ() + out),
          in[0],
          in[1],
          in[2]);
      if (query.sweep(shape, ray, contact) && !contact.startsInContact()) {
        double back =
            switch (kind) {
              case SHORT, LONG -> Math.min(contact.t(), random.nextDouble(2 * radius));
              case SLIDING -> 0;
              case SUNK -> -random.nextDouble(radius);
            };
        double[] stop = {contact.stopX(), contact.stopY(), contact.stopZ()};
        double[] normal = {contact.normalX(), contact.normalY(), contact.normalZ()};
        double[] way = direction(random);
        double into =
            kind == Kind.SLIDING ? way[0] * normal[0] + way[1] * normal[1] + way[2] * normal[2] : 0;
        for (int axis = 0; axis < 3; axis++) {
          moves.rows[at + axis] = stop[axis] - back * in[axis];
          moves.rows[at + 3 + axis] =
              length * (way[axis] - into * normal[axis]) / Math.sqrt(1 - into * into);
        }
        at += 6;
      }
    }
    return moves;
  }

  private static double[] direction(SplittableRandom random) {
    double y = random.nextDouble(-1, 1);
    double turn = random.nextDouble(2 * Math.PI);
    double across = Math.sqrt(1 - y * y);
    return new double[] {across * Math.cos(turn), y, across * Math.sin(turn)};
  }

  Shape shape() {
    return new Shape().capsule(0, half, 0, radius);
  }

  Ray path(int index, Ray ray) {
    int at = 6 * index;
    return ray.set(rows[at], rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4], rows[at + 5])
        .interval(0, 1);
  }
}
