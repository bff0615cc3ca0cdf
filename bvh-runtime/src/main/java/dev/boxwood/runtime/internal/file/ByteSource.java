package dev.boxwood.runtime.internal.file;

import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * A file's bytes, read by copying. Checks read this way and never from the mapping, because a
 * checksum over a mapping whose file has shrunk kills the JVM.
 */
interface ByteSource {
  long size();

  /** Fills the buffer from its start to its limit. */
  void read(long position, ByteBuffer buffer) throws IOException;

  default ByteBuffer read(long position, int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    read(position, buffer);
    return buffer;
  }

  record OfChannel(FileChannel channel, long size) implements ByteSource {
    @Override
    public void read(long position, ByteBuffer buffer) throws IOException {
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, position + buffer.position()) < 0) {
          throw new EOFException();
        }
      }
      buffer.flip();
    }
  }

  record OfSegment(MemorySegment segment) implements ByteSource {
    @Override
    public long size() {
      return segment.byteSize();
    }

    @Override
    public void read(long position, ByteBuffer buffer) {
      MemorySegment.copy(segment, position, MemorySegment.ofBuffer(buffer), 0, buffer.limit());
    }
  }
}
