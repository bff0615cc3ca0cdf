package dev.boxwood.spark;

import static org.apache.spark.sql.functions.col;

import dev.boxwood.runtime.Query;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * A baked file that a Spark session can query. Each query adds columns to a data set, and keeps its
 * rows, their order and its other columns. Any number of threads may use this object.
 *
 * <p>Rays are read from the columns {@code ox, oy, oz, dx, dy, dz}, and {@code tmin} and {@code
 * tmax} if they are there; points from {@code x, y, z}. To read others, pass them in that order.
 * They are cast to doubles. A row with a null or non-finite coordinate is a miss, and a null {@code
 * tmin} or {@code tmax} sets no limit. A query throws {@link IllegalArgumentException} if it gets a
 * wrong number of columns, or would add one that the data set has.
 */
public final class SparkBvh implements AutoCloseable {
  /** Sets up the query of each task. It is sent to the executors, with all that it refers to. */
  @FunctionalInterface
  public interface Settings extends Consumer<Query>, Serializable {}

  private final SparkSession spark;
  private final SharedFile file;
  private final Settings settings;
  private final String prefix;

  private SparkBvh(SparkSession spark, SharedFile file, Settings settings, String prefix) {
    this.spark = spark;
    this.file = file;
    this.settings = Objects.requireNonNull(settings);
    this.prefix = Objects.requireNonNull(prefix);
  }

  /**
   * Names a baked file on any file system that Spark reads. Each executor fetches, checks and maps
   * it once, when first needed; a damaged file fails that job.
   *
   * @throws IOException if the file cannot be read
   */
  public static SparkBvh open(SparkSession spark, String path) throws IOException {
    return new SparkBvh(spark, new SharedFile(spark, path), _ -> {}, "");
  }

  /** Returns a view of the same file whose queries are set up with culling, a mask or a filter. */
  public SparkBvh withSettings(Settings settings) {
    return new SparkBvh(spark, file, settings, prefix);
  }

  /** Returns a view of the same file that starts the name of each added column with a prefix. */
  public SparkBvh withPrefix(String prefix) {
    return new SparkBvh(spark, file, settings, prefix);
  }

  /**
   * Adds {@code t, face, triangle, u, v, front} of each ray's first hit. A miss has an infinite
   * {@code t} and the face -1.
   */
  public Dataset<Row> closestHits(Dataset<Row> rays, Column... columns) {
    return answer(rays, Inputs.rays(rays, columns), Question.CLOSEST_HIT);
  }

  /** Adds {@code hit}: whether each ray hits anything. */
  public Dataset<Row> anyHits(Dataset<Row> rays, Column... columns) {
    return answer(rays, Inputs.rays(rays, columns), Question.ANY_HIT);
  }

  /**
   * Adds {@code distance, closest_x, closest_y, closest_z, face, triangle, u, v} of the surface's
   * point that is nearest to each point. A miss has NaNs and the face -1.
   */
  public Dataset<Row> closestPoints(Dataset<Row> points, Column... columns) {
    return answer(points, Inputs.points(columns), Question.CLOSEST_POINT);
  }

  /** Adds {@code distance} to the surface, which is negative inside and NaN for a miss. */
  public Dataset<Row> signedDistances(Dataset<Row> points, Column... columns) {
    return answer(points, Inputs.points(columns), Question.SIGNED_DISTANCE);
  }

  /**
   * Adds {@code exposure}: the summed weight of the directions in which each point sees no surface,
   * or NaN for a miss.
   *
   * @param directions has {@code dx, dy, dz} and optionally {@code weight}; it is collected now
   */
  public Dataset<Row> exposures(Dataset<Row> points, Dataset<Row> directions, Column... columns) {
    return answer(points, Inputs.points(columns), Question.exposure(Inputs.directions(directions)));
  }

  /**
   * Registers the SQL functions {@code NAME_closest_hit} and {@code NAME_any_hit} of a ray, the
   * same with {@code _between} of a ray and its limits, and {@code NAME_closest_point} and {@code
   * NAME_signed_distance} of a point. An answer of several columns is a struct.
   */
  public void register(String name) {
    function(Question.CLOSEST_HIT).registerForRays(spark, name + "_closest_hit");
    function(Question.ANY_HIT).registerForRays(spark, name + "_any_hit");
    function(Question.CLOSEST_POINT).registerForPoints(spark, name + "_closest_point");
    function(Question.SIGNED_DISTANCE).registerForPoints(spark, name + "_signed_distance");
  }

  /** Registers the SQL function {@code NAME_exposure} of a point, for these directions. */
  public void registerExposure(String name, Dataset<Row> directions) {
    function(Question.exposure(Inputs.directions(directions)))
        .registerForPoints(spark, name + "_exposure");
  }

  /**
   * Has every executor release the file, for all of its views. Data sets are lazy, so finish their
   * actions first: later ones fail.
   */
  @Override
  public void close() {
    file.release();
  }

  private SqlFunction function(Question question) {
    return new SqlFunction(new Task(file, settings, question));
  }

  private Dataset<Row> answer(Dataset<Row> rows, List<Column> inputs, Question question) {
    List<StructField> fields = new ArrayList<>(List.of(rows.schema().fields()));
    for (StructField column : question.columns().fields()) {
      String name = prefix + column.name();
      if (Inputs.has(rows, name)) {
        throw new IllegalArgumentException(
            "the data set already has a column " + name + "; rename it, or use withPrefix");
      }
      fields.add(DataTypes.createStructField(name, column.dataType(), false));
    }
    // Names go back on last. A join may leave two alike, which the optimizer would take for one.
    StructType numbered = new StructType();
    Column[] named = new Column[fields.size()];
    for (int i = 0; i < named.length; i++) {
      StructField field = fields.get(i);
      numbered = numbered.add("_" + i, field.dataType(), field.nullable());
      named[i] = col("_" + i).as(field.name(), field.metadata());
    }
    Task task = new Task(file, settings, question);
    int width = inputs.size();
    MapPartitionsFunction<Row, Row> answer = partition -> new AnsweredRows(partition, width, task);
    return Inputs.append(rows, inputs).mapPartitions(answer, Encoders.row(numbered)).select(named);
  }
}
