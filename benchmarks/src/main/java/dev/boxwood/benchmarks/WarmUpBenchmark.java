package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/** Runs each {@link ColdStart} in new JVMs, by turns with no flags and with the two flags. */
final class WarmUpBenchmark {
  private static final int RUNS = 3;
  private static final List<String> PROGRAMS =
      List.of("batches", "single rays", "ticks", "ticks after warmUp");

  private WarmUpBenchmark() {}

  /** Takes an OBJ. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Folder folder = new Folder(Files.createTempDirectory("boxwood-benchmark"));
    try {
      Preparation preparation = new Preparation(Path.of(arguments[0]), false, folder);
      try (Bvh bvh = Bvh.open(folder.baked("default"))) {
        preparation.addSet("shuffled", bvh);
      }
      // This JVM must not be compiling beside those that are timed.
      Bvh.warmUp();
      System.out.printf("%-52s %10s %10s%n", "Median of " + RUNS, "no flags", "two flags");
      for (String program : PROGRAMS) {
        compare(program, folder);
      }
    } finally {
      PathUtils.deleteDirectory(folder.path());
    }
  }

  private static void compare(String program, Folder folder)
      throws IOException, InterruptedException {
    Map<String, List<Double>> plain = new LinkedHashMap<>();
    Map<String, List<Double>> flagged = new LinkedHashMap<>();
    for (int run = 0; run < RUNS; run++) {
      run(Peer.NO_FLAGS, program, folder, plain);
      run(Peer.BOXWOOD, program, folder, flagged);
    }
    plain.forEach(
        (name, figures) ->
            System.out.printf(
                "%-52s %10.1f %10.1f%n",
                program + ": " + name,
                Medians.of(figures),
                Medians.of(flagged.getOrDefault(name, List.of()))));
  }

  private static void run(Peer peer, String program, Folder folder, Map<String, List<Double>> all)
      throws IOException, InterruptedException {
    List<String> command = peer.java(System.getProperty("java.class.path"), ColdStart.class);
    command.addAll(List.of(folder.path().toString(), program));
    Path errors = folder.path().resolve("errors.txt");
    Process process =
        new ProcessBuilder(command).redirectError(Redirect.to(errors.toFile())).start();
    for (String line : process.inputReader().readAllLines()) {
      String[] parts = line.split("\t", 2);
      all.computeIfAbsent(parts[0], _ -> new ArrayList<>()).add(Double.parseDouble(parts[1]));
    }
    if (process.waitFor() != 0) {
      throw new IOException(program + " failed: " + Files.readString(errors));
    }
  }
}
