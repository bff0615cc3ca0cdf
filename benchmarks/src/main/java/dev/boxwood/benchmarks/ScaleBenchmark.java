package dev.boxwood.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.io.file.PathUtils;

/**
 * Bakes generated meshes through the launcher, reports time and peak memory, and checks that each
 * file verifies and traces with a small heap. Needs GNU time.
 */
final class ScaleBenchmark {
  private static final int RAYS = 10_000;

  private final String launcher;
  private final Path folder;
  private final Torus torus;
  private final int[] targets;

  private ScaleBenchmark(String launcher, Path folder, Torus torus) {
    this.launcher = launcher;
    this.folder = folder;
    this.torus = torus;
    targets = new SplittableRandom(1).ints(RAYS, 0, torus.triangles()).toArray();
  }

  /** Takes the launcher's absolute path, and sizes in millions of triangles. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("boxwood-benchmark");
    try {
      for (int i = 1; i < arguments.length; i++) {
        Torus torus = Torus.of(1e6 * Double.parseDouble(arguments[i]));
        new ScaleBenchmark(arguments[0], folder, torus).run();
      }
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private void run() throws IOException, InterruptedException {
    torus.write(folder.resolve("mesh.obj"));
    try (BufferedWriter rays = Files.newBufferedWriter(folder.resolve("rays.csv"))) {
      for (int triangle : targets) {
        rays.append(torus.rayTo(triangle)).append('\n');
      }
    }
    for (String strategy : List.of("sah", "sbvh")) {
      Usage build = boxwood("", "build mesh.obj -o mesh.bvhpb --strategy " + strategy);
      boxwood("-Xmx64m", "verify mesh.bvhpb");
      boxwood("-Xmx64m", "trace mesh.bvhpb --rays rays.csv -o hits.csv");
      checkHits();
      System.out.printf(
          "%,d triangles, %s: %.1f s, %.0f ns and %.0f peak bytes a triangle, file of %,d bytes%n",
          torus.triangles(),
          strategy,
          build.seconds(),
          1e9 * build.seconds() / torus.triangles(),
          build.peakBytes() / torus.triangles(),
          Files.size(folder.resolve("mesh.bvhpb")));
      Files.delete(folder.resolve("mesh.bvhpb"));
    }
  }

  private void checkHits() throws IOException {
    List<String> rows = Files.readAllLines(folder.resolve("hits.csv"));
    for (int ray = 0; ray < RAYS; ray++) {
      String[] hit = rows.get(1 + ray).split(",", -1);
      if (Integer.parseInt(hit[2]) != targets[ray]
          || Math.abs(Double.parseDouble(hit[1]) - 1) > 1e-4) {
        throw new IOException("aimed at face " + targets[ray] + " but got " + rows.get(1 + ray));
      }
    }
  }

  private record Usage(double seconds, double peakBytes) {}

  private Usage boxwood(String jvmOptions, String arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("time", "-f", "%e %M", "-o", "usage", launcher));
    command.addAll(List.of(arguments.split(" ", -1)));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("BOXWOOD_OPTS", jvmOptions);
    builder.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
    if (builder.start().waitFor() != 0) {
      throw new IOException(arguments + " failed");
    }
    String[] usage = Files.readString(folder.resolve("usage")).split(" ", -1);
    return new Usage(Double.parseDouble(usage[0]), 1024 * Double.parseDouble(usage[1]));
  }
}
