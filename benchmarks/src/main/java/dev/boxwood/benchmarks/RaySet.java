package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.util.Set;

/** Rows of origin, direction and interval, in floats or in doubles. */
final class RaySet {
  /** The sets that floats would spoil. Only Boxwood traces them. */
  static final Set<String> IN_DOUBLES = Set.of("spawned", "near", "far");

  final Rays rays;

  private final float[] floats;
  private final double[] doubles;

  RaySet(Folder folder, String name) throws IOException {
    boolean exact = IN_DOUBLES.contains(name);
    floats = exact ? new float[0] : folder.floats(name);
    doubles = exact ? folder.doubles(name) : new double[0];
    rays = exact ? Rays.of(doubles, 8) : Rays.of(floats, 8);
  }

  /** Sets a ray straight from its numbers, as a caller of the single-ray API would. */
  Ray get(int index, Ray ray) {
    int at = 8 * index;
    return ray.set(
            value(at), value(at + 1), value(at + 2), value(at + 3), value(at + 4), value(at + 5))
        .interval(value(at + 6), value(at + 7));
  }

  private double value(int at) {
    return doubles.length == 0 ? floats[at] : doubles[at];
  }
}
