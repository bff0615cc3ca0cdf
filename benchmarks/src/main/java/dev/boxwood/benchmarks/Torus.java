package dev.boxwood.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * A closed, rippled torus of any size, for which the hit of some rays is known without tracing.
 *
 * @param rings how many rings of vertices lie along the tube
 * @param spokes how many vertices a ring has
 */
record Torus(int rings, int spokes) {
  private static final double RADIUS = 100;
  private static final double TUBE_RADIUS = 25;

  /** Returns a torus with about so many triangles, whose cells are nearly square. */
  static Torus of(double triangles) {
    int spokes = (int) Math.ceil(Math.sqrt(triangles / 8));
    return new Torus(4 * spokes, spokes);
  }

  int triangles() {
    return 2 * rings * spokes;
  }

  void write(Path obj) throws IOException {
    try (BufferedWriter out = Files.newBufferedWriter(obj)) {
      for (int vertex = 0; vertex < rings * spokes; vertex++) {
        double[] xyz = position(vertex);
        out.write("v " + xyz[0] + " " + xyz[1] + " " + xyz[2] + "\n");
      }
      for (int triangle = 0; triangle < triangles(); triangle++) {
        int[] corners = corners(triangle);
        out.write("f " + (corners[0] + 1) + " " + (corners[1] + 1) + " " + (corners[2] + 1) + "\n");
      }
    }
  }

  /**
   * Returns a CSV row: a ray from the tube's core that first hits a triangle's middle, at t = 1.
   */
  String rayTo(int triangle) {
    int ring = triangle / 2 / spokes;
    double along = 2 * Math.PI * (ring + 0.5) / rings;
    double[] ray = {RADIUS * Math.cos(along), RADIUS * Math.sin(along), 0, 0, 0, 0};
    for (int corner : corners(triangle)) {
      for (int axis = 0; axis < 3; axis++) {
        ray[3 + axis] += (position(corner)[axis] - ray[axis]) / 3;
      }
    }
    return Arrays.stream(ray).mapToObj(Double::toString).collect(Collectors.joining(","));
  }

  private int[] corners(int triangle) {
    int ring = triangle / 2 / spokes;
    int spoke = triangle / 2 % spokes;
    return triangle % 2 == 0
        ? new int[] {vertex(ring, spoke), vertex(ring + 1, spoke), vertex(ring + 1, spoke + 1)}
        : new int[] {vertex(ring, spoke), vertex(ring + 1, spoke + 1), vertex(ring, spoke + 1)};
  }

  private int vertex(int ring, int spoke) {
    return ring % rings * spokes + spoke % spokes;
  }

  private double[] position(int vertex) {
    int ring = vertex / spokes;
    double along = 2 * Math.PI * ring / rings;
    double around = 2 * Math.PI * (vertex % spokes) / spokes;
    double tube = TUBE_RADIUS + Math.sin(40 * along) * Math.sin(12 * around);
    double out = RADIUS + tube * Math.cos(around);
    return new double[] {
      rounded(out * Math.cos(along)),
      rounded(out * Math.sin(along)),
      rounded(tube * Math.sin(around))
    };
  }

  /** Keeps six decimals, as most exporters do. */
  private static double rounded(double value) {
    return Math.rint(value * 1e6) / 1e6;
  }
}
