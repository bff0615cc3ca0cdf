package dev.boxwood.benchmarks;

import static dev.boxwood.benchmarks.Shapes.fit;

import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/**
 * A furnished flat of four rooms, in metres, as a game level has it: a few huge triangles in the
 * walls and floors, long thin ones in rails and legs, and many small ones in what stands about.
 */
final class Flat {
  private static final double WIDE = 14;
  private static final double DEEP = 10;
  private static final double HIGH = 2.7;
  private static final double WALL = 0.12;
  private static final double DOOR = 2.05;

  private final Shapes shapes = new Shapes();
  private final SplittableRandom random = new SplittableRandom(6);

  private Flat() {}

  /** Writes the flat, unless the file exists, and returns the path. */
  static Path write(Path obj) throws IOException {
    return Files.exists(obj) ? obj : Files.writeString(obj, new Flat().build());
  }

  private String build() {
    shapes.box(fit(WIDE / 2, -WALL, DEEP / 2, WIDE, WALL, DEEP));
    shapes.box(fit(WIDE / 2, HIGH, DEEP / 2, WIDE, WALL, DEEP));
    wall(at(0, 0, 0), WIDE);
    wall(at(0, DEEP, 0), WIDE);
    wall(at(0, 0, -90), DEEP);
    wall(at(WIDE, 0, -90), DEEP);
    wall(at(6, 0, -90), DEEP, 1.8, 3.1, 7.2, 8.2);
    wall(at(0, 5.4, 0), WIDE, 2.5, 3.5, 7.2, 9.6);
    room(0, 0, 6, 5.4);
    room(6, 0, 8, 5.4);
    room(0, 5.4, 6, 4.6);
    room(6, 5.4, 8, 4.6);
    return shapes.text();
  }

  private static Transform at(double x, double z, double degrees) {
    return Transform.IDENTITY
        .rotate(new double[] {0, 1, 0}, Math.toRadians(degrees))
        .translate(x, 0, z);
  }

  /** Adds a wall along x with skirting boards, given where each doorway starts and ends. */
  private void wall(Transform place, double length, double... doors) {
    double from = 0;
    for (int i = 0; i <= doors.length; i++) {
      double to = i < doors.length ? doors[i] : length;
      double middle = (from + to) / 2;
      if (i % 2 == 0) {
        shapes.box(fit(middle, 0, 0, to - from, HIGH, WALL), place);
        shapes.box(fit(middle, 0, 0, to - from, 0.09, WALL + 0.03), place);
      } else {
        shapes.box(fit(middle, DOOR, 0, to - from, HIGH - DOOR, WALL), place);
        shapes.box(fit(0.4, 0.01, 0, 0.8, DOOR - 0.02, 0.04), at(from, 0, 70), place);
      }
      from = to;
    }
  }

  private void room(double x, double z, double wide, double deep) {
    table(at(x + 0.4 * wide, z + 0.5 * deep, random.nextDouble(-25, 25)));
    sofa(at(x + wide - 0.9, z + 0.85 * deep - 0.6, random.nextDouble(-110, -80)));
    shelves(at(x + 0.25, z + 0.85 * deep, 90));
    shelves(at(x + wide - 1, z + 0.25, 0));
    plant(at(x + 0.7, z + 0.7, 0));
    plant(at(x + wide - 0.6, z + 1.2, 0));
    lamp(at(x + 0.4 * wide, z + 0.5 * deep, 0));
    blind(at(x + 0.7 * wide, z > 0 ? DEEP - 0.15 : 0.15, 0));
  }

  private void table(Transform place) {
    frame(place, 1.7, 0.72, 0.9);
    shapes.turned(48, 1.5, fit(0, 0.76, 0, 0.18, 0.3, 0.18), place);
    for (int seat = 0; seat < 6; seat++) {
      double x = (seat % 3 - 1) * 0.55;
      double side = seat < 3 ? -1 : 1;
      shapes.turned(24, 0.25, fit(x, 0.76, 0.28 * side, 0.2, 0.04, 0.2), place);
      double turn = 90 + 90 * side + random.nextDouble(-20, 20);
      chair(at(x, side * random.nextDouble(0.55, 0.8), turn).then(place));
    }
  }

