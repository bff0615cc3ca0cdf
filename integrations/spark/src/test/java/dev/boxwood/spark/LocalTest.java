package dev.boxwood.spark;

import static dev.boxwood.spark.Knot.assertSame;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.runtime.Cull;
import dev.boxwood.spark.sample.SunStudy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.Metadata;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Runs in a JVM with no flags for Spark or for Boxwood. */
class LocalTest {
  private static SparkSession spark;
  private static Knot knot;
  private static SparkBvh bvh;
  private static Dataset<Row> rays;
  private static Dataset<Row> points;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    knot = new Knot(folder);
    spark =
        Loopback.session("local[*]")
            .config(RemoteFiles.SETTING, RemoteFiles.class.getName())
            .getOrCreate();
    bvh = SparkBvh.open(spark, knot.file.toString());
    bvh.register("knot");
    for (String name : List.of("rays", "segments", "points", "directions")) {
      knot.table(spark, name).createOrReplaceTempView(name);
    }
    rays = spark.table("rays");
    points = spark.table("points");
  }

  @AfterAll
  static void stop() {
    spark.stop();
    bvh.close();
  }

  @Test
  void raysGetTheCommandsAnswers() throws Exception {
    List<double[]> closest = knot.command("trace", "--rays rays");
    assertSame(closest, bvh.closestHits(rays));
    assertSame(closest, sql("knot_closest_hit(ox, oy, oz, dx, dy, dz)", "rays", "a.*"));

    List<double[]> any = knot.command("trace", "--rays segments --query any");
    assertSame(any, bvh.anyHits(spark.table("segments")));
    assertSame(
        any, sql("knot_any_hit_between(ox, oy, oz, dx, dy, dz, tmin, tmax)", "segments", "a"));

    SparkBvh culled = bvh.withSettings(query -> query.cull(Cull.FRONT));
    assertSame(knot.command("trace", "--rays rays --cull front"), culled.closestHits(rays));
  }

  @Test
  void pointsGetTheCommandsAnswers() throws Exception {
    List<double[]> closest = knot.command("points", "--points points");
    assertSame(closest, bvh.closestPoints(points));
    assertSame(closest, sql("knot_closest_point(x, y, z)", "points", "a.*"));

    List<double[]> signed = knot.command("points", "--points points --query signed-distance");
    assertSame(signed, bvh.signedDistances(points));
    assertSame(signed, sql("knot_signed_distance(x, y, z)", "points", "a"));
  }

  @Test
  void exposureIsTheCommandsInSqlAndThroughTheSample() throws Exception {
    List<double[]> expected = knot.command("exposure", "--points points --directions directions");
    bvh.registerExposure("knot", spark.table("directions"));
    assertSame(expected, sql("knot_exposure(x, y, z)", "points", "a"));

    String in = knot.folder + "/in";
    String suns = knot.folder + "/suns";
    String out = knot.folder + "/out";
    points.write().parquet(in);
    spark.table("directions").write().parquet(suns);
    Path log = knot.folder.resolve("log");
    ProcessBuilder submit = Loopback.submit("local[2]", SunStudy.class, knot.file, in, suns, out);
    int status = submit.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    assertEquals(0, status, Files.readString(log));
    assertSame(expected, spark.read().parquet(out));
  }

  @Test
  void theCallersColumnsStayAndAnyMayBeTheInput() {
    Dataset<Row> mine =
        rays.selectExpr(
                "id",
                "timestamp_micros(bigint(id)) AS T",
                "named_struct('x', ox, 'y', string(oy), 'z', oz) AS `the.eye`",
                "map('k', array(binary('b'), NULL)) AS id",
                "decimal(id) AS face")
            .withMetadata("face", Metadata.fromJson("{\"unit\": \"m\"}"));
    assertFails("already has a column t; rename it", () -> bvh.closestHits(mine, down()));
    assertFails("6 or 8 columns, not 1", () -> bvh.anyHits(rays, col("ox")));

    Dataset<Row> answered = bvh.withPrefix("hit_").closestHits(mine, down());
    Dataset<Row> kept =
        answered.drop("hit_t hit_face hit_triangle hit_u hit_v hit_front".split(" "));
    assertEquals(mine.schema(), kept.schema());
    assertEquals(mine.toJSON().collectAsList(), kept.toJSON().collectAsList());
    assertEquals(
        sql("knot_closest_hit(ox, string(oy), oz, 0, -1.0, 0)", "rays", "a.t")
            .drop("id")
            .collectAsList(),
        answered.select("hit_t").collectAsList());
    assertEquals(List.of(), bvh.anyHits(rays.where("id < 0")).collectAsList());
  }

  @Test
  void aDamagedFileFailsTheJobWithItsNameAndCause() throws IOException {
    byte[] bytes = Files.readAllBytes(knot.file);
    bytes[bytes.length / 2] ^= 1;
    Path damaged = Files.write(knot.folder.resolve("damaged.bvhpb"), bytes);
    for (String name : List.of(damaged.toString(), RemoteFiles.name(damaged))) {
      try (SparkBvh bad = SparkBvh.open(spark, name)) {
        assertFails(name + ": damaged", () -> bad.anyHits(rays).collectAsList());
      }
    }
    assertFails("missing.bvhpb", () -> SparkBvh.open(spark, knot.folder + "/missing.bvhpb"));
  }

  @Test
  void noJobSeesAnotherVersionOrAClosedFile() throws IOException {
    Path file = Files.copy(knot.file, knot.folder.resolve("changing.bvhpb"));
    Dataset<Row> lazy;
    try (SparkBvh old = SparkBvh.open(spark, file.toString())) {
      lazy = old.anyHits(rays);
      Baker.bake(Path.of("../../samples/meshes/bowl.obj"), file);
      assertFails("changing.bvhpb: has changed since", lazy::collectAsList);
    }
    assertFails("changing.bvhpb: is closed", lazy::collectAsList);
  }

  private static Column[] down() {
    return new Column[] {
      col("`the.eye`.x"), col("`the.eye`.y"), col("`the.eye`.z"), lit(0), lit(-1), lit(0)
    };
  }

  private static Dataset<Row> sql(String call, String table, String answers) {
    return spark.sql("SELECT id, " + call + " AS a FROM " + table).select("id", answers);
  }

  private static void assertFails(String words, Executable job) {
    Exception failure = assertThrows(Exception.class, job);
    String messages = failure + "\n" + failure.getCause();
    assertTrue(messages.contains(words), messages);
  }
}
