package dev.boxwood.cli.table;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.cli.table.CsvRows.Row;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Rows from CSV as people, scripts and spreadsheets save it. See docs/commands.md. */
final class CsvRowReader implements RowReader {
  private final InputStream stream;
  private final String name;
  private final TableKind kind;
  private final CsvRows rows;
  private final CellParser numbers;

  /** For each column, its cell in a row, or -1. */
  private int[] cells = {};

  /** A row with more cells than this has probably had its numbers cut at decimal commas. */
  private int maxWidth;

  private @Nullable Row header;
  private @Nullable Row next;
  private long[] lines = {};

  CsvRowReader(InputStream stream, String name, TableKind kind) throws IOException {
    this.stream = stream;
    this.name = name;
    this.kind = kind;
    rows = new CsvRows(stream, name, kind);
    numbers = new CellParser(rows.separator);
    findFirstRow();
  }

  @Override
  public int columns() {
    return cells.length;
  }

  @Override
  public int read(double[] block) throws IOException {
    int capacity = block.length / cells.length;
    if (lines.length < capacity) {
      lines = new long[capacity];
    }
    int count = 0;
    for (; count < capacity && next != null; next = rows.next()) {
      // Files that were joined repeat their header.
      if (!next.isComment() && !(header != null && next.cells().equals(header.cells()))) {
        parse(next, block, count * cells.length);
        lines[count++] = next.line();
      }
    }
    return count;
  }

  @Override
  public String locate(int row) {
    return name + ":" + lines[row];
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }

  private void parse(Row row, double[] block, int at) throws IOException {
    if (row.width() > maxWidth) {
      throw rows.fault(row.line(), "the row has " + row.width() + " cells, not " + maxWidth);
    }
    for (int column = 0; column < cells.length; column++) {
      String cell = cells[column] < 0 ? "" : row.cell(cells[column]);
      if (cell.isEmpty() && column < kind.required) {
        throw rows.fault(row.line(), "the row has no value for " + kind.columnName(column));
      }
      try {
        block[at + column] = cell.isEmpty() ? kind.defaultValue(column) : numbers.parse(cell);
      } catch (NumberFormatException e) {
        throw rows.fault(
            row.line(),
            kind.columnName(column) + " " + UserText.quote(cell) + " " + e.getMessage());
      }
    }
  }

  /** Passes titles and comments, and finds the columns from a header or else the first row. */
  private void findFirstRow() throws IOException {
    Row words = null;
    Row mixed = null;
    for (next = rows.next(); next != null; next = rows.next()) {
      int numeric = 0;
      for (String cell : next.cells()) {
        numeric += CellParser.looksNumeric(cell) ? 1 : 0;
      }
      if (!next.isComment() && (header != null || numeric >= kind.required)) {
        break;
      }
      if (header == null && numeric == 0 && useAsHeader(next)) {
        header = next;
      } else if (!next.isComment()) {
        words = numeric == 0 ? next : words;
        mixed = numeric > 0 && mixed == null ? next : mixed;
      }
    }
    if (header == null) {
      // With no header to show where the table starts, a row with a number must be part of it.
      Row first = mixed != null ? mixed : next;
      if (first == null) {
        throw rows.fault(0, "the file has no rows of " + kind.expected);
      }
      useOrder(first, words);
      if (mixed != null) {
        parse(mixed, new double[cells.length], 0);
        throw rows.fault(mixed.line(), "the row has a number that is not in decimal notation");
      }
    }
  }

  /** Takes the columns from a row if it names all the required ones. */
  private boolean useAsHeader(Row row) throws IOException {
    // NumPy starts a header with "# ", which is a cell of its own between spaces.
    int skipped = row.cell(0).equals("#") && rows.separator == ' ' ? 1 : 0;
    int[] found = new int[kind.all()];
    Arrays.fill(found, -1);
    int repeated = -1;
    for (int cell = skipped; cell < row.width(); cell++) {
      int column = kind.column(row.cell(cell));
      if (column >= 0) {
        repeated = found[column] >= 0 ? column : repeated;
        found[column] = cell - skipped;
      }
    }
    boolean optional = false;
    for (int column = 0; column < found.length; column++) {
      if (found[column] < 0 && column < kind.required) {
        return false;
      }
      optional |= found[column] >= 0 && column >= kind.required;
    }
    if (repeated >= 0) {
      throw rows.fault(row.line(), "the header has two columns for " + kind.columnName(repeated));
    }
    cells = optional ? found : Arrays.copyOf(found, kind.required);
    maxWidth = row.width() - skipped;
    return true;
  }

  /** Takes the columns in their usual order, unless the words above them say otherwise. */
  private void useOrder(Row first, @Nullable Row words) throws IOException {
    int width = first.width();
    boolean fits =
        width == kind.required
            || (width > kind.required && first.cells().size() >= kind.all() && width <= kind.all());
    for (int cell = 0; words != null && words.width() > 1 && cell < words.width(); cell++) {
      int column = kind.column(words.cell(cell));
      if (column >= 0 && (column != cell || !fits)) {
        throw rows.fault(words.line(), "the header does not name all of " + kind.expected);
      }
    }
    if (!fits) {
      throw rows.fault(first.line(), "the row has " + kind.wrongWidth(width));
    }
    maxWidth = first.cells().size() >= kind.all() ? kind.all() : kind.required;
    cells = new int[maxWidth];
    for (int column = 0; column < maxWidth; column++) {
      cells[column] = column;
    }
  }
}
