package dev.boxwood.builder.internal.source;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.Progress;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BoundedInputStream;

/** A file's content, unpacked if it is gzip. Reading it feeds a digest and reports progress. */
public final class SourceStream extends InputStream {
  private static final int HEAD_BYTES = 1024;
  private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};

  /** Meshes shrink 3 to 30 times. Only one thing said over and over shrinks this much. */
  private static final int MAX_EXPANSION = 200;

  /** So little is read quickly, whatever it holds. */
  private static final int FREE_BYTES = 1 << 23;

  /** A larger read would go through a direct buffer of its size, and report no progress. */
  private static final int MAX_READ_BYTES = 1 << 20;

  public final SourceDigest digest = new SourceDigest();

  private final Path path;
  private final Progress progress;
  private final BoundedInputStream file;

  /** Zero for a pipe. */
  private final long fileBytes;

  private final boolean gzip;
  private final PushbackInputStream content;
  private final byte[] head;
  private long contentRead;

  private SourceStream(Path path, InputStream opened, Progress progress) throws IOException {
    this.path = path;
    this.progress = progress;
    file = BoundedInputStream.builder().setInputStream(opened).get();
    fileBytes = Files.isRegularFile(path) ? Files.size(path) : 0;
    PushbackInputStream bytes = new PushbackInputStream(file, HEAD_BYTES);
    gzip = Arrays.equals(peek(bytes, GZIP_MAGIC.length), GZIP_MAGIC);
    try {
      content =
          gzip ? new PushbackInputStream(new GZIPInputStream(bytes, 1 << 16), HEAD_BYTES) : bytes;
      head = peek(content, HEAD_BYTES);
    } catch (ZipException | EOFException e) {
      throw damaged();
    }
  }

  public static SourceStream open(Path path, Progress progress) throws IOException {
    if (Files.isDirectory(path)) {
      throw new MeshException(path, 0, "is a folder, not a file");
    }
    // Unlike the stream that Files opens, a channel gives up when its thread is interrupted.
    InputStream opened = Channels.newInputStream(FileChannel.open(path));
    try {
      return new SourceStream(path, opened, progress);
    } catch (IOException e) {
      opened.close();
      throw e;
    }
  }

  public byte[] head() {
    return head.clone();
  }

  public OptionalLong size() {
    return gzip || fileBytes == 0 ? OptionalLong.empty() : OptionalLong.of(fileBytes);
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    int count;
    try {
      count = content.read(bytes, from, Math.min(length, MAX_READ_BYTES));
    } catch (ZipException | EOFException e) {
      throw damaged();
    }
    if (count > 0) {
      digest.add(bytes, from, count);
      contentRead += count;
    }
    if (contentRead > FREE_BYTES && contentRead > MAX_EXPANSION * file.getCount()) {
      throw new MeshException(
          path,
          0,
          "the gzip data expands more than "
              + MAX_EXPANSION
              + " times, which is the limit; unpack it first if it is a real mesh");
    }
    if (fileBytes > 0) {
      progress.report("Reading", Math.min(file.getCount(), fileBytes), fileBytes);
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    content.close();
  }

  private MeshException damaged() {
    return new MeshException(path, 0, "the gzip data is damaged or cut short");
  }

  private static byte[] peek(PushbackInputStream stream, int length) throws IOException {
    byte[] bytes = stream.readNBytes(length);
    stream.unread(bytes);
    return bytes;
  }
}
