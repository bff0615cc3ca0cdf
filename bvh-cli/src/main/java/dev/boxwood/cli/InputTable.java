package dev.boxwood.cli;

import dev.boxwood.cli.table.Header;
import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.TableKind;
import java.io.IOException;
import java.nio.file.Path;

/** One of a command's tables. It counts the rows that are not finite, to warn of them once. */
final class InputTable implements RowReader {
  /** A failure to read, which must not pass for one of the file being written. */
  private static final class InputException extends IOException {
    InputException(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  private final RowReader in;
  private final TableKind kind;
  private long notFinite;
  private String firstNotFinite = "";

  /** Opens a file, or standard input for "-". */
  InputTable(Path path, TableKind kind, Header header) throws IOException {
    this.kind = kind;
    in =
        TableOptions.isDash(path)
            ? RowReader.open(System.in, "standard input", kind, header)
            : RowReader.open(path, kind, header);
  }

  /** Whether a row of a block is finite, but for the ends of a ray's interval. */
  static boolean isFinite(double[] block, int row, int columns) {
    for (int column = 0; column < columns; column++) {
      double value = block[row * columns + column];
      if (column < 6 ? !Double.isFinite(value) : Double.isNaN(value)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int read(double[] block) throws IOException {
    try {
      int rows = in.read(block);
      check(block, rows, in.columns());
      return rows;
    } catch (IOException e) {
      throw new InputException(e);
    }
  }

  private void check(double[] block, int rows, int columns) throws IOException {
    for (int row = 0; row < rows; row++) {
      if (!isFinite(block, row, columns)) {
        if (kind == TableKind.DIRECTIONS) {
          // It has a part in every answer.
          throw new IOException(in.locate(row) + ": the direction or its weight is not finite");
        }
        firstNotFinite = notFinite++ == 0 ? in.locate(row) : firstNotFinite;
      } else if (kind == TableKind.RAYS && isZero(block, row * columns + 3)) {
        // The library takes it as a miss, which in a table would pass for a result.
        throw new IOException(in.locate(row) + ": the ray has no direction");
      } else if (kind == TableKind.DIRECTIONS && isZero(block, row * columns)) {
        throw new IOException(in.locate(row) + ": the direction is zero");
      }
    }
  }

  private static boolean isZero(double[] block, int at) {
    return block[at] == 0 && block[at + 1] == 0 && block[at + 2] == 0;
  }

  /** Prints one line if any row was not finite, which ends with what became of it. */
  void warn(Terminal terminal, String outcome) {
    if (notFinite > 0) {
      String which =
          notFinite == 1 ? "this row is" : "this row and " + (notFinite - 1) + " more are";
      terminal.warn(firstNotFinite + ": warning: " + which + " not finite, and " + outcome);
    }
  }

  @Override
  public int columns() {
    return in.columns();
  }

  @Override
  public long statedRows() {
    return in.statedRows();
  }

  @Override
  public String locate(int row) {
    return in.locate(row);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
