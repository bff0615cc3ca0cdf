package dev.boxwood.spark.sample;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.cos;
import static org.apache.spark.sql.functions.floor;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.sin;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Writes tables to try {@link SunStudy} on: the ground under a mesh, and a day's suns. Y is up. */
public final class SunStudyInput {
  private static final double HOURS = 12;
  private static final double LATITUDE = Math.toRadians(45);

  private SunStudyInput() {}

  /** Takes a local baked file, the points along each side, the suns, and a folder to write. */
  public static void main(String[] args) throws IOException {
    if (args.length != 4) {
      throw new IllegalArgumentException("usage: SunStudyInput FILE.bvhpb SIDE SUNS FOLDER");
    }
    try (Bvh bvh = Bvh.open(Path.of(args[0]));
        SparkSession spark = SparkSession.builder().appName("Sun study input").getOrCreate()) {
      ground(spark, bvh.bounds(), Long.parseLong(args[1])).write().parquet(args[3] + "/points");
      equinox(spark, Long.parseLong(args[2])).write().parquet(args[3] + "/suns");
    }
  }

  private static Dataset<Row> ground(SparkSession spark, Bounds bounds, long side) {
    Column id = col("id");
    return spark
        .range(side * side)
        .select(
            id,
            spread(id.mod(side), side, bounds.minX(), bounds.maxX()).as("x"),
            lit(bounds.minY()).as("y"),
            spread(floor(id.divide(side)), side, bounds.minZ(), bounds.maxZ()).as("z"));
  }

  private static Dataset<Row> equinox(SparkSession spark, long suns) {
    Column angle = spread(col("id"), suns, 0, Math.PI);
    return spark
        .range(0, suns, 1, 1)
        .select(
            cos(angle).as("dx"),
            sin(angle).multiply(Math.cos(LATITUDE)).as("dy"),
            sin(angle).multiply(Math.sin(LATITUDE)).as("dz"),
            lit(HOURS / suns).as("weight"));
  }

  /** The middle of one of a range's equal parts. */
  private static Column spread(Column part, long parts, double from, double to) {
    return part.plus(0.5).multiply((to - from) / parts).plus(from);
  }
}
