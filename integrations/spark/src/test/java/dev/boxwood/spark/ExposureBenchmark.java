package dev.boxwood.spark;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.spark.sample.SunStudy;
import dev.boxwood.spark.sample.SunStudyInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Times the sample job, from Parquet to Parquet, beside {@code boxwood exposure} on .npy files.
 * Each run is a new process on all cores. A run on a single point gives the time of starting up.
 */
final class ExposureBenchmark {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final String launcher;
  private final Path folder;
  private final Path file;

  private ExposureBenchmark(String launcher, Path folder) {
    this.launcher = launcher;
    this.folder = folder;
    file = folder.resolve("mesh.bvhpb");
  }

  /** Takes the launcher, a mesh, the points along a side, the suns, and the number of rounds. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("boxwood-benchmark");
    try {
      new ExposureBenchmark(args[0], folder)
          .run(
              args[1], Long.parseLong(args[2]), Long.parseLong(args[3]), Integer.parseInt(args[4]));
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private void run(String mesh, long side, long suns, int rounds)
      throws IOException, InterruptedException {
    seconds(new ProcessBuilder(launcher, "build", mesh, "-o", file.toString()));
    Path tiny = input("tiny", 1, suns);
    Path large = input("large", side, suns);
    // The launcher's first run makes its cache.
    command(tiny);
    double raysPerCore = (double) side * side * suns / CORES / 1e6;
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      double commandStart = command(tiny);
      double command = command(large) - commandStart;
      double sparkStart = spark(tiny);
      double spark = spark(large) - sparkStart;
      ratios.add(command / spark);
      System.out.printf(
          "Mrays/s for each of %d cores, and start-up: command %.1f, %.1f s; Spark %.1f, %.1f s%n",
          CORES, raysPerCore / command, commandStart, raysPerCore / spark, sparkStart);
    }
    ratios.sort(Comparator.naturalOrder());
    double median = (ratios.get(rounds / 2) + ratios.get((rounds - 1) / 2)) / 2;
    System.out.printf("%d x %d rays, Spark / command: %.2f%n", side * side, suns, median);
  }

  private Path input(String name, long side, long suns) throws IOException {
    Path tables = folder.resolve(name);
    // The sample takes over the open session, and ends it.
    session();
    SunStudyInput.main(new String[] {"" + file, "" + side, "" + suns, "" + tables});
    try (SparkSession spark = session()) {
      toNpy(spark, tables.resolve("points"), "x", "y", "z");
      toNpy(spark, tables.resolve("suns"), "dx", "dy", "dz", "weight");
    }
    return tables;
  }

  private static SparkSession session() {
    return Loopback.session("local[*]").getOrCreate();
  }

  private static void toNpy(SparkSession spark, Path table, String... columns) throws IOException {
    try (FileChannel npy = FileChannel.open(Path.of(table + ".npy"), CREATE, WRITE)) {
      RowWriter out = RowWriter.npy(npy, columns);
      Iterator<Row> rows = spark.read().parquet("" + table).selectExpr(columns).toLocalIterator();
      while (rows.hasNext()) {
        Row row = rows.next();
        for (int i = 0; i < columns.length; i++) {
          out.real(row.getDouble(i));
        }
      }
      out.finish();
    }
  }

  private double command(Path tables) throws IOException, InterruptedException {
    ProcessBuilder process = new ProcessBuilder(launcher, "exposure", "" + file);
    process.command().addAll(List.of("--points=points.npy", "--directions=suns.npy", "-o=out.npy"));
    return seconds(process.directory(tables.toFile()));
  }

  private double spark(Path tables) throws IOException, InterruptedException {
    ProcessBuilder job = Loopback.submit("local[*]", SunStudy.class, file, "points", "suns", "out");
    double seconds = seconds(job.directory(tables.toFile()));
    PathUtils.deleteDirectory(tables.resolve("out"));
    return seconds;
  }

  private double seconds(ProcessBuilder process) throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    long start = System.nanoTime();
    if (process.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new IOException(process.command() + " failed: " + Files.readString(log));
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
