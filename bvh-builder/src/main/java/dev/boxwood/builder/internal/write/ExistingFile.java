package dev.boxwood.builder.internal.write;

import dev.boxwood.proto.Header;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.internal.file.MeshLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What a build needs to know about the file that it would replace. */
public final class ExistingFile {
  private ExistingFile() {}

  /** Returns the header of a file, if that is a baked file that this release can open. */
  public static Optional<Header> header(Path file) throws IOException {
    return inspect(file, false);
  }

  /** Returns whether a file still has a header, and the checksum that goes with it. */
  public static boolean isWhole(Path file, Header header) throws IOException {
    return inspect(file, true).equals(Optional.of(header));
  }

  private static Optional<Header> inspect(Path file, boolean whole) throws IOException {
    try {
      return Optional.of(MeshLoader.inspect(file, whole));
    } catch (BvhFileException e) {
      return Optional.empty();
    }
  }
}
