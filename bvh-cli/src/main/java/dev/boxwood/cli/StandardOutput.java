package dev.boxwood.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Locale;

/** Standard output, whose failures name it. Closing this leaves it open. */
final class StandardOutput extends OutputStream {
  /** The reader has gone, as {@code head} does when it has seen enough. That is no error. */
  static final class ClosedException extends IOException {}

  private final OutputStream out;
  private final Terminal terminal;

  StandardOutput(OutputStream out, Terminal terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      // A progress bar must not get between the lines.
      synchronized (terminal) {
        terminal.showStatus("");
        out.write(bytes, offset, length);
      }
    } catch (IOException e) {
      if (isBrokenPipe(String.valueOf(e.getMessage()))) {
        throw new ClosedException();
      }
      throw new IOException("standard output: " + e.getMessage(), e);
    }
  }

  /** Java keeps only the system's words, in the user's language. Breaking a pipe tells them. */
  private static boolean isBrokenPipe(String words) throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
    } catch (IOException broken) {
      return words.equals(broken.getMessage());
    }
    // On Windows that was a socket, which takes the byte.
    return words.toLowerCase(Locale.ROOT).contains("pipe");
  }
}
