package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.UserText;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Streams an OBJ or MTL file as blocks of whole statements, which can be scanned in any order. */
final class TextSource implements Closeable {
  static final int BLOCK_BYTES = 1 << 18;
  static final int MAX_STATEMENT_BYTES = 1 << 26;

  private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};
  private static final int MIN_BLOCK_BYTES = 1 << 12;

  private final Path path;
  private final FileChannel file;
  private final SourceDigest digest;

  /** Zero for a pipe. */
  private final long size;

  private @Nullable InputStream text;
  private int blockBytes;
  private byte[] carried = {};
  private boolean ended;

  TextSource(Path path, SourceDigest digest) throws IOException {
    if (Files.isDirectory(path)) {
      throw new MeshException(path, 0, "is a folder, not a file");
    }
    this.path = path;
    this.digest = digest;
    size = Files.size(path);
    blockBytes = Math.clamp(size + 1, MIN_BLOCK_BYTES, BLOCK_BYTES);
    file = FileChannel.open(path);
  }

  /**
   * Fills the block, or returns false at the end of the file.
   *
   * @throws SyntaxException if the statement after the last block is too long
   */
  boolean next(TextBlock block) throws IOException, SyntaxException {
    try {
      return !ended && fill(block);
    } catch (ZipException | EOFException e) {
      throw new MeshException(path, 0, "the gzip data is damaged or cut short");
    }
  }

  /** Whether more threads than one would cost more than they save. */
  boolean isSmall() {
    return size > 0 && size < BLOCK_BYTES;
  }

  void report(Progress progress) throws IOException {
    if (size > 0) {
      progress.report("Reading", ended ? size : Math.min(file.position(), size), size);
    }
  }

  @Override
  public void close() throws IOException {
    try (file) {
      if (text != null) {
        text.close();
      }
    }
  }

  private InputStream text() throws IOException {
    if (text == null) {
      PushbackInputStream bytes =
          new PushbackInputStream(Channels.newInputStream(file), GZIP_MAGIC.length);
      byte[] magic = bytes.readNBytes(GZIP_MAGIC.length);
      bytes.unread(magic);
      boolean gzip = Arrays.equals(magic, GZIP_MAGIC);
      text = UserText.asUtf8(gzip ? new GZIPInputStream(bytes, 1 << 16) : bytes);
    }
    return text;
  }

  private boolean fill(TextBlock block) throws IOException, SyntaxException {
    int filled = carried.length;
    int wanted = Math.min(filled + blockBytes, MAX_STATEMENT_BYTES);
    blockBytes = BLOCK_BYTES;
    reserve(block, wanted);
    System.arraycopy(carried, 0, block.bytes, 0, filled);
    while (true) {
      filled += text().readNBytes(block.bytes, filled, wanted - filled);
      ended = filled < wanted;
      block.length = ended ? filled : lastCut(block.bytes, filled);
      if (ended || block.length > 0) {
        carried = Arrays.copyOfRange(block.bytes, block.length, filled);
        digest.add(block);
        return block.length > 0;
      }
      if (filled == MAX_STATEMENT_BYTES) {
        block.length = filled;
        throw new SyntaxException("the statement is longer than 64 MiB, which is the limit");
      }
      wanted = Math.min(2 * wanted, MAX_STATEMENT_BYTES);
      reserve(block, wanted);
    }
  }

  private static void reserve(TextBlock block, int length) {
    if (block.bytes.length <= length) {
      block.bytes = Arrays.copyOf(block.bytes, length + MIN_BLOCK_BYTES);
    }
  }

  /** Finds the end of the last whole line that has no backslash and so cannot be continued. */
  static int lastCut(byte[] bytes, int length) {
    int cut = 0;
    for (int at = length - 1; at >= 0; at--) {
      if (bytes[at] == '\\') {
        cut = 0;
      } else if (endsLine(bytes, at, length)) {
        if (cut > 0) {
          break;
        }
        cut = at + 1;
      }
    }
    return cut;
  }

  private static boolean endsLine(byte[] bytes, int at, int length) {
    return bytes[at] == '\n'
        || (bytes[at] == '\r' && at + 1 < length && bytes[at + 1] != '\n' && bytes[at + 1] != '\r');
  }
}
