package dev.boxwood.cli.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;

/** Streams a table of numbers a cell at a time. A row ends by itself after its last column. */
public interface RowWriter {
  /** Writes CSV under a header. The names must need no quotes. */
  static RowWriter csv(OutputStream target, String... columns) {
    return new CsvRowWriter(target, columns);
  }

  /** Writes a 2-D NumPy array of doubles into an empty file. */
  static RowWriter npy(FileChannel target, String... columns) {
    return new NpyRowWriter(target, columns.length);
  }

  RowWriter integer(long value) throws IOException;

  RowWriter real(double value) throws IOException;

  /**
   * Writes whole rows from the start of an array.
   *
   * @param isInteger for each column, whether its values are integers
   */
  default void rows(double[] values, int length, boolean[] isInteger) throws IOException {
    for (int at = 0; at < length; at += isInteger.length) {
      for (int column = 0; column < isInteger.length; column++) {
        if (isInteger[column]) {
          integer((long) values[at + column]);
        } else {
          real(values[at + column]);
        }
      }
    }
  }

  /** Completes the table, and leaves the target open. */
  void finish() throws IOException;
}
