package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Strategy;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BuildCommandTest extends CommandFixture {
  @Test
  void everyOptionReachesTheLibrary() throws IOException {
    write("a.mtl", "newmtl m\n");
    Path obj = write("a.obj", "mtllib a.mtl\no thing\ng part\nusemtl m\n" + CUBE);
    CommandRun.of(
            "build",
            obj,
            "--strategy=nearest",
            "--leaf-size=2",
            "--max-depth=9",
            "--min-box-size=0.01",
            "--optimize",
            "--seed=7",
            "--distance=first-vertex",
            "--group-size=3",
            "--winding=CW",
            "--handedness=left",
            "--reverse-orientation",
            "--double-sided=auto",
            "--double-sided-object=thing",
            "--double-sided-group=part",
            "--double-sided-material=m",
            "--vertex-indices")
        .succeeded();
    BuildOptions options =
        BuildOptions.defaults()
            .withStrategy(Strategy.NEAREST)
            .withLeafSize(2)
            .withMaxDepth(9)
            .withMinBoxSize(0.01)
            .withOptimize(true)
            .withSeed(7)
            .withDistance(BuildOptions.Distance.FIRST_VERTEX)
            .withGroupSize(3)
            .withWinding(BuildOptions.Winding.CW)
            .withHandedness(BuildOptions.Handedness.LEFT)
            .withReverseOrientation(true)
            .withDoubleSided(BuildOptions.DoubleSided.AUTO)
            .withDoubleSidedObjects(List.of("thing"))
            .withDoubleSidedGroups(List.of("part"))
            .withDoubleSidedMaterials(List.of("m"))
            .withVertexIndices(true);
    assertTrue(Baker.isCurrent(obj, file("a.bvhpb"), options));

    CommandRun.of("build", obj, "--no-optimize").succeeded();
    assertTrue(Baker.isCurrent(obj, file("a.bvhpb"), BuildOptions.defaults().withOptimize(false)));
    CommandRun.of("build", obj).succeeded();
    assertTrue(Baker.isCurrent(obj, file("a.bvhpb"), BuildOptions.defaults()));
  }

  @Test
  void aTrailingSlashAsksForAFolder() throws IOException {
    CommandRun.of("build", write("a.b.OBJ", CUBE), "-o", file("new") + "/").succeeded();
    assertTrue(Files.isRegularFile(file("new/a.b.bvhpb")));
  }

  @Test
  void aBadMeshLeavesTheOldOutput() throws IOException {
    byte[] before = Files.readAllBytes(bake(CUBE));
    Path obj = write("mesh.obj", TRIANGLE + "f 1 2 9\n");
    CommandRun.of("build", obj).failed(1, obj + ":5: ");
    assertArrayEquals(before, Files.readAllBytes(file("mesh.bvhpb")));
  }

  @Test
  void noSourceIsOverwritten() throws IOException {
    Path first = write("a.obj", CUBE);
    Path second = write("b.txt", TRIANGLE);
    CommandRun.of("build", "-o", first, second).failed(1, "source file");
    CommandRun.of("build", "-o", second, second).failed(1, "input");
    assertEquals(CUBE, Files.readString(first));
    assertEquals(TRIANGLE, Files.readString(second));
  }

  @Test
  void aWarningNamesItsMesh() throws IOException {
    Path obj = write("a.obj", "mtllib lost.mtl\nusemtl m\n" + CUBE);
    CommandRun run = CommandRun.of("build", obj);
    assertEquals(0, run.status());
    assertTrue(run.err().startsWith(obj + ": warning: "), run.err());
  }

  @Test
  void aFolderKeepsItsLayoutAndOnlyChangesAreBakedAgain() throws IOException {
    write("assets/a.obj", "mtllib a.mtl\nusemtl m\n" + CUBE);
    write("assets/a.mtl", "newmtl m\nKd 1 0 0\n");
    write("assets/props/a.obj", TRIANGLE);
    write("assets/props/._a.obj", "\0\5\26\7");
    gzip("assets/props/deep/c.obj.gz", CUBE);
    assertEquals("3 baked, 0 unchanged, 0 failed", summary(bakeAssets()));
    CommandRun.of(
            "verify",
            file("baked/a.bvhpb"),
            file("baked/props/a.bvhpb"),
            file("baked/props/deep/c.bvhpb"))
        .succeeded();
    assertEquals("0 baked, 3 unchanged, 0 failed", summary(bakeAssets()));
    write("assets/a.mtl", "newmtl m\nKd 0 1 0\n");
    assertEquals("1 baked, 2 unchanged, 0 failed", summary(bakeAssets()));
    write("baked/props/a.bvhpb", "damaged");
    assertEquals("1 baked, 2 unchanged, 0 failed", summary(bakeAssets()));
    assertEquals("3 baked, 0 unchanged, 0 failed", summary(bakeAssets("--force")));
    assertEquals("3 baked, 0 unchanged, 0 failed", summary(bakeAssets("--leaf-size=1")));
  }

  @Test
  void aBadMeshFailsAloneAndAtTheEnd() throws IOException {
    Path bad = write("assets/bad.obj", "f 1 2 3\n");
    write("assets/good.obj", CUBE);
    CommandRun run = bakeAssets();
    run.failed(1, bad + ":");
    assertEquals("1 baked, 0 unchanged, 1 failed", summary(run));
    assertTrue(Files.exists(file("baked/good.bvhpb")));
  }

  @Test
  void meshesThatShareAnOutputAreRefused() throws IOException {
    write("assets/a.obj", CUBE);
    gzip("assets/a.obj.gz", TRIANGLE);
    CommandRun run = bakeAssets();
    assertEquals(1, run.status());
    assertEquals("0 baked, 0 unchanged, 2 failed", summary(run));

    Path other = write("other/a.obj", TRIANGLE);
    run = CommandRun.of("build", file("assets/a.obj"), other, "-o", file("baked"));
    assertTrue(run.err().contains(other + " would also be baked to"), run.err());
    assertFalse(Files.exists(file("baked/a.bvhpb")));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aMeshThatIsReachedTwiceIsBakedOnce() throws IOException {
    Path obj = write("assets/a.obj", CUBE);
    Files.createSymbolicLink(file("assets/loop"), file("assets"));
    assertEquals("1 baked, 0 unchanged, 0 failed", summary(bakeAssets(obj)));
  }

  @Test
  void aFolderWithoutMeshesIsAnError() throws IOException {
    write("assets/notes.txt", "");
    bakeAssets().failed(1, "holds no .obj");
  }

  private CommandRun bakeAssets() {
    return bakeAssets("--threads=3");
  }

  private CommandRun bakeAssets(Object more) {
    return CommandRun.of("build", file("assets"), more, "-o", file("baked"));
  }

  private static String summary(CommandRun run) {
    return run.out().lines().toList().getLast();
  }

  private void gzip(String name, String text) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(write(name, "")))) {
      out.write(text.getBytes(UTF_8));
    }
  }
}
