package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaskNamesTest {
  private static final Ray DOWN = new Ray().set(0.2, 0.2, 1, 0, 0, -1);

  @TempDir Path folder;

  private Bvh bake(String names) throws IOException {
    String obj = names + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    Mesh mesh = Mesh.read(Files.writeString(folder.resolve("mesh.obj"), obj));
    return Bvh.open(Baker.bake(mesh, BuildOptions.defaults()));
  }

  @Test
  void aNameCopiedFromTheSourceMatches() throws IOException {
    try (Bvh bvh = bake("o Cafe\u0301\tbar\ng left  wall\nusemtl Clear  Glass")) {
      for (Mask mask :
          List.of(
              Mask.materials("Clear  Glass"),
              Mask.materials(" Clear Glass "),
              Mask.objects("Cafe\u0301\tbar"),
              Mask.groups("left  wall"),
              Mask.groups("wall"))) {
        assertTrue(bvh.newQuery().mask(mask).anyHit(DOWN));
      }
      assertFalse(bvh.newQuery().mask(Mask.materials("Glass")).anyHit(DOWN));
    }
  }

  @Test
  void aNameInTheWrongCaseIsRefusedWithTheRightOne() throws IOException {
    try (Bvh upper = bake("usemtl Glass");
        Bvh lower = bake("usemtl glass")) {
      Mask mask = Mask.materials("glass").inverted();
      Exception refusal =
          assertThrows(IllegalArgumentException.class, () -> upper.newQuery().mask(mask));
      assertTrue(refusal.getMessage().endsWith("\"Glass\""), refusal::getMessage);
      assertTrue(upper.newQuery().mask(Mask.materials("glass", "Glass")).anyHit(DOWN));
      Scene.Builder scene = Scene.builder().add(upper, Transform.IDENTITY);
      assertThrows(IllegalArgumentException.class, () -> scene.build().newQuery().mask(mask));
      assertTrue(scene.add(lower, Transform.IDENTITY).build().newQuery().mask(mask).anyHit(DOWN));
    }
  }
}
