package dev.boxwood.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Writes numbers in the shortest form that reads back the same, and spells infinity "inf". */
final class CsvRowWriter implements RowWriter {
  private static final int BUFFER_CHARS = 1 << 15;

  private final OutputStream target;
  private final int columns;
  private final StringBuilder text = new StringBuilder();
  private int column;

  CsvRowWriter(OutputStream target, String[] names) {
    this.target = target;
    columns = names.length;
    text.append(String.join(",", names)).append('\n');
  }

  @Override
  public RowWriter integer(long value) throws IOException {
    text.append(value);
    return endCell();
  }

  @Override
  public RowWriter real(double value) throws IOException {
    if (Double.isFinite(value)) {
      text.append(value);
    } else {
      text.append(Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf");
    }
    return endCell();
  }

  @Override
  public RowWriter label(int index, String[] cells) throws IOException {
    // Readers skip a line that is empty.
    text.append(index >= 0 ? cells[index] : columns == 1 ? "\"\"" : "");
    return endCell();
  }

  @Override
  public void finish() throws IOException {
    drain();
    target.flush();
  }

  private RowWriter endCell() throws IOException {
    column = column + 1 == columns ? 0 : column + 1;
    text.append(column == 0 ? '\n' : ',');
    if (column == 0 && text.length() >= BUFFER_CHARS) {
      drain();
    }
    return this;
  }

  private void drain() throws IOException {
    target.write(text.toString().getBytes(UTF_8));
    text.setLength(0);
  }
}
