package dev.boxwood.benchmarks;

import dev.boxwood.builder.internal.compare.RaySets;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Times whole commands through the launcher, each in a new JVM, beside a JVM that does nothing. */
final class CommandBenchmark {
  private static final int RUNS = 5;
  private static final String[] COLUMNS = {"ox", "oy", "oz", "dx", "dy", "dz"};
  private static final List<String> COMMANDS =
      List.of(
          "info mesh.bvhpb",
          "trace mesh.bvhpb --rays thousand.csv",
          "trace mesh.bvhpb --rays million.csv -o hits.csv",
          "trace mesh.bvhpb --rays million.npy -o hits.npy",
          "build MESH -o sah.bvhpb --strategy sah",
          "render mesh.bvhpb -o picture.png --size 1920x1080");

  private final String launcher;
  private final String mesh;
  private final Path folder;

  private CommandBenchmark(String launcher, String mesh, Path folder) {
    this.launcher = launcher;
    this.mesh = Path.of(mesh).toAbsolutePath().toString();
    this.folder = folder;
  }

  /** Takes the launcher's absolute path, and an OBJ. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("boxwood-benchmark");
    try {
      new CommandBenchmark(arguments[0], arguments[1], folder).run();
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private void run() throws IOException, InterruptedException {
    millis(boxwood("build MESH -o mesh.bvhpb"));
    try (Bvh bvh = Bvh.open(folder.resolve("mesh.bvhpb"))) {
      Rays diffuse = RaySets.of(bvh, 512, false).diffuse();
      write("thousand.csv", diffuse.slice(0, 1000));
      write("million.csv", diffuse.slice(0, 1_000_000));
      write("million.npy", diffuse.slice(0, 1_000_000));
      RenderBenchmark.run(bvh);
    }
    List<String> empty = emptyProgram();
    for (String command : COMMANDS) {
      double[] ours = new double[RUNS];
      double[] theirs = new double[RUNS];
      for (int run = 0; run < RUNS; run++) {
        theirs[run] = millis(empty);
        ours[run] = millis(boxwood(command));
      }
      System.out.printf(
          "%s: %.0f ms, %.1fx an empty JVM (%.0f ms)%n",
          command, median(ours), median(ours) / median(theirs), median(theirs));
    }
  }

  private List<String> boxwood(String command) {
    Stream<String> words = Stream.of(command.split(" ", -1)).map(w -> w.equals("MESH") ? mesh : w);
    return Stream.concat(Stream.of(launcher), words).toList();
  }

  private List<String> emptyProgram() throws IOException {
    Path source = folder.resolve("Empty.java");
    Files.writeString(source, "class Empty { public static void main(String[] arguments) {} }");
    ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, source.toString());
    return List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "Empty");
  }

  private void write(String name, Rays rays) throws IOException {
    try (FileChannel file =
        FileChannel.open(
            folder.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      RowWriter out =
          name.endsWith(".npy")
              ? RowWriter.npy(file, COLUMNS)
              : RowWriter.csv(Channels.newOutputStream(file), COLUMNS);
      Ray ray = new Ray();
      for (int i = 0; i < rays.size(); i++) {
        rays.get(i, ray);
        out.real(ray.originX()).real(ray.originY()).real(ray.originZ());
        out.real(ray.directionX()).real(ray.directionY()).real(ray.directionZ());
      }
      out.finish();
    }
  }

  private double millis(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException(String.join(" ", command) + " failed");
    }
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
