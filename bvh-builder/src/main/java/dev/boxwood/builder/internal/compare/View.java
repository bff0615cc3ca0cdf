package dev.boxwood.builder.internal.compare;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A square pinhole camera that is upright. */
public final class View {
  private static final int TILE = 8;
  private static final double INSIDE_DEGREES = 70;
  private static final double OUTSIDE_DEGREES = 45;

  final double[] eye;
  private final double turn;
  private final double tilt;
  private final double halfWidth;

  private View(double[] eye, double turn, double tilt, boolean inside) {
    this.eye = eye;
    this.turn = turn;
    this.tilt = tilt;
    halfWidth = Math.tan(Math.toRadians(inside ? INSIDE_DEGREES : OUTSIDE_DEGREES) / 2);
  }

  static View toward(double[] eye, double[] target, boolean inside) {
    double x = eye[0] - target[0];
    double z = eye[2] - target[2];
    return new View(
        eye, Math.atan2(x, z), Math.atan2(eye[1] - target[1], Math.hypot(x, z)), inside);
  }

  /** Returns four views that look out from the middle of some bounds, or in from around them. */
  static List<View> allRound(Bounds bounds, boolean inside) {
    return allRound(bounds, inside, _ -> point(bounds, 0.5, 0.5, 0.5));
  }

  /** Gives each of the four views a middle of its own. */
  public static List<View> allRound(Bounds bounds, boolean inside, IntFunction<double[]> middles) {
    double tilt = inside ? 0.15 : 0.35;
    double distance = inside ? 0 : 0.9 * bounds.diagonal();
    return IntStream.range(0, 4)
        .mapToObj(
            quarter -> {
              double turn = 0.4 + quarter * Math.PI / 2;
              double[] centre = middles.apply(quarter);
              double[] eye = back(turn, tilt);
              Arrays.setAll(eye, axis -> centre[axis] + distance * eye[axis]);
              return new View(eye, turn, tilt, inside);
            })
        .toList();
  }

  /** Returns the point at these shares of the bounds' sides. */
  public static double[] point(Bounds bounds, double x, double y, double z) {
    return new double[] {
      bounds.minX() + x * (bounds.maxX() - bounds.minX()),
      bounds.minY() + y * (bounds.maxY() - bounds.minY()),
      bounds.minZ() + z * (bounds.maxZ() - bounds.minZ())
    };
  }

  /** Returns a ray for each pixel of each view, in tiles of 8 x 8. */
  public static Rays rays(List<View> views, int side) {
    Rays rays = Rays.allocate(views.size() * side * side);
    for (int i = 0; i < views.size(); i++) {
      views.get(i).fill(rays.slice(i * side * side, side * side), side);
    }
    return rays;
  }

  private void fill(Rays rays, int side) {
    double[] right = {Math.cos(turn), 0, -Math.sin(turn)};
    double[] back = back(turn, tilt);
    double[] up = back(turn, tilt + Math.PI / 2);
    Ray ray = new Ray();
    for (int i = 0; i < side * side; i++) {
      int tile = i / (TILE * TILE);
      int column = tile % (side / TILE) * TILE + i % TILE;
      int row = tile / (side / TILE) * TILE + i / TILE % TILE;
      double x = ((2 * column + 1.0) / side - 1) * halfWidth;
      double y = (1 - (2 * row + 1.0) / side) * halfWidth;
      double dx = x * right[0] + y * up[0] - back[0];
      double dz = x * right[2] + y * up[2] - back[2];
      rays.set(i, ray.set(eye[0], eye[1], eye[2], dx, y * up[1] - back[1], dz));
    }
  }

  private static double[] back(double turn, double tilt) {
    return new double[] {
      Math.sin(turn) * Math.cos(tilt), Math.sin(tilt), Math.cos(turn) * Math.cos(tilt)
    };
  }
}
