package dev.boxwood.benchmarks;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Single sweeps beside closest points from the same starts, and beside Jolt's casts. */
public final class SweepBenchmark {
  /** As parts of the diagonal: a bullet, a player in a large level, and one in a room. */
  private static final double[] RADII = {0.001, 0.005, 0.025};

  /** Two answers agree if they stop within this part of the radius. */
  private static final double SAME = 0.02;

  private SweepBenchmark() {}

  /** Takes some meshes. */
  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      System.err.println("usage: benchmarks/sweeps MESH...");
      System.exit(2);
    }
    JoltCaster.load();
    Bvh.warmUp();
    System.out.println(
        "| Mesh | Moves | Radius | Hits | Sphere | Over closest point | Capsule over sphere"
            + " | Jolt over ours: sphere | Capsule | Same stop |\n"
            + "|---".repeat(10)
            + "|");
    for (String name : args) {
      Path file = Path.of(name);
      Mesh mesh = Mesh.read(file);
      try (Bvh bvh = Bvh.open(Baker.bake(mesh, BuildOptions.defaults()))) {
        JoltCaster jolt = new JoltCaster(mesh, bvh.bounds().diagonal());
        for (double radius : RADII) {
          row(file, bvh, jolt, Moves.Kind.SHORT, radius);
        }
        row(file, bvh, jolt, Moves.Kind.SLIDING, RADII[1]);
        row(file, bvh, jolt, Moves.Kind.SUNK, RADII[1]);
        row(file, bvh, jolt, Moves.Kind.LONG, RADII[1]);
      }
    }
  }

  private static void row(Path file, Bvh bvh, JoltCaster jolt, Moves.Kind kind, double share) {
    double radius = share * bvh.bounds().diagonal();
    Moves spheres = Moves.of(bvh, kind, radius, 0);
    Moves capsules = Moves.of(bvh, kind, radius, 2 * radius);
    Query query = bvh.newQuery();
    double[][] answers = new double[4][Moves.COUNT];
    double[] ours =
        Stopwatch.medians(
            () -> closestPoints(query, spheres),
            () -> sweep(query, spheres, answers[0]),
            () -> sweep(query, capsules, answers[1]));
    double joltSphere = best(jolt, spheres, answers[2]);
    double joltCapsule = best(jolt, capsules, answers[3]);
    double tolerance = SAME * (kind == Moves.Kind.LONG ? share : 0.5);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.1f%% | %.0f%% | %.0f ns | %.2f | %.2f | %.2f | %.2f | %.1f%% |%n",
        file.getFileName(),
        kind.name().toLowerCase(Locale.ROOT),
        100 * share,
        100.0
            * IntStream.range(0, Moves.COUNT).filter(i -> answers[0][i] <= 1).count()
            / Moves.COUNT,
        ours[1] / Moves.COUNT,
        ours[1] / ours[0],
        ours[2] / ours[1],
        joltSphere / ours[1],
        joltCapsule / ours[2],
        50.0
            * (same(answers[0], answers[2], tolerance) + same(answers[1], answers[3], tolerance))
            / Moves.COUNT);
  }

  private static void closestPoints(Query query, Moves moves) {
    Hit hit = new Hit();
    double[] rows = moves.rows();
    for (int at = 0; at < rows.length; at += 6) {
      query.closestPoint(rows[at], rows[at + 1], rows[at + 2], hit);
    }
  }

  private static void sweep(Query query, Moves moves, double[] answers) {
    Shape shape = moves.shape();
    Contact contact = new Contact();
    Ray ray = new Ray();
    for (int i = 0; i < Moves.COUNT; i++) {
      query.sweep(shape, moves.path(i, ray), contact);
      answers[i] = contact.t();
    }
  }

  private static long best(JoltCaster jolt, Moves moves, double[] answers) {
    return LongStream.generate(() -> jolt.cast(moves, answers)).limit(3).min().orElseThrow();
  }

  private static long same(double[] ours, double[] theirs, double tolerance) {
    return IntStream.range(0, ours.length)
        .filter(i -> Math.abs(Math.min(1, ours[i]) - Math.min(1, theirs[i])) <= tolerance)
        .count();
  }
}
