package dev.boxwood.cli.table;

import dev.boxwood.cli.table.CsvRows.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Points with further columns and no header. Most start with x, y and z, but not all. */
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

  /** Whether the first column is whole numbers that count up, or that stand before fractions. */
  private static boolean startsWithIndex(List<Row> sample) {
    if (!sample.stream().allMatch(row -> row.cell(0).matches("\\d{1,18}"))) {
      return false;
    }
    long[] numbers = sample.stream().mapToLong(row -> Long.parseLong(row.cell(0))).toArray();
    boolean countsUp =
        IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i);
    return (countsUp && numbers.length > 1)
        || sample.stream().allMatch(WideRows::hasThreeFractions);
  }

  private static boolean hasThreeFractions(Row row) {
    return IntStream.of(1, 2, 3).allMatch(i -> row.cell(i).matches(".*[.,].*"));
  }
}
