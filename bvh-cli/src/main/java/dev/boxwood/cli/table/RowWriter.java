package dev.boxwood.cli.table;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;

/** Streams a table a cell at a time. A row ends by itself after its last column. */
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

  /** Writes either of those. NaN is never an integer. */
  default RowWriter number(double value, boolean isInteger) throws IOException {
    return isInteger && !Double.isNaN(value) ? integer((long) value) : real(value);
  }

  /** Writes one of some {@linkplain CsvText#cell cells}, or none for -1. Numbers keep the index. */
  default RowWriter label(int index, String[] cells) throws IOException {
    return integer(index);
  }

  /**
   * Writes whole rows from the start of an array.
   *
   * @param isInteger for each column, whether its values are integers
   */
  default void rows(double[] values, int length, boolean[] isInteger) throws IOException {
    for (int at = 0; at < length; at += isInteger.length) {
      for (int column = 0; column < isInteger.length; column++) {
        number(values[at + column], isInteger[column]);
      }
    }
  }

  /** Completes the table, and leaves the target open. */
  void finish() throws IOException;
}
