package dev.boxwood.builder;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.BuildOptions.Winding;
import dev.boxwood.builder.internal.write.AtomicFile;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Ray;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How a bake treats the files around it. */
class OutputFileTest {
  private static final String OBJ = "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  private static final BuildOptions DEFAULTS = BuildOptions.defaults();

  @TempDir Path folder;
  private Path obj;
  private Path mtl;
  private Path out;

  @BeforeEach
  void bake() throws IOException {
    obj = Files.writeString(folder.resolve("a.obj"), OBJ);
    mtl = Files.writeString(folder.resolve("a.mtl"), "newmtl m\nKd 1 0 0\n");
    out = folder.resolve("a.bvhpb");
    BakeResult result = Baker.bake(obj, out);
    assertEquals(new BakeResult(1, Files.size(out), List.of()), result);
  }

  private long fileCount() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.count();
    }
  }

  @Test
  void anOutputIsCurrentUntilSourceOrOptionsChange() throws IOException {
    Files.writeString(obj, OBJ);
    assertTrue(Baker.isCurrent(obj, out, DEFAULTS.withThreads(1)));
    assertFalse(Baker.isCurrent(obj, out, DEFAULTS.withLeafSize(4)));
    assertFalse(Baker.isCurrent(obj, out, DEFAULTS.withOptimize(false)));
    assertFalse(Baker.isCurrent(obj, out, DEFAULTS.withWinding(Winding.CW)));
    assertFalse(Baker.isCurrent(obj, out, DEFAULTS.withDoubleSidedMaterials(List.of("m"))));
    assertFalse(Baker.isCurrent(obj, folder.resolve("none.bvhpb"), DEFAULTS));
    Files.writeString(obj, OBJ.replace("v 1 0", "v 2 0"));
    assertFalse(Baker.isCurrent(obj, out, DEFAULTS));
    Files.writeString(obj, OBJ);
    Files.writeString(mtl, "newmtl m\nKd 0 1 0\n");
    assertFalse(Baker.isCurrent(obj, out, DEFAULTS));
  }

  @Test
  void aDamagedOutputIsNeverCurrent() throws IOException {
    byte[] whole = Files.readAllBytes(out);
    for (int at = 0; at < whole.length; at += 7) {
      byte[] flipped = whole.clone();
      flipped[at] ^= (byte) (1 << at % 8);
      assertFalse(Baker.isCurrent(obj, Files.write(out, flipped), DEFAULTS));
      assertFalse(Baker.isCurrent(obj, Files.write(out, Arrays.copyOf(whole, at)), DEFAULTS));
    }
  }

  @Test
  void theOutputOfAUsersRuleIsNeverCurrent() throws IOException {
    BuildOptions options = DEFAULTS.withStrategy(Strategy.of("mine", node -> i -> i == 0));
    Baker.bake(obj, out, options);
    assertFalse(Baker.isCurrent(obj, out, options));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void noInputIsOverwrittenUnderAnyName() throws IOException {
    Path symbolic = Files.createSymbolicLink(folder.resolve("symbolic"), obj);
    Path hard = Files.createLink(folder.resolve("hard"), obj);
    for (Path target : List.of(obj, mtl, symbolic, hard, folder.resolve("./a.obj"))) {
      assertThrows(IOException.class, () -> Baker.bake(obj, target), target::toString);
      assertThrows(IOException.class, () -> Baker.bake(Mesh.read(obj), target), target::toString);
    }
    assertEquals(OBJ, Files.readString(obj));
  }

  @Test
  void whatAKilledBuildLeftIsDeletedOnceItIsOld(@TempDir Path other) throws IOException {
    Path old = Files.createFile(other.resolve(".boxwood-old.tmp"));
    Path recent = Files.createFile(other.resolve(".boxwood-recent.tmp"));
    Path foreign = Files.createFile(other.resolve("notes.tmp"));
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Files.setLastModifiedTime(foreign, FileTime.fromMillis(0));
    Baker.bake(obj, other.resolve("a.bvhpb"));
    assertEquals(
        List.of(false, true, true), Stream.of(old, recent, foreign).map(Files::exists).toList());
  }

  @Test
  void aFailureWhileWritingLeavesTheOldOutputAndNothingElse() throws IOException {
    byte[] old = Files.readAllBytes(out);
    AtomicFile.Content fillsTheDisk =
        channel -> {
          channel.write(ByteBuffer.allocate(100));
          throw new IOException("No space left on device");
        };
    Exception e = assertThrows(IOException.class, () -> AtomicFile.write(out, fillsTheDisk));
    assertEquals(out + ": No space left on device", e.getMessage());
    Progress cancels =
        (stage, done, total) -> {
          if (stage.equals("Writing")) {
            throw new IllegalStateException();
          }
        };
    assertThrows(
        IllegalStateException.class, () -> Baker.bake(obj, out, DEFAULTS.withProgress(cancels)));
    assertArrayEquals(old, Files.readAllBytes(out));
    assertEquals(3, fileCount());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void whoeverHasTheOldOutputOpenKeepsIt() throws IOException {
    try (Bvh old = Bvh.open(out)) {
      Baker.bake(Files.writeString(obj, OBJ.replace("v 0 0 0", "v 0 0 1")), out);
      Hit hit = new Hit();
      old.newQuery().closestHit(new Ray().set(0.2, 0.2, 5, 0, 0, -1), hit);
      assertEquals(5, hit.t());
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void permissionsAreThoseOfAnyNewFileOrOfTheOldOutput() throws IOException {
    assertEquals(Files.getPosixFilePermissions(obj), Files.getPosixFilePermissions(out));
    Files.setPosixFilePermissions(out, PosixFilePermissions.fromString("rw-------"));
    Baker.bake(obj, out);
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(out)));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsWrittenThrough() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real.bvhpb"));
    Baker.bake(obj, link);
    assertTrue(Files.isSymbolicLink(link));
    assertArrayEquals(Files.readAllBytes(out), Files.readAllBytes(folder.resolve("real.bvhpb")));
  }

  @Test
  void aTargetThatCannotBeWrittenIsNamed() {
    for (Path target : List.of(folder, obj.resolve("no/a.bvhpb"), obj.resolve("a.bvhpb"))) {
      Exception e = assertThrows(IOException.class, () -> Baker.bake(obj, target));
      assertTrue(e.getMessage().startsWith(target + ": "), e.getMessage());
    }
  }

  @Test
  void aMissingFolderIsMadeOnlyForAMeshThatBakes() throws IOException {
    Path target = folder.resolve("new/er/a.bvhpb");
    assertThrows(MeshException.class, () -> Baker.bake(mtl, target));
    assertEquals(3, fileCount());
    Baker.bake(obj, target);
    assertArrayEquals(Files.readAllBytes(out), Files.readAllBytes(target));
  }

  @Test
  @EnabledIfSystemProperty(named = "user.name", matches = "root")
  void aReplacedOutputKeepsItsOwnerAndGroup() throws IOException {
    Files.setAttribute(out, "unix:uid", 4321);
    Files.setAttribute(out, "unix:gid", 8765);
    Baker.bake(obj, out);
    assertEquals(Map.of("uid", 4321, "gid", 8765), Files.readAttributes(out, "unix:uid,gid"));
  }
}
