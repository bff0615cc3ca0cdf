package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.ComparisonReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A report as aligned plain text. */
public final class TextTable {
  private TextTable() {}

  public static String of(ComparisonReport report) {
    List<List<String>> rows = Wording.rows(report);
    int[] widths = new int[rows.getFirst().size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - row.get(column).length());
        line.append(column == 0 ? row.get(column) + padding : "  " + padding + row.get(column));
      }
      lines.add(line.toString());
    }
    lines.add("");
    lines.addAll(Wording.notes(report));
    lines.addAll(Wording.verdict(report));
    return String.join(System.lineSeparator(), lines);
  }
}
