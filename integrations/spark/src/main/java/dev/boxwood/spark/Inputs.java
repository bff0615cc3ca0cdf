package dev.boxwood.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/** Picks the columns that hold rays, points and directions, and reads their values. */
final class Inputs {
  private static final int T_MIN = 6;
  private static final int T_MAX = 7;

  private Inputs() {}

  static List<Column> rays(Dataset<Row> rows, Column... given) {
    List<Column> columns = given.length > 0 ? List.of(given) : named("ox oy oz dx dy dz");
    if (given.length == 0 && (has(rows, "tmin") || has(rows, "tmax"))) {
      columns.add(optional(rows, "tmin", lit(null)));
      columns.add(optional(rows, "tmax", lit(null)));
    }
    if (columns.size() != 6 && columns.size() != 8) {
      throw new IllegalArgumentException("a ray takes 6 or 8 columns, not " + columns.size());
    }
    return columns;
  }

  static List<Column> points(Column... given) {
    if (given.length != 0 && given.length != 3) {
      throw new IllegalArgumentException("a point takes 3 columns, not " + given.length);
    }
    return given.length > 0 ? List.of(given) : named("x y z");
  }

  /** Collects rows of dx, dy, dz and weight. */
  static double[] directions(Dataset<Row> rows) {
    List<Column> columns = named("dx dy dz");
    columns.add(optional(rows, "weight", lit(1)));
    DoubleStream.Builder values = DoubleStream.builder();
    for (Row row : rows.select(asDoubles(columns).toArray(Column[]::new)).collectAsList()) {
      for (int i = 0; i < row.size(); i++) {
        values.add(value(row.get(i), i));
      }
    }
    return values.build().toArray();
  }

  /** Returns the rows with these columns at their end. */
  static Dataset<Row> append(Dataset<Row> rows, List<Column> columns) {
    return rows.select(
        Stream.concat(Stream.of(col("*")), asDoubles(columns)).toArray(Column[]::new));
  }

  /**
   * Reads the value at a place of a ray, point or direction. A null is an empty cell of a table.
   */
  static double value(@Nullable Object cell, int place) {
    return switch (cell) {
      case Number number -> number.doubleValue();
      case null -> place == T_MIN ? 0 : place == T_MAX ? Double.POSITIVE_INFINITY : Double.NaN;
      default -> Double.parseDouble(cell.toString());
    };
  }

  static boolean has(Dataset<Row> rows, String name) {
    return Stream.of(rows.columns()).anyMatch(name::equalsIgnoreCase);
  }

  private static Column optional(Dataset<Row> rows, String name, Column otherwise) {
    return has(rows, name) ? col(name) : otherwise;
  }

  private static List<Column> named(String names) {
    return new ArrayList<>(Stream.of(names.split(" ")).map(functions::col).toList());
  }

  private static Stream<Column> asDoubles(List<Column> columns) {
    return columns.stream().map(column -> column.cast(DataTypes.DoubleType));
  }
}
