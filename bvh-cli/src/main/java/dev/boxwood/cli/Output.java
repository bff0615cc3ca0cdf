package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.boxwood.builder.internal.write.AtomicFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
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

  /** Refuses to replace a file that does not start as those do that a command writes. */
  Output refuseOthers(String start, String command) throws IOException {
    if (Files.isRegularFile(path)) {
      try (InputStream in = Files.newInputStream(path)) {
        String found = new String(in.readNBytes(start.length()), US_ASCII);
        if (!found.isEmpty() && !found.equals(start)) {
          throw new IOException(
              path + ": exists and is not an earlier " + command + "; use another name");
        }
      }
    }
    return this;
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
