package dev.boxwood.cli.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Streams the rows of a CSV or NumPy table of numbers. A malformed table gives an {@code
 * IOException} whose message is {@code name:line: cause}. NaN and infinities are passed on.
 */
public interface RowReader extends Closeable {
  /** Opens a file or a pipe. Its content tells the format, not its name. */
  static RowReader open(Path path, TableKind kind, Header header) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException(path + ": is a folder, not a file");
    }
    FileChannel file = FileChannel.open(path);
    return open(
        Channels.newInputStream(file),
        Files.isRegularFile(path) ? file : null,
        path.toString(),
        kind,
        header);
  }

  /** Opens a stream, which the reader then owns. Messages call it by the given name. */
  static RowReader open(InputStream stream, String name, TableKind kind, Header header)
      throws IOException {
    return open(stream, null, name, kind, header);
  }

  private static RowReader open(
      InputStream stream, @Nullable FileChannel file, String name, TableKind kind, Header header)
      throws IOException {
    try {
      PushbackInputStream bytes = new PushbackInputStream(stream, NpyHeader.MAGIC.length());
      byte[] magic = bytes.readNBytes(NpyHeader.MAGIC.length());
      String start = new String(magic, ISO_8859_1);
      if (start.equals(NpyHeader.MAGIC)) {
        return new NpyRowReader(bytes, file, name, kind);
      }
      if (start.startsWith("PK\3\4")) {
        throw new IOException(name + ": is a zip archive such as .npz or .xlsx, not CSV or .npy");
      }
      bytes.unread(magic);
      return new CsvRowReader(bytes, name, kind, header);
    } catch (IOException | RuntimeException e) {
      stream.close();
      throw e;
    }
  }

  /** Returns the values in a row: 6 or 8 for rays, 3 for points, 3 or 4 for directions. */
  int columns();

  /** Returns how many rows the table says that it has, or 0 if it does not say. */
  default long statedRows() {
    return 0;
  }

  /** Fills the block with as many whole rows as fit and are left, and returns their number. */
  int read(double[] block) throws IOException;

  /** Says where a row of the last block is, as the start of a message. */
  String locate(int row);
}
