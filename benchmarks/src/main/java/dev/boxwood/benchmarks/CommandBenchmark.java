package dev.boxwood.benchmarks;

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
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.apache.commons.io.file.PathUtils;

/** Times whole commands through the launcher, each in a new JVM, beside a JVM that does nothing. */
final class CommandBenchmark {
  private static final int RUNS = 5;
  private static final String[] COLUMNS = {"ox", "oy", "oz", "dx", "dy", "dz"};

  /** A first word that sets a property goes to the JVM. */
  private static final List<String> COMMANDS =
      List.of(
          "info mesh.bvhpb",
          "trace mesh.bvhpb --rays thousand.csv",
          "trace mesh.bvhpb --rays million.csv -o hits.csv",
          "trace mesh.bvhpb --rays million.npy -o hits.npy",
          "trace mesh.bvhpb --rays four-million.npy -o hits.npy",
          "-Dboxwood.kernel=scalar trace mesh.bvhpb --rays four-million.npy -o hits.npy",
          "build MESH -o default.bvhpb",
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
      Rays diffuse = Survey.of(bvh, 1000, false).diffuse();
      write("four-million.npy", diffuse);
      write("thousand.csv", diffuse.slice(0, 1000));
      write("million.csv", diffuse.slice(0, 1_000_000));
      write("million.npy", diffuse.slice(0, 1_000_000));
      Bvh.warmUp();
      RenderBenchmark.run(bvh);
    }
    ProcessBuilder empty = emptyProgram();
    for (String command : COMMANDS) {
      List<Double> ours = new ArrayList<>();
      List<Double> theirs = new ArrayList<>();
      for (int run = 0; run < RUNS; run++) {
        theirs.add(millis(empty));
        ours.add(millis(boxwood(command)));
      }
      System.out.printf(
          "%s: %.0f ms, %.1fx an empty JVM (%.0f ms)%n",
          command, Medians.of(ours), Medians.of(ours) / Medians.of(theirs), Medians.of(theirs));
    }
  }

  private ProcessBuilder boxwood(String command) {
    ProcessBuilder builder = new ProcessBuilder(launcher);
    for (String word : command.split(" ", -1)) {
      if (word.startsWith("-D")) {
        builder.environment().merge("BOXWOOD_OPTS", word, (given, _) -> given + " " + word);
      } else {
        builder.command().add(word.equals("MESH") ? mesh : word);
      }
    }
    return builder;
  }

  private ProcessBuilder emptyProgram() throws IOException {
    Path source = folder.resolve("Empty.java");
    Files.writeString(source, "class Empty { public static void main(String[] arguments) {} }");
    ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, source.toString());
    return new ProcessBuilder(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "Empty");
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

  private double millis(ProcessBuilder builder) throws IOException, InterruptedException {
    builder.directory(folder.toFile());
    builder.redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT);
    long start = System.nanoTime();
    if (builder.start().waitFor() != 0) {
      throw new IOException(String.join(" ", builder.command()) + " failed");
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
