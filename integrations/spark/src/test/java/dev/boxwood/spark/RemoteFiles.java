package dev.boxwood.spark;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Local files under another scheme, which leaves a note beside a file of who copies it. */
public final class RemoteFiles extends RawLocalFileSystem {
  static final String SETTING = "spark.hadoop.fs.remote.impl";

  static String name(java.nio.file.Path file) {
    return "remote:" + file;
  }

  /** The process of each copy that was made. */
  static List<Long> copiers(java.nio.file.Path file) throws IOException {
    try (Stream<java.nio.file.Path> notes = Files.list(notes(file))) {
      return notes.map(note -> Long.valueOf(note.toFile().getName().split("-", 2)[0])).toList();
    }
  }

  private static java.nio.file.Path notes(java.nio.file.Path file) throws IOException {
    return Files.createDirectories(file.resolveSibling(file.getFileName() + ".copies"));
  }

  @Override
  public URI getUri() {
    return URI.create("remote:///");
  }

  @Override
  public void copyToLocalFile(boolean move, Path from, Path to, boolean raw) throws IOException {
    Files.createTempFile(notes(pathToFile(from).toPath()), ProcessHandle.current().pid() + "-", "");
    super.copyToLocalFile(move, from, to, raw);
  }
}
