package dev.boxwood.cli;

import java.io.IOException;
import java.io.OutputStream;

/** Standard output, whose failures name it. Closing this leaves it open. */
final class StandardOutput extends OutputStream {
  /** The reader has gone, as {@code head} does when it has seen enough. That is no error. */
  static final class ClosedException extends IOException {}

  private final OutputStream out;

  StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      // Java keeps only the system's words: "Broken pipe", or "The pipe is being closed".
      if (String.valueOf(e.getMessage()).contains("pipe")) {
        throw new ClosedException();
      }
      throw new IOException("standard output: " + e.getMessage(), e);
    }
  }
}
