package dev.boxwood.builder;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A file is not a usable mesh. The message is one line, {@code path:line: cause}, or {@code path:
 * cause} when no one line is at fault.
 */
public final class MeshException extends IOException {
  private final String path;
  private final long line;
  private final boolean holdsNoTriangles;

  /** Makes an exception for a line counted from 1, or for the whole file if {@code line} is 0. */
  public MeshException(Path path, long line, String cause) {
    this(path, line, cause, false);
  }

  private MeshException(Path path, long line, String cause, boolean holdsNoTriangles) {
    super(path + (line > 0 ? ":" + line : "") + ": " + cause);
    this.path = path.toString();
    this.line = line;
    this.holdsNoTriangles = holdsNoTriangles;
  }

  /** Makes an exception for a file that is sound, but holds something other than a surface. */
  public static MeshException noTriangles(Path path, String cause) {
    return new MeshException(path, 0, cause, true);
  }

  /** Returns whether the file is sound but no surface, as a point cloud or an animation is. */
  public boolean holdsNoTriangles() {
    return holdsNoTriangles;
  }

  /** Returns the file, as the caller named it. */
  public Path path() {
    return Path.of(path);
  }

  /** Returns the line at fault, counted from 1, or 0 if the fault is the whole file's. */
  public long line() {
    return line;
  }
}
