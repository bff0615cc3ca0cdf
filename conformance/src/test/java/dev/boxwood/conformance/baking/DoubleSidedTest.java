package dev.boxwood.conformance.baking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.BuildOptions.DoubleSided;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshException;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DoubleSidedTest {
  private static final BuildOptions DEFAULTS = BuildOptions.defaults();

  /** A closed tetrahedron (triangles 0 to 3), a wall (4 and 5) and a pane of glass (6). */
  private static final String OBJ =
      """
      mtllib room.mtl
      v 0 0 0
      v 1 0 0
      v 0 1 0
      v 0 0 1
      v 5 0 0
      v 6 0 0
      v 6 1 0
      v 5 1 0
      v 8 0 0
      v 9 0 0
      v 9 1 0
      o solid
      usemtl stone
      g top
      f 1 3 2
      g sides
      f 1 2 4
      f 2 3 4
      f 3 1 4
      o wall
      g north walls
      usemtl paint
      f 5 6 7 8
      o window
      g pane
      usemtl glass
      f 9 10 11
      """;

  @TempDir Path folder;
  private Path obj;

  @BeforeEach
  void writeRoom() throws IOException {
    obj = Files.writeString(folder.resolve("room.obj"), OBJ);
    Files.writeString(
        folder.resolve("room.mtl"), "newmtl stone\nillum 4\nnewmtl paint\nnewmtl glass\nd 0.2\n");
  }

  private Set<Integer> doubleSided(BuildOptions options) throws IOException {
    Set<Integer> found = new TreeSet<>();
    try (Bvh bvh = Bvh.open(Baker.bake(Mesh.read(obj), options))) {
      bvh.newQuery()
          .overlap(
              new Region(), triangle -> !triangle.doubleSided() || found.add(triangle.triangle()));
      assertEquals(found.size(), bvh.info().mesh().doubleSidedTriangles());
    }
    return found;
  }

  @Test
  void transparentMaterialsNeedNoAsking() throws IOException {
    assertEquals(Set.of(6), doubleSided(DEFAULTS));
  }

  @Test
  void allOrWhatIsNotClosed() throws IOException {
    assertEquals(7, doubleSided(DEFAULTS.withDoubleSided(DoubleSided.ALL)).size());
    assertEquals(Set.of(4, 5, 6), doubleSided(DEFAULTS.withDoubleSided(DoubleSided.AUTO)));
  }

  @Test
  void byName() throws IOException {
    assertEquals(Set.of(4, 5, 6), doubleSided(DEFAULTS.withDoubleSidedObjects(List.of("wall"))));
    assertEquals(Set.of(0, 6), doubleSided(DEFAULTS.withDoubleSidedGroups(List.of("top"))));
    assertEquals(
        Set.of(0, 1, 2, 3, 6), doubleSided(DEFAULTS.withDoubleSidedMaterials(List.of("stone"))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"north", "walls", "north walls"})
  void aGroupMatchesWholeOrByAnyWord(String name) throws IOException {
    assertEquals(Set.of(4, 5, 6), doubleSided(DEFAULTS.withDoubleSidedGroups(List.of(name))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"b\u00e9ton", "be\u0301ton"})
  void anAccentMatchesComposedOrApart(String name) throws IOException {
    Files.writeString(obj, OBJ.replace("paint", "be\u0301ton").replace("glass", "gl\u00e4s"));
    Files.writeString(folder.resolve("room.mtl"), "newmtl gla\u0308s\nd 0.2\n");
    assertEquals(Set.of(4, 5, 6), doubleSided(DEFAULTS.withDoubleSidedMaterials(List.of(name))));
  }

  @Test
  void anUnknownNameIsRefusedWithThoseThatExist() {
    BuildOptions options = DEFAULTS.withDoubleSidedObjects(List.of("wall", "walls"));
    Path out = folder.resolve("room.bvhpb");
    String message =
        assertThrows(MeshException.class, () -> Baker.bake(obj, out, options)).getMessage();
    assertTrue(message.startsWith(obj + ": no object is named"), message);
    assertTrue(message.contains("walls") && message.contains("window"), message);
    assertFalse(Files.exists(out));
    assertThrows(IllegalArgumentException.class, () -> Baker.bake(Mesh.read(obj), options));
  }
}
