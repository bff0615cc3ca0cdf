package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AssetManifestTest extends CommandFixture {
  @BeforeEach
  void bakeTwoMeshes() throws IOException {
    write("a/in/cube.obj", CUBE);
    write("a/in/deep/b = c.obj", TRIANGLE);
    build("a").succeeded();
  }

  @Test
  void removesTheOutputsOfDeletedMeshesDownToTheLast() throws IOException {
    Files.delete(file("a/in/deep/b = c.obj"));
    String report = build("a").succeeded();
    assertTrue(report.endsWith("b = c.bvhpb: removed\n0 baked, 1 unchanged, 0 failed\n"), report);
    assertEquals(List.of("cube.bvhpb"), outputs("a"));

    Files.delete(file("a/in/cube.obj"));
    build("a").succeeded();
    assertEquals(List.of(), outputs("a"));
  }

  @Test
  void keepsWhatOthersMadeOrChanged() throws IOException {
    Files.copy(file("a/out/cube.bvhpb"), file("a/out/mine.bvhpb"));
    CommandRun.of("build", file("a/in/cube.obj"), "-o", file("a/out/cube.bvhpb"), "--winding=cw")
        .succeeded();
    FileUtils.cleanDirectory(file("a/in").toFile());
    build("a").succeeded();
    assertEquals(List.of("cube.bvhpb", "mine.bvhpb"), outputs("a"));
  }

  @Test
  void aFailedBuildRemovesNothingAndForgetsNothing() throws IOException {
    Files.delete(file("a/in/deep/b = c.obj"));
    write("a/in/cube.obj", "f 1 2 3\n");
    write("a/in/new.obj", TRIANGLE);
    build("a").failed(1, "cube.obj:1: ");
    assertEquals(List.of("b = c.bvhpb", "cube.bvhpb", "new.bvhpb"), outputs("a"));

    FileUtils.cleanDirectory(file("a/in").toFile());
    build("a").succeeded();
    assertEquals(List.of(), outputs("a"));
  }

  @Test
  void aCopiedProjectRemovesItsOwnFiles() throws IOException {
    FileUtils.copyDirectory(file("a").toFile(), file("b").toFile());
    Files.delete(file("b/in/cube.obj"));
    build("b").succeeded();
    assertEquals(List.of("b = c.bvhpb", "cube.bvhpb"), outputs("a"));
    assertEquals(List.of("b = c.bvhpb"), outputs("b"));
  }

  @Test
  void anotherFileIsNotTakenForTheManifest() throws IOException {
    CommandRun.of("build", file("a/in"), "--manifest", file("a/in/cube.obj"))
        .failed(1, "cube.obj: is not a manifest");
    assertEquals(CUBE, Files.readString(file("a/in/cube.obj")));
  }

  private CommandRun build(String project) {
    Path root = file(project);
    return CommandRun.of(
        "build", root.resolve("in"), "-o", root.resolve("out"), "--manifest", root.resolve("m/m"));
  }

  private List<String> outputs(String project) throws IOException {
    try (Stream<Path> files = Files.walk(file(project + "/out"))) {
      return files.filter(Files::isRegularFile).map(f -> "" + f.getFileName()).sorted().toList();
    }
  }
}
