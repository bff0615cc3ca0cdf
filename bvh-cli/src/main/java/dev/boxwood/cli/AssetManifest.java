package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.boxwood.builder.internal.write.AtomicFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.FileUtils;

/**
 * The outputs of a folder's build, each with a stamp of its content, so that the next build can
 * remove those that have lost their mesh and nothing else.
 */
final class AssetManifest {
  private static final String TITLE = "Outputs of boxwood build";

  private final Output file;
  // Names are relative to this, so the copy of a project never removes the original's files.
  private final Path folder;
  private final Properties stamps = new Properties();

  AssetManifest(Path path) throws IOException {
    AtomicFile.createFolder(path);
    file = Output.of(path);
    folder = path.toAbsolutePath().resolveSibling("").toRealPath();
    if (Files.exists(path)) {
      String text = Files.readString(path, ISO_8859_1);
      if (!text.startsWith("#" + TITLE)) {
        throw new IOException(path + ": is not a manifest; give --manifest another name");
      }
      stamps.load(new StringReader(text));
    }
  }

  /** Deletes each listed file that is none of these outputs, unless it has been changed since. */
  void removeAllBut(Collection<Path> outputs, Terminal terminal) throws IOException {
    Set<Path> kept = new HashSet<>();
    for (Path output : outputs) {
      kept.add(output.toRealPath());
    }
    for (String name : new TreeSet<>(stamps.stringPropertyNames())) {
      Path old = folder.resolve(name).normalize();
      Object stamp = stamps.remove(name);
      if (Files.isRegularFile(old)
          && !kept.contains(old.toRealPath())
          && stamp(old).equals(stamp)) {
        Files.delete(old);
        terminal.println(Terminal.printable(old + ": removed"));
      }
    }
  }

  /** Adds these outputs, and writes the list. */
  void saveWith(Collection<Path> outputs) throws IOException {
    for (Path output : outputs) {
      Path real = output.toRealPath();
      Path name = real.getRoot().equals(folder.getRoot()) ? folder.relativize(real) : real;
      stamps.setProperty(name.toString(), stamp(real));
    }
    file.write(out -> stamps.store(out, TITLE));
  }

  private static String stamp(Path file) throws IOException {
    return Files.size(file) + " " + Long.toHexString(FileUtils.checksumCRC32(file.toFile()));
  }
}
