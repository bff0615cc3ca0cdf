package dev.boxwood.spark;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.boxwood.builder.Baker;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The baked sample knot, seeded tables around it, and what the command says of them. */
final class Knot {
  static final int ROWS = 5000;

  final Path folder;
  final Path file;

  Knot(Path folder) throws IOException {
    this.folder = folder;
    file = folder.resolve("a knot.bvhpb");
    Baker.bake(Path.of("../../samples/meshes/knot.obj"), file);
    try (Bvh bvh = Bvh.open(file)) {
      Bounds bounds = bvh.bounds();
      write("rays", "ox,oy,oz,dx,dy,dz", ROWS, bounds);
      write("segments", "ox,oy,oz,dx,dy,dz,tmin,tmax", ROWS, bounds);
      write("points", "x,y,z", ROWS, bounds);
      write("directions", "dx,dy,dz,weight", 20, bounds);
    }
  }

  /** Reads a table, whose first column is its rows' numbers. */
  Dataset<Row> table(SparkSession spark, String name) throws IOException {
    String names = Files.readAllLines(folder.resolve(name)).getFirst();
    String schema = names.replace(",", " DOUBLE,") + " DOUBLE";
    return spark.read().option("header", true).schema(schema).csv(folder.resolve(name).toString());
  }

  /** Runs the command on the knot, and returns its table. */
  List<double[]> command(String name, String options) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(Loopback.JAVA, "-XX:TieredStopAtLevel=1");
    builder.command().addAll(List.of("-cp", System.getProperty("java.class.path")));
    builder.command().addAll(List.of("dev.boxwood.cli.Main", name, file.toString()));
    builder.command().addAll(List.of(options.split(" ")));
    Path errors = folder.resolve("errors");
    Process process = builder.directory(folder.toFile()).redirectError(errors.toFile()).start();
    List<double[]> rows = process.inputReader().lines().skip(1).map(Knot::numbers).toList();
    int status = process.waitFor();
    assertEquals(0, status, Files.readString(errors));
    return rows;
  }

  /** Compares each row's number, and as many of its last cells as the command has answers. */
  static void assertSame(List<double[]> expected, Dataset<Row> answers) {
    List<Row> rows = new ArrayList<>(answers.collectAsList());
    rows.sort(Comparator.comparingDouble(row -> number(row.get(0))));
    assertEquals(expected.size(), rows.size());
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      double[] cells = new double[expected.get(i).length];
      int skipped = row.size() - cells.length;
      Arrays.setAll(cells, at -> number(row.get(at == 0 ? 0 : skipped + at)));
      assertArrayEquals(expected.get(i), cells, row::toString);
    }
  }

  private static double number(Object cell) {
    return cell instanceof Boolean flag ? (flag ? 1 : 0) : ((Number) cell).doubleValue();
  }

  private static double[] numbers(String line) {
    return Stream.of(line.replace("inf", "Infinity").replace("nan", "NaN").split(","))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  /** In the long tables, one cell in fifty is empty or not finite. */
  private void write(String name, String columns, int rows, Bounds bounds) throws IOException {
    Random random = new Random(name.hashCode());
    List<String> lines = new ArrayList<>(List.of("id," + columns));
    for (int row = 0; row < rows; row++) {
      Stream<String> cells =
          Stream.of(columns.split(","))
              .map(
                  column ->
                      rows == ROWS && random.nextInt(50) == 0
                          ? List.of("", "NaN", "Infinity").get(random.nextInt(3))
                          : "" + value(column, random, bounds));
      lines.add(row + "," + cells.collect(joining(",")));
    }
    Files.write(folder.resolve(name), lines);
  }

  private static double value(String column, Random random, Bounds bounds) {
    return switch (column) {
      case "x", "ox" -> random.nextDouble(bounds.minX(), bounds.maxX());
      case "y", "oy" -> random.nextDouble(bounds.minY(), bounds.maxY());
      case "z", "oz" -> random.nextDouble(bounds.minZ(), bounds.maxZ());
      case "tmin", "weight" -> random.nextDouble(bounds.diagonal() / 20);
      case "tmax" -> random.nextDouble(bounds.diagonal() / 2);
      default -> random.nextGaussian();
    };
  }
}
