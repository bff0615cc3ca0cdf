package dev.boxwood.cli;

import dev.boxwood.builder.internal.write.AtomicFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that a command will write. It is checked before the work, and replaced in one step. */
final class Output {
  /** Writes a file's bytes. It need not flush or close the stream. */
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path path;

  private Output(Path path) {
    this.path = path;
  }

  /** Refuses a folder, a path in a missing folder, and any of the command's inputs. */
  static Output of(Path path, @Nullable Path... inputs) throws IOException {
    AtomicFile.checkTarget(path);
    for (Path input : inputs) {
      if (input != null) {
        AtomicFile.refuseInput(path, input);
      }
    }
    return new Output(path);
  }

  /** Whether the path means standard output. */
  static boolean isStandard(Path path) {
    // Taken as a file, it would be replaced, not appended to, after the shell's ">>".
    return path.toString().equals("-") || path.toString().equals("/dev/stdout");
  }

  Path path() {
    return path;
  }

  void write(Content content) throws IOException {
    AtomicFile.write(
        path,
        channel -> {
          OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
          content.writeTo(out);
          out.flush();
        });
  }
}
