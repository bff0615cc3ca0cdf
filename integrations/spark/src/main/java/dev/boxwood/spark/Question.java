package dev.boxwood.spark;

import static java.lang.Double.NaN;

import dev.boxwood.runtime.Exposure;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Rays;
import java.io.Serializable;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.spark.sql.types.StructType;

/**
 * One kind of query: the columns that it adds, and the batch call that fills them. Misses look as
 * they do in the commands' tables.
 *
 * @param batchRows how many rows to hold and answer at once
 */
record Question(StructType columns, int batchRows, Start start) implements Serializable {
  /** Makes the solver of one task. */
  interface Start extends Function<Query, Solver>, Serializable {}

  interface Solver {
    /** Answers rows of a width, and returns each row's cells, which hold until the next call. */
    IntFunction<Object[]> solve(double[] rows, int width);
  }

  private static final int BATCH_ROWS = 1024;
  // Exposure finds its packets among the points of a batch.
  private static final int EXPOSURE_ROWS = 16384;
  private static final String PLACE = "face INT, triangle INT, u DOUBLE, v DOUBLE";

  static final Question CLOSEST_HIT =
      new Question("t DOUBLE, " + PLACE + ", front BOOLEAN", BATCH_ROWS, Question::closestHits);
  static final Question ANY_HIT = new Question("hit BOOLEAN", BATCH_ROWS, Question::anyHits);
  static final Question CLOSEST_POINT =
      new Question(
          "distance DOUBLE, closest_x DOUBLE, closest_y DOUBLE, closest_z DOUBLE, " + PLACE,
          BATCH_ROWS,
          Question::closestPoints);
  static final Question SIGNED_DISTANCE =
      new Question("distance DOUBLE", BATCH_ROWS, Question::signedDistances);

  private Question(String columns, int batchRows, Start start) {
    this(StructType.fromDDL(columns), batchRows, start);
  }

  /** Takes rows of dx, dy, dz and weight. */
  static Question exposure(double[] directions) {
    return new Question("exposure DOUBLE", EXPOSURE_ROWS, query -> exposures(query, directions));
  }

  private static Solver closestHits(Query query) {
    Hits hits = new Hits();
    return (rays, width) -> {
      query.closestHits(Rays.of(rays, width), hits);
      return i ->
          new Object[] {
            hits.t(i), hits.face(i), hits.triangle(i), hits.u(i), hits.v(i), hits.front(i)
          };
    };
  }

  private static Solver anyHits(Query query) {
    return (rays, width) -> {
      boolean[] hits = new boolean[rays.length / width];
      query.anyHits(Rays.of(rays, width), hits);
      return i -> new Object[] {hits[i]};
    };
  }

  private static Solver closestPoints(Query query) {
    Hits hits = new Hits();
    Hit hit = new Hit();
    return (xyz, _) -> {
      query.closestPoints(xyz, hits);
      return i ->
          hits.get(i, hit).isHit()
              ? new Object[] {
                hit.t(), hit.x(), hit.y(), hit.z(), hit.face(), hit.triangle(), hit.u(), hit.v()
              }
              : new Object[] {NaN, NaN, NaN, NaN, -1, -1, NaN, NaN};
    };
  }

  private static Solver signedDistances(Query query) {
    return (xyz, width) -> {
      double[] distances = new double[xyz.length / width];
      query.signedDistances(xyz, distances);
      return i -> new Object[] {Double.isFinite(distances[i]) ? distances[i] : NaN};
    };
  }

  private static Solver exposures(Query query, double[] directions) {
    Exposure exposure = new Exposure(query, directions, 4);
    return (xyz, width) -> {
      double[] exposures = new double[xyz.length / width];
      exposure.points(xyz, exposures);
      return i -> new Object[] {exposures[i]};
    };
  }
}
