package dev.boxwood.spark.sample;

import static org.apache.spark.sql.functions.col;

import dev.boxwood.spark.SparkBvh;
import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Adds hours of sun to a table of points, from Parquet to Parquet. */
public final class SunStudy {
  private SunStudy() {}

  /** Takes a baked file, the tables of points and of suns, and where to write. */
  public static void main(String[] args) throws IOException {
    if (args.length != 4) {
      throw new IllegalArgumentException("usage: SunStudy FILE.bvhpb POINTS SUNS OUT");
    }
    try (SparkSession spark = SparkSession.builder().appName("Sun study").getOrCreate();
        SparkBvh city = SparkBvh.open(spark, args[0])) {
      Dataset<Row> points = spark.read().parquet(args[1]);
      // Spark divides work by bytes, and a small file of points is a lot of work.
      int cores = spark.sparkContext().defaultParallelism();
      if (points.inputFiles().length < cores) {
        points = points.repartitionByRange(cores, col("x"), col("z"));
      }
      Dataset<Row> suns = spark.read().parquet(args[2]);
      city.exposures(points, suns).write().parquet(args[3]);
    }
  }
}
