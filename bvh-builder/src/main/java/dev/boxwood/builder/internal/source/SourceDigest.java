package dev.boxwood.builder.internal.source;

import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * A digest of the files that a mesh is read from, which shows whether they changed. It is their
 * length and two CRCs with different polynomials: 64 check bits at the speed of memory.
 */
public final class SourceDigest {
  private final CRC32 first = new CRC32();
  private final CRC32C second = new CRC32C();
  private long length;

  /** Adds a whole file, and a mark of where it ends. */
  public void addAll(InputStream content) throws IOException {
    byte[] buffer = new byte[1 << 14];
    for (int count; (count = content.read(buffer)) >= 0; ) {
      Pool.checkStopped();
      add(buffer, 0, count);
    }
    add(value());
  }

  /** Returns the digest of a mesh's own file, which this is, and of those that it depends on. */
  public byte[] finish(SourceDigest dependencies, long readerRevision) {
    add(ByteBuffer.allocate(Long.BYTES).putLong(readerRevision).array());
    add(dependencies.value());
    return value();
  }

  void add(byte[] bytes, int from, int count) {
    first.update(bytes, from, count);
    second.update(bytes, from, count);
    length += count;
  }

  private void add(byte[] bytes) {
    add(bytes, 0, bytes.length);
  }

  private byte[] value() {
    return ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES)
        .putLong(length)
        .putInt((int) first.getValue())
        .putInt((int) second.getValue())
        .array();
  }
}
