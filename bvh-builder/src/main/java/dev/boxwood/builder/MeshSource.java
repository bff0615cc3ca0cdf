package dev.boxwood.builder;

import dev.boxwood.builder.internal.source.SourceDigest;
import dev.boxwood.builder.internal.source.SourceStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** A file that is open for a {@link MeshReader}. Its content is already unpacked from gzip. */
public final class MeshSource implements Closeable {
  private final Path path;
  private final int threads;
  private final SourceStream stream;
  private final List<Path> files = new ArrayList<>();
  private final SourceDigest dependencies = new SourceDigest();

  MeshSource(Path path, int threads, Progress progress) throws IOException {
    this.path = path;
    this.threads = threads;
    stream = SourceStream.open(path, progress);
    files.add(path);
  }

  /** Opens a file outside {@link Mesh#read}, as a tool or a reader's test may want to. */
  public static MeshSource open(Path path) throws IOException {
    return new MeshSource(path, 1, Progress.NONE);
  }

  /** Returns the file, as the caller named it. */
  public Path path() {
    return path;
  }

  /** Returns the content's first 1024 bytes, or all of it if it is shorter. */
  public byte[] head() {
    return stream.head();
  }

  /** Returns the content's length, which is not known for a pipe or for gzip. */
  public OptionalLong size() {
    return stream.size();
  }

  /**
   * Returns the one stream of the content, head included. It has no buffer, and is not to be
   * closed. It reports progress, and fails once the reading is interrupted.
   */
  public InputStream stream() {
    return stream;
  }

  /** Returns how many threads a reader may keep busy. */
  public int threads() {
    return threads;
  }

  /**
   * Notes another file that the mesh is made from, before it is read. A change to it makes the
   * baked file out of date, and no bake writes over it.
   */
  public void dependOn(Path file) throws IOException {
    files.add(file);
    try (InputStream content = Files.newInputStream(file)) {
      dependencies.addAll(content);
    }
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }

  List<Path> files() {
    return List.copyOf(files);
  }

  /** Reads what is left of the stream, and returns the digest of all the files and their reader. */
  byte[] digest(long revision) throws IOException {
    stream.transferTo(OutputStream.nullOutputStream());
    return stream.digest.finish(dependencies, revision);
  }
}
