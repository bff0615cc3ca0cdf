package dev.boxwood.cli.table;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.cli.table.CsvRows.Row;
import java.io.IOException;
import java.io.InputStream;

/** Rows from CSV as people, scripts and spreadsheets save it. See docs/commands.md. */
final class CsvRowReader implements RowReader {
  private final InputStream stream;
  private final String name;
  private final TableKind kind;
  private final CsvRows rows;
  private final CellParser numbers;
  private final CsvLayout layout;
  private final int[] cells;

  /** The rows that are left before another count may come. */
  private long announced;

  private long[] lines = {};

  CsvRowReader(InputStream stream, String name, TableKind kind, Header header) throws IOException {
    this.stream = stream;
    this.name = name;
    this.kind = kind;
    rows = new CsvRows(stream, name, kind);
    numbers = new CellParser(rows.separator);
    layout = new CsvLayout(rows, kind, header, name.matches("(?is).*\\.(pts|xyz[a-z]*)"));
    cells = layout.cells;
    announced = layout.count;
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
    for (Row row; count < capacity && (row = rows.next()) != null; ) {
      if (announced == 0 && row.isCount()) {
        announced = Long.parseLong(row.cell(0));
      } else if (!row.isComment() && !isHeaderAgain(row)) {
        parse(row, block, count * cells.length);
        lines[count++] = row.line();
        announced--;
      }
    }
    return count;
  }

  private boolean isHeaderAgain(Row row) {
    return layout.repeatable != null && row.cells().equals(layout.repeatable.cells());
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
    if (row.width() > layout.maxWidth) {
      throw rows.fault(row.line(), "the row has " + row.width() + " cells, not " + layout.maxWidth);
    }
    for (int column = 0; column < cells.length; column++) {
      String cell = cells[column] < 0 ? "" : row.cell(cells[column]);
      if (cell.isEmpty() && column < kind.required) {
        if (!layout.indexed || row.cell(0).isEmpty() || row.cells().size() <= cells[column]) {
          throw rows.fault(row.line(), "the row has no value for " + kind.columnName(column));
        }
        cell = "nan";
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
}
