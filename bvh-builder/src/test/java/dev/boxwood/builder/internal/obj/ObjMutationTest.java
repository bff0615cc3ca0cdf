package dev.boxwood.builder.internal.obj;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.Mutations;
import dev.boxwood.builder.internal.mesh.MeshData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjMutationTest {
  @Test
  void damagedMeshIsSoundOrRefused() {
    Random random = new Random(1);
    byte[] text = ("mtllib a.mtl\n" + Meshes.SAMPLE + "f 1 2 3 5 4 1 5\n").getBytes(ISO_8859_1);
    for (int i = 0; i < 4000; i++) {
      ScannerFuzzTarget.fuzzerTestOneInput(Mutations.of(text, random));
    }
  }

  @Test
  void damagedLibraryNeverCostsGeometry(@TempDir Path folder) throws IOException {
    Random random = new Random(2);
    byte[] library =
        "newmtl dull red\nKd 1 0 0\nd 0.5\nillum 2\nmap_Kd -o 1 1 a/b.png\n".getBytes(ISO_8859_1);
    for (int i = 0; i < 300; i++) {
      Files.write(folder.resolve("a.mtl"), Mutations.of(library, random));
      MeshData mesh = Meshes.read(folder, "mtllib a.mtl\n" + Meshes.SAMPLE);
      assertEquals(5, mesh.triangleCount());
      assertFalse(mesh.catalog.getMaterials(0).getDiffuseTexture().startsWith("/"));
    }
  }
}
