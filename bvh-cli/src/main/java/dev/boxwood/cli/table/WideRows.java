package dev.boxwood.cli.table;

import dev.boxwood.cli.table.CsvRows.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Vectors with further columns and no header. Most start with x, y and z, but not all. */
final class WideRows {
  private WideRows() {}

  /** Returns why a table with these first rows may not start with x, y and z, or null. */
  static @Nullable String doubt(List<Row> sample, char separator) {
    if (sample.stream().map(Row::width).distinct().count() > 1) {
      return "the rows differ in width, as when a separator has cut a number";
    }
    if (startsWithIndex(sample)) {
      return "the first column may be x, or may number the rows";
    }
    if (separator == ',' && sample.stream().noneMatch(Row::hasPoint)) {
      return "the commas may part further columns, or be decimal marks";
    }
    return null;
  }

  /** Whether the first column counts up before fractions. Whole directions may count by chance. */
  static boolean numbersFractions(List<Row> sample) {
    return countsUp(sample) && sample.size() > 2 && sample.stream().anyMatch(Row::hasPoint);
  }

  /** Whether the first column is whole numbers that count up, or that stand before fractions. */
  private static boolean startsWithIndex(List<Row> sample) {
    return (countsUp(sample) && sample.size() > 1)
        || sample.stream().allMatch(row -> startsWhole(row) && hasThreeFractions(row));
  }

  private static boolean countsUp(List<Row> sample) {
    if (!sample.stream().allMatch(WideRows::startsWhole)) {
      return false;
    }
    long[] numbers = sample.stream().mapToLong(row -> Long.parseLong(row.cell(0))).toArray();
    return IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i);
  }

  private static boolean startsWhole(Row row) {
    return row.cell(0).matches("\\d{1,18}");
  }

  private static boolean hasThreeFractions(Row row) {
    return IntStream.of(1, 2, 3).allMatch(i -> row.cell(i).matches(".*[.,].*"));
  }
}
