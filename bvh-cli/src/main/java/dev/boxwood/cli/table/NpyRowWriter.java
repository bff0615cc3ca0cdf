package dev.boxwood.cli.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** Writes doubles after a header whose row count is filled in at the end. */
final class NpyRowWriter implements RowWriter {
  private final FileChannel target;
  private final int columns;
  private final ByteBuffer buffer =
      ByteBuffer.allocateDirect(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
  private long cells;

  NpyRowWriter(FileChannel target, int columns) {
    this.target = target;
    this.columns = columns;
    buffer.put(NpyHeader.of("<f8", 0, columns));
  }

  @Override
  public RowWriter integer(long value) throws IOException {
    return real((double) value);
  }

  @Override
  public RowWriter real(double value) throws IOException {
    if (!buffer.hasRemaining()) {
      drain();
    }
    buffer.putDouble(value);
    cells++;
    return this;
  }

  @Override
  public void rows(double[] values, int length, boolean[] isInteger) throws IOException {
    for (int at = 0, count; at < length; at += count) {
      if (!buffer.hasRemaining()) {
        drain();
      }
      count = Math.min(length - at, buffer.remaining() / Double.BYTES);
      buffer.asDoubleBuffer().put(values, at, count);
      buffer.position(buffer.position() + count * Double.BYTES);
    }
    cells += length;
  }

  @Override
  public void finish() throws IOException {
    drain();
    ByteBuffer header = NpyHeader.of("<f8", cells / columns, columns);
    while (header.hasRemaining()) {
      target.write(header, header.position());
    }
  }

  private void drain() throws IOException {
    for (buffer.flip(); buffer.hasRemaining(); ) {
      target.write(buffer);
    }
    buffer.clear();
  }
}
