package dev.boxwood.builder.internal.obj;

import static dev.boxwood.builder.Meshes.describe;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import de.javagl.obj.Mtl;
import de.javagl.obj.Mtls;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjReader;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.source.TextSource;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On clean files the scanner and de.javagl's reader give the same mesh. */
class ObjOracleTest {
  @TempDir Path folder;

  @Test
  void agreesOverManyBlocksAtAnyThreadCount() throws IOException {
    String text = randomFile(new Random(1), 8000);
    assertTrue(text.length() > 3 * TextSource.BLOCK_BYTES);
    String expected = describe(Meshes.data(Mesh.of(parse(text))));
    Path path = Files.writeString(folder.resolve("random.obj"), text);
    for (int threads : new int[] {1, 4}) {
      long[] last = new long[1];
      Progress progress = (stage, done, total) -> last[0] = done;
      MeshData mesh = Meshes.data(Mesh.read(path, threads, progress));
      assertTrue(expected.equals(describe(mesh)), threads + " threads");
      assertEquals(text.length(), last[0]);
    }
  }

  @Test
  void objTakesItsMaterialsByName() throws IOException {
    Mtl red = Mtls.create("red");
    red.setKd(1f, 0f, 0f);
    Obj obj = parse(Meshes.SQUARE + "usemtl red\nf 1 2 3 4\n");
    MeshData mesh = Meshes.data(Mesh.of(obj, List.of(Mtls.create("blue"), red)));
    assertEquals(1, mesh.catalog.getMaterials(0).getDiffuse().getRed());
    assertEquals(List.of(), mesh.catalog.getGroupsList());
  }

  @Test
  void objWithoutFacesIsRefused() throws IOException {
    Obj obj = parse(Meshes.SQUARE);
    assertThrows(IllegalArgumentException.class, () -> Mesh.of(obj));
  }

  private static Obj parse(String text) throws IOException {
    return ObjReader.read(new StringReader(text));
  }

  private static String randomFile(Random random, int faces) {
    StringBuilder text = new StringBuilder();
    for (int count = 1; count <= faces; count++) {
      text.append("v " + random.nextInt(-9999, 9999) / 64f + " " + random.nextInt(9999) / 8f)
          .append(" " + random.nextInt(999) + "\nvt " + random.nextFloat() + " 0.5\n")
          .append("vn 1 " + random.nextFloat() + " " + random.nextFloat() * 1e-5f + "\n");
      if (random.nextInt(50) == 0) {
        text.append(random.nextBoolean() ? "g g" : "usemtl m").append(random.nextInt(9) + "\n");
      }
      String form = List.of(" %", " %/%", " %//%", " %/%/%").get(random.nextInt(4));
      text.append('f');
      for (char c : form.repeat(random.nextInt(3, 6)).toCharArray()) {
        int index = random.nextInt(1, count + 1) * (random.nextBoolean() ? 1 : -1);
        text.append(c == '%' ? String.valueOf(index) : String.valueOf(c));
      }
      text.append('\n');
    }
    return text.toString();
  }
}
