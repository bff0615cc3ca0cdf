package dev.boxwood.builder.internal.write;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Deletes the temporary files of writers that were killed with no chance to clean up. */
final class Leftovers {
  /** A younger file may belong to a writer that is still at work, perhaps on another machine. */
  private static final Duration AGE = Duration.ofDays(1);

  /** Listing a folder for each of its thousands of outputs would take quadratic time. */
  private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

  private Leftovers() {}

  /** Deletes a folder's old files that match a glob, the first time that it is given. */
  static void sweep(Path folder, String glob) {
    if (!SWEPT.add(folder)) {
      return;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
      for (Path file : files) {
        if (Files.getLastModifiedTime(file).toInstant().plus(AGE).isBefore(Instant.now())) {
          Files.delete(file);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // What another writer left is no reason for this one to fail.
    }
  }
}
