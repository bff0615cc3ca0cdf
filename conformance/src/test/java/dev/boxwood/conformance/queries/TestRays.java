package dev.boxwood.conformance.queries;

import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.tracer.Vec3;
import java.util.SplittableRandom;

/** Generated rays that go nearly the same way, in runs of 64. */
final class TestRays {
  static final int RUN = 64;

  enum Kind {
    /** From one point through a tile of pixels. */
    CAMERA,
    /** From one point, so far away that floats cannot place it. */
    TELESCOPE,
    /** A camera that looks along an axis, so that its rays differ in sign and hold zeros. */
    FAN,
    /** From points near a surface to one point. */
    POINT_LIGHT,
    /** From points near a surface to points near each other. */
    AREA_LIGHT,
    /** In one direction. */
    PARALLEL,
    /** Along one axis, on the planes that a corner lies in. */
    ALONG_AXIS
  }

  private TestRays() {}

  /**
   * Returns runs that are each centred on a corner or an edge, and from a few roundings to the
   * whole mesh wide. In every third run some rays are odd ones out.
   */
  static Rays coherent(Kind kind, double[] corners, long seed, int runs) {
    SplittableRandom random = new SplittableRandom(seed);
    Rays rays = Rays.allocate(runs * RUN);
    for (int run = 0; run < runs; run++) {
      int first = 3 * random.nextInt(corners.length / 9);
      Vec3 corner = point(corners, first);
      Vec3 edge = point(corners, first + 1).minus(corner);
      Vec3 target = corner.plus(edge.times(random.nextBoolean() ? 0 : random.nextDouble()));
      double size = point(corners, random.nextInt(corners.length / 3)).minus(corner).length();
      size += edge.length();
      double pitch = size * Math.pow(random.nextInt(4) == 0 ? 1e-9 : 0.02, random.nextDouble()) / 8;
      int axis = random.nextInt(3);
      boolean onAxis = kind == Kind.FAN || kind == Kind.ALONG_AXIS;
      Vec3 back = onAxis ? unit(axis).times(random.nextBoolean() ? 1 : -1) : direction(random);
      back =
          back.times(
              size * Math.pow(kind == Kind.TELESCOPE ? 1e12 : 8, random.nextDouble(-0.3, 1)));
      Vec3 right = (onAxis ? unit((axis + 1) % 3) : direction(random)).times(pitch);
      Vec3 up = onAxis ? unit((axis + 2) % 3).times(pitch) : edge.times(pitch / size);
      double length = random.nextBoolean() ? 1 : Math.pow(1e6, random.nextDouble(-1, 1));
      for (int i = 0; i < RUN; i++) {
        Vec3 pixel = target.plus(right.times(i % 8 - 3)).plus(up.times((i >> 3) - 3));
        Vec3 eye = target.plus(back);
        Ray ray =
            switch (kind) {
              case CAMERA, TELESCOPE, FAN -> ray(eye, pixel.minus(eye).times(length));
              case POINT_LIGHT -> ray(pixel, eye.minus(pixel)).interval(0, 1);
              case AREA_LIGHT ->
                  ray(pixel, eye.plus(direction(random).times(pitch)).minus(pixel))
                      .interval(1e-4, 1);
              case PARALLEL, ALONG_AXIS -> ray(pixel.plus(back), back.times(-length));
            };
        if (run % 3 == 2 && random.nextInt(8) == 0) {
          spoil(ray, random);
        }
        rays.set(run * RUN + i, ray);
      }
    }
    return rays;
  }

  private static void spoil(Ray ray, SplittableRandom random) {
    double[] row = new double[8];
    Rays view = Rays.of(row, 8);
    view.set(0, ray);
    int axis = random.nextInt(3);
    switch (random.nextInt(10)) {
      case 0 -> row[random.nextInt(8)] = Double.NaN;
      case 1 -> row[random.nextInt(6)] = Double.NEGATIVE_INFINITY;
      case 2 -> row[3] = row[4] = row[5] = 0;
      case 3 -> row[3 + axis] = -row[3 + axis];
      case 4 -> row[3 + axis] = random.nextBoolean() ? 0.0 : -0.0;
      case 5 -> row[3 + axis] = row[3 + (axis + 1) % 3] = 0;
      case 6 -> row[6] = random.nextDouble(-0.5, 1.5);
      case 7 -> row[7] = random.nextDouble(-0.5, 1.5);
      case 8 -> row[axis] = row[(axis + 1) % 3];
      default -> {
        double factor = Math.pow(1e30, random.nextDouble(-1, 1));
        for (int column = 3; column < 6; column++) {
          row[column] *= factor;
        }
      }
    }
    view.get(0, ray);
  }

  static Rays inFloats(Rays source, int columns) {
    Rays floats = Rays.of(new float[columns * source.size()], columns);
    Ray ray = new Ray();
    for (int i = 0; i < source.size(); i++) {
      source.get(i, ray);
      floats.set(i, columns == 8 ? ray : ray.interval(0, Double.POSITIVE_INFINITY));
    }
    return floats;
  }

  static Ray ray(Vec3 origin, Vec3 direction) {
    return new Ray()
        .set(origin.x(), origin.y(), origin.z(), direction.x(), direction.y(), direction.z());
  }

  static Vec3 origin(Ray ray) {
    return new Vec3(ray.originX(), ray.originY(), ray.originZ());
  }

  static Vec3 direction(Ray ray) {
    return new Vec3(ray.directionX(), ray.directionY(), ray.directionZ());
  }

  static Vec3 direction(SplittableRandom random) {
    Vec3 any = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    return any.times(1 / any.length());
  }

  /** Returns one of a list of x, y, z. */
  static Vec3 point(double[] points, int index) {
    return new Vec3(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
  }

  private static Vec3 unit(int axis) {
    return new Vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
  }
}
