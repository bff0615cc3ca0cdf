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

  /** Completes the table, and leaves the target open. */
  void finish() throws IOException;
}
