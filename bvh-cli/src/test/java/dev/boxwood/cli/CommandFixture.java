package dev.boxwood.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** A folder to work in, and two meshes whose answers are plain to see. */
abstract class CommandFixture {
  static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

  /** The unit cube. Face 0 is at z = 0 and face 1 at z = 1. */
  static final String CUBE =
      """
      v 0 0 0
      v 1 0 0
      v 1 1 0
      v 0 1 0
      v 0 0 1
      v 1 0 1
      v 1 1 1
      v 0 1 1
      f 1 4 3 2
      f 5 6 7 8
      f 1 2 6 5
      f 2 3 7 6
      f 3 4 8 7
      f 4 1 5 8
      """;

  @TempDir Path folder;

  Path file(String name) {
    return folder.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    return Files.writeString(file(name), text);
  }

  Path bake(String obj) throws IOException {
    CommandRun.of("build", write("mesh.obj", obj)).succeeded();
    return file("mesh.bvhpb");
  }
}
