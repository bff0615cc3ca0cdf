package dev.boxwood.builder.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A number that changes whenever some code does, so that nobody has to remember to raise it. */
public final class Revision {
  /** For code whose class files cannot be listed, as under some containers' class loaders. */
  public static final long UNKNOWN = 0;

  private static final String CLASS = ".class";

  private Revision() {}

  /**
   * Returns the sum of the checksums of the class files in and below a class's package. It is the
   * same for a folder and for any jar of them, which has the checksums in its index.
   */
  public static long of(Class<?> type) {
    URL url = type.getResource(type.getSimpleName() + CLASS);
    if (url == null) {
      return UNKNOWN;
    }
    try {
      return url.openConnection() instanceof JarURLConnection jar
          ? ofJar(jar)
          : ofFolder(Path.of(url.toURI()).resolve("..").normalize());
    } catch (IOException
        | UncheckedIOException
        | URISyntaxException
        | FileSystemNotFoundException e) {
      return UNKNOWN;
    }
  }

  private static long ofJar(JarURLConnection connection) throws IOException {
    String file = connection.getEntryName();
    String folder = file.substring(0, file.lastIndexOf('/') + 1);
    // A cached jar is shared with others, and so must not be closed.
    connection.setUseCaches(false);
    long sum = 0;
    try (JarFile jar = connection.getJarFile()) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(folder) && entry.getName().endsWith(CLASS)) {
          sum += entry.getCrc();
        }
      }
    }
    return sum;
  }

  private static long ofFolder(Path folder) throws IOException {
    long sum = 0;
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(CLASS)).toList()) {
        CRC32 checksum = new CRC32();
        checksum.update(Files.readAllBytes(file));
        sum += checksum.getValue();
      }
    }
    return sum;
  }
}