  private void chair(Transform place) {
    frame(place, 0.42, 0.42, 0.42);
    shapes.cushion(24, 0.4, fit(0, 0.46, 0, 0.38, 0.05, 0.38), place);
    for (int rod = -2; rod <= 2; rod++) {
      shapes.tube(12, 1, fit(0.09 * rod, 0.46, -0.19, 0.02, 0.45, 0.02), place);
    }
    shapes.box(fit(0, 0.9, -0.19, 0.42, 0.06, 0.03), place);
  }

  /** Adds a board on four legs. */
  private void frame(Transform place, double wide, double high, double deep) {
    shapes.box(fit(0, high, 0, wide, 0.04, deep), place);
    for (int leg = 0; leg < 4; leg++) {
      double x = (leg < 2 ? -0.43 : 0.43) * wide;
      double z = (leg % 2 == 0 ? -0.43 : 0.43) * deep;
      shapes.tube(16, 1.4, fit(x, 0, z, 0.035, high, 0.035), place);
    }
  }

  private void sofa(Transform place) {
    shapes.box(fit(0, 0.05, 0, 2, 0.22, 0.85), place);
    for (int seat = -1; seat <= 1; seat++) {
      shapes.cushion(40, 0.35, fit(0.6 * seat, 0.27, 0.08, 0.6, 0.18, 0.7), place);
      shapes.cushion(40, 0.45, fit(0.6 * seat, 0.4, -0.32, 0.6, 0.5, 0.22), place);
    }
    shapes.cushion(32, 0.3, fit(-1, 0.1, 0, 0.2, 0.55, 0.85), place);
    shapes.cushion(32, 0.3, fit(1, 0.1, 0, 0.2, 0.55, 0.85), place);
  }

  private void shelves(Transform place) {
    shapes.box(fit(-0.6, 0, 0, 0.03, 2.1, 0.3), place);
    shapes.box(fit(0.6, 0, 0, 0.03, 2.1, 0.3), place);
    for (int shelf = 0; shelf < 6; shelf++) {
      double y = 0.08 + 0.36 * shelf;
      shapes.box(fit(0, y, 0, 1.17, 0.025, 0.3), place);
      double end = random.nextDouble(0.1, 0.5);
      for (double x = -0.55; x < end; x += 0.04) {
        double high = random.nextDouble(0.18, 0.3);
        shapes.box(fit(x, y + 0.025, 0, random.nextDouble(0.02, 0.04), high, 0.7 * high), place);
      }
    }
  }

  private void plant(Transform place) {
    shapes.turned(32, 0.4, fit(0, 0, 0, 0.4, 0.4, 0.4), place);
    for (int stem = 0; stem < 24; stem++) {
      double length = random.nextDouble(0.5, 1.2);
      Transform lean =
          Transform.IDENTITY
              .rotate(new double[] {1, 0, 0}, random.nextDouble(0.05, 0.4))
              .rotate(new double[] {0, 1, 0}, random.nextDouble(7))
              .translate(0, 0.3, 0);
      shapes.tube(6, 0.6, fit(0, 0, 0, 0.012, length, 0.012), lean, place);
      shapes.cushion(12, 1, fit(0, length, 0, 0.12, 0.25, 0.01), lean, place);
    }
  }

  private void lamp(Transform place) {
    shapes.tube(8, 1, fit(0, 2.2, 0, 0.01, HIGH - 2.2, 0.01), place);
    shapes.tube(64, 0.2, fit(0, 1.95, 0, 0.5, 0.25, 0.5), place);
    shapes.cushion(24, 1, fit(0, 1.98, 0, 0.09, 0.12, 0.09), place);
  }

  /** Adds a slatted blind over a radiator. */
  private void blind(Transform place) {
    for (int slat = 0; slat < 36; slat++) {
      Transform tilt =
          Transform.IDENTITY.rotate(new double[] {1, 0, 0}, 0.6).translate(0, 1 + 0.036 * slat, 0);
      shapes.box(fit(0, 0, 0, 1.3, 0.002, 0.04), tilt, place);
    }
    for (int rib = -10; rib <= 10; rib++) {
      shapes.tube(12, 1, fit(0.05 * rib, 0.15, 0, 0.03, 0.6, 0.09), place);
    }
  }
}
