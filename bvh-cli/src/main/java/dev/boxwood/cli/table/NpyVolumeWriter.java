package dev.boxwood.cli.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.WritableByteChannel;

/** Streams a NumPy array whose shape is known: of floats, or of flags as bytes. */
public final class NpyVolumeWriter {
  private static final int RUN = 1 << 14;

  private final WritableByteChannel target;
  private final boolean flags;
  private final ByteBuffer buffer =
      ByteBuffer.allocate(Float.BYTES * RUN).order(ByteOrder.LITTLE_ENDIAN);

  public NpyVolumeWriter(WritableByteChannel target, boolean flags, long... shape)
      throws IOException {
    this.target = target;
    this.flags = flags;
    drain(NpyHeader.of(flags ? "|u1" : "<f4", shape));
  }

  /** Appends the first so many values. */
  public void write(float[] values, int length) throws IOException {
    for (int at = 0; at < length; at += RUN) {
      int count = Math.min(RUN, length - at);
      buffer.clear();
      if (flags) {
        narrow(values, at, count, buffer.array());
      } else {
        buffer.asFloatBuffer().put(values, at, count);
      }
      drain(buffer.limit(flags ? count : Float.BYTES * count));
    }
  }

  private static void narrow(float[] values, int from, int count, byte[] bytes) {
    for (int i = 0; i < count; i++) {
      bytes[i] = (byte) values[from + i];
    }
  }

  private void drain(ByteBuffer bytes) throws IOException {
    while (bytes.hasRemaining()) {
      target.write(bytes);
    }
  }
}
