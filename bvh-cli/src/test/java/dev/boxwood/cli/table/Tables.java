package dev.boxwood.cli.table;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.DoubleStream;

final class Tables {
  private Tables() {}

  /** Reads in blocks that do not hold a whole number of rows, and closes the reader. */
  static double[] readAll(RowReader reader) throws IOException {
    DoubleStream.Builder values = DoubleStream.builder();
    try (reader) {
      double[] block = new double[25];
      for (int rows = reader.read(block); rows > 0; rows = reader.read(block)) {
        Arrays.stream(block, 0, rows * reader.columns()).forEach(values);
      }
    }
    return values.build().toArray();
  }

  static void assertReadOrRefused(byte[] bytes) {
    try {
      readAll(RowReader.open(new ByteArrayInputStream(bytes), "in", TableKind.RAYS, Header.AUTO));
    } catch (IOException e) {
      assertTrue(e.getMessage().matches("in(:\\d+)?: \\P{Cntrl}+"), e.getMessage());
    }
  }
}
