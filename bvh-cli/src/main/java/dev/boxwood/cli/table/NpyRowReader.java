package dev.boxwood.cli.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows from a NumPy array, whose last axis holds the columns. */
final class NpyRowReader implements RowReader {
  private static final int BUFFER_BYTES = 1 << 16;

  /** An origin and a direction. */
  private static final List<Long> RAY_SHAPE = List.of(2L, 3L);

  private final InputStream stream;
  private final String name;
  private final NpyHeader header;
  private final ByteBuffer buffer;
  private final int columns;
  private final long rows;

  /** Set for Fortran order, where each column lies in its own part of the file. */
  private final @Nullable FileChannel columnFile;

  private long blockStart;
  private long rowsRead;

  /** Reads from a stream that is past the magic. The file is the stream's, if it can seek. */
  NpyRowReader(InputStream stream, @Nullable FileChannel file, String name, TableKind kind)
      throws IOException {
    this.stream = stream;
    this.name = name;
    header = NpyHeader.read(stream, name);
    buffer = ByteBuffer.allocate(BUFFER_BYTES).order(header.order());
    List<Long> shape = header.shape();
    long values = 1;
    for (long size : shape) {
      values *= size;
    }
    boolean pairs = kind == TableKind.RAYS && shape.size() > 2 && endsWith(shape, RAY_SHAPE);
    long width =
        pairs || shape.equals(List.of(0L)) ? kind.required : shape.isEmpty() ? 1 : shape.getLast();
    if (width != kind.required && width != kind.all()) {
      throw new IOException(
          name + ": the array of shape " + shape + " has " + kind.wrongWidth(width));
    }
    columns = (int) width;
    rows = values / columns;
    boolean byColumn = header.fortranOrder() && shape.size() > 1;
    if (byColumn && (file == null || shape.size() > 2)) {
      throw new IOException(
          name + ": Fortran order needs a 2-D array in a file; save numpy.ascontiguousarray of it");
    }
    columnFile = byColumn ? file : null;
    long expected = header.bytes() + values * header.valueBytes();
    if (file != null && file.size() != expected) {
      throw wrongLength(file.size() < expected);
    }
  }

  @Override
  public int columns() {
    return columns;
  }

  @Override
  public long statedRows() {
    return rows;
  }

  @Override
  public int read(double[] block) throws IOException {
    int count = (int) Math.min(block.length / columns, rows - rowsRead);
    if (columnFile == null) {
      readValues(block, 0, 1, count * columns);
      if (count == 0 && rowsRead == rows && stream.read() >= 0) {
        throw wrongLength(false);
      }
    } else {
      for (int column = 0; column < columns; column++) {
        columnFile.position(header.bytes() + (column * rows + rowsRead) * header.valueBytes());
        readValues(block, column, columns, count);
      }
    }
    blockStart = rowsRead;
    rowsRead += count;
    return count;
  }

  /** Rows count from 0, as NumPy's do. */
  @Override
  public String locate(int row) {
    return name + ": row " + (blockStart + row);
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }

  private void readValues(double[] block, int first, int stride, int count) throws IOException {
    int size = header.valueBytes();
    char kind = header.type().charAt(0);
    for (int done = 0; done < count; ) {
      int length = Math.min(count - done, BUFFER_BYTES / size);
      if (stream.readNBytes(buffer.array(), 0, length * size) < length * size) {
        throw wrongLength(true);
      }
      for (int i = 0; i < length; i++, done++) {
        block[first + done * stride] =
            kind == 'f' ? real(i * size, size) : integer(i * size, size, kind == 'u');
      }
    }
  }

  private double real(int at, int size) {
    return switch (size) {
      case Double.BYTES -> buffer.getDouble(at);
      case Float.BYTES -> buffer.getFloat(at);
      default -> Float.float16ToFloat(buffer.getShort(at));
    };
  }

  /** NumPy makes an array of integers from a list that has only whole numbers. */
  private double integer(int at, int size, boolean unsigned) {
    long value =
        switch (size) {
          case Long.BYTES -> buffer.getLong(at);
          case Integer.BYTES -> buffer.getInt(at);
          case Short.BYTES -> buffer.getShort(at);
          default -> buffer.get(at);
        };
    if (!unsigned || value >= 0) {
      return (double) value;
    }
    // The lowest bit is kept, so that the half rounds as the whole would.
    return size == Long.BYTES
        ? 2.0 * ((value >>> 1) | (value & 1))
        : value + (double) (1L << (Byte.SIZE * size));
  }

  private IOException wrongLength(boolean tooShort) {
    String fault = tooShort ? "is cut short of" : "goes on after";
    return new IOException(name + ": the file " + fault + " the " + rows + " rows of its header");
  }

  private static boolean endsWith(List<Long> shape, List<Long> end) {
    return shape.subList(shape.size() - end.size(), shape.size()).equals(end);
  }
}
