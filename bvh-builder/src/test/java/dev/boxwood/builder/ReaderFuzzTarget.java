package dev.boxwood.builder;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A Jazzer target for all the readers on the class path: any file gives a sound mesh or a one-line
 * refusal. Its seeds decide which reader it tries. CONTRIBUTING.md has the command.
 */
public final class ReaderFuzzTarget {
  private static Path file;

  private ReaderFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] content) throws IOException {
    if (file == null) {
      Path folder = Files.createTempDirectory("fuzz");
      file = folder.resolve("mesh");
      folder.toFile().deleteOnExit();
      file.toFile().deleteOnExit();
    }
    Files.write(file, content);
    byte[] digest = MeshFiles.digest(file);
    try {
      Mesh mesh = Mesh.read(file, 1, Progress.NONE);
      assertArrayEquals(digest, mesh.sourceDigest());
      Meshes.assertSound(mesh.data());
      mesh.warnings().forEach(ReaderFuzzTarget::assertOneLine);
    } catch (MeshException e) {
      assertOneLine(e.getMessage());
    }
  }

  private static void assertOneLine(String message) {
    assertTrue(message.chars().noneMatch(Character::isISOControl), message);
  }
}
