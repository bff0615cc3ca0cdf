package dev.boxwood.spark;

import static dev.boxwood.spark.Knot.assertSame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One story on two executors, since each takes seconds to start. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "reads the executors' mappings from /proc")
class ClusterTest {
  private static final int TASKS = 8;
  private static final String PATIENCE = "600s";

  @Test
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  void executorsShareAFileSurviveALossAndLetGo(@TempDir Path folder) throws Exception {
    Knot knot = new Knot(folder);
    try (SparkSession spark = cluster()) {
      Set<Long> executors;
      try (SparkBvh bvh = SparkBvh.open(spark, RemoteFiles.name(knot.file))) {
        Dataset<Row> rays = knot.table(spark, "rays").repartition(TASKS);
        assertSame(knot.command("trace", "--rays rays"), bvh.closestHits(rays));
        executors = new HashSet<>(RemoteFiles.copiers(knot.file));
        assertEquals(2, executors.size());
        for (long executor : executors) {
          assertEquals(1, mappings(executor));
        }

        Path victim = folder.resolve("victim");
        Dataset<Row> points = knot.table(spark, "points").repartition(TASKS);
        assertSame(
            knot.command("exposure", "--points points --directions directions"),
            dyingMidway(bvh.exposures(points, knot.table(spark, "directions")), victim.toFile()));
        assertTrue(executors.remove(Long.valueOf(Files.readString(victim))));

        List<Long> copiers = RemoteFiles.copiers(knot.file);
        assertEquals(Set.copyOf(copiers).size(), copiers.size(), copiers::toString);
      }
      // The timeout fails a survivor that holds on.
      while (mappings(executors.iterator().next()) > 0) {
        Thread.sleep(100);
      }
    }
  }

  private static SparkSession cluster() throws IOException {
    // Marks the folder as an installed Spark.
    Files.writeString(Path.of(System.getenv("SPARK_HOME"), "RELEASE"), "");
    return Loopback.session("local-cluster[2,1,1024]")
        .config("spark.jars", System.getProperty("bundle"))
        .config("spark.executor.extraClassPath", new File("target/test-classes").getAbsolutePath())
        .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        .config("spark.executorEnv.SPARK_LOCAL_IP", System.getenv("SPARK_LOCAL_IP"))
        .config(RemoteFiles.SETTING, RemoteFiles.class.getName())
        // No task starts before both executors can take one, whichever has its input.
        .config("spark.cores.max", 2)
        .config("spark.scheduler.minRegisteredResourcesRatio", 1)
        .config("spark.scheduler.maxRegisteredResourcesWaitingTime", PATIENCE)
        .config("spark.locality.wait", 0)
        .config("spark.shuffle.io.retryWait", "1s")
        .config("spark.network.timeout", PATIENCE)
        .config("spark.worker.timeout", 600)
        .getOrCreate();
  }

  /** Halts the executor, as a kill would, that first gets well into a task of the second half. */
  private static Dataset<Row> dyingMidway(Dataset<Row> rows, File victim) {
    int[] seen = {0};
    MapFunction<Row, Row> die =
        row -> {
          if (TaskContext.getPartitionId() == TASKS / 2
              && ++seen[0] == Knot.ROWS / TASKS / 2
              && victim.createNewFile()) {
            Files.writeString(victim.toPath(), "" + ProcessHandle.current().pid());
            Runtime.getRuntime().halt(137);
          }
          return row;
        };
    return rows.map(die, rows.encoder());
  }

  /** Counts the copies that a process has mapped, which Spark names as it does scratch files. */
  private static long mappings(long process) throws IOException {
    return Files.readAllLines(Path.of("/proc", "" + process, "maps")).stream()
        .filter(line -> line.contains("/temp_local_"))
        .count();
  }
}
