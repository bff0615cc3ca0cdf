package dev.boxwood.runtime;

/**
 * How a file is opened. In no mode can its content crash the JVM or hang a query. A file that was
 * made up to match its checksum may still give wrong answers; {@link Bvh#verify} looks deeper.
 */
public enum OpenMode {
  /** Maps the file, after checking its checksum and that its references form a tree. */
  CHECKED,

  /**
   * Maps the file in constant time, checking only its header and length. Damage elsewhere may give
   * wrong answers, or make a query throw {@link java.io.UncheckedIOException}.
   */
  UNCHECKED,

  /** Copies the file into memory and checks the copy, for storage that may change underneath. */
  COPY
}
