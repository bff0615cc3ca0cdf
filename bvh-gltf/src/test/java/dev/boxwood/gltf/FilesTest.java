package dev.boxwood.gltf;

import static dev.boxwood.builder.Meshes.describe;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.Mutations;
import dev.boxwood.builder.ReaderFuzzTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The forms of an asset's file, and what else it may and may not lead to. */
class FilesTest extends GltfFixture {
  private final TestAsset asset = TestAsset.triangle().with("nodes", "[{mesh: 0}]");

  @Test
  void everyFormGivesTheSameMesh() throws IOException {
    Files.write(Files.createDirectory(folder.resolve("da ta")).resolve("a+5%.bin"), asset.binary());
    String expected = describe(read(asset));
    for (byte[] form :
        List.of(
            Meshes.gzip(asset.glb()),
            Arrays.copyOf(asset.glb(), 2000),
            asset.embedded().getBytes(UTF_8),
            ("\ufeff\r\n" + asset.embedded().replace("{", "{\r\n\t")).getBytes(UTF_8),
            asset.embedded().getBytes(UTF_16),
            asset.json("da%20ta/a+5%25.bin").getBytes(UTF_8),
            asset.json(".\\da ta\\a+5%.bin").getBytes(UTF_8))) {
      assertEquals(expected, describe(Meshes.read(folder, form)));
    }
  }

  @Test
  void aBakedFileFollowsTheBuffersAndSparesThem() throws IOException {
    Path buffer = Files.write(folder.resolve("a.bin"), asset.binary());
    Path gltf = Files.writeString(folder.resolve("a.gltf"), asset.json("a.bin"));
    Path out = folder.resolve("a.bvhpb");
    Baker.bake(gltf, out);
    assertTrue(Baker.isCurrent(gltf, out, BuildOptions.defaults()));
    assertThrows(IOException.class, () -> Baker.bake(gltf, buffer));
    Files.write(buffer, TestAsset.pack(TestAsset.FLOAT, 0, 0, 0, 2, 0, 0, 0, 1, 0));
    assertFalse(Baker.isCurrent(gltf, out, BuildOptions.defaults()));
    Files.delete(buffer);
    assertFalse(Baker.isCurrent(gltf, out, BuildOptions.defaults()));
  }

  @Test
  void noBufferIsReadFromElsewhere() throws IOException {
    Path outside = Files.write(folder.resolve("a.bin"), asset.binary());
    for (String uri : List.of("../a.bin", "%2e%2e%2fa.bin", "x\\..\\..\\a.bin", "%2fa.bin")) {
      assertUriRefused(uri, "leads outside the asset's folder");
    }
    for (String uri : List.of(outside.toString(), outside.toUri().toString(), "https:a.bin")) {
      assertUriRefused(uri, "only a path from the asset's folder is read");
    }
    assertUriRefused("a.bin", "buffers[0].uri is \"a.bin\", and there is no such file");
    assertUriRefused("data:;base64,A?AA", "damaged base64");
    assertUriRefused("data:;base64,AAAA", "byteLength is 36, but there are 3 bytes");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void norThroughALink() throws IOException {
    Files.write(folder.resolve("a.bin"), asset.binary());
    Files.createSymbolicLink(inner().resolve("up"), folder);
    assertUriRefused("up/a.bin", "leads outside the asset's folder");
  }

  @Test
  void aRequiredExtensionIsRefusedUnlessItLeavesGeometryAlone() throws IOException {
    asset.with(
        "extensionsRequired", "[KHR_materials_unlit, EXT_texture_webp, KHR_lights_punctual]");
    assertEquals(1, read(asset).triangleCount());
    assertRefused(asset.with("extensionsRequired", "[ACME_mesh_packing]"), "\"ACME_mesh_packing\"");
  }

  @Test
  void aBrokenContainerIsRefused() throws IOException {
    byte[] glb = asset.glb();
    byte[] cut = Arrays.copyOf(glb, glb.length - 1);
    Meshes.assertRefused(folder, cut, 0, "but the file has " + cut.length);
    Meshes.assertRefused(folder, Meshes.gzip(cut), 0, "it is cut short");
    glb[15] = 0x70;
    Meshes.assertRefused(folder, glb, 0, "bytes from byte 20 reach past the end");
    glb[4] = 1;
    Meshes.assertRefused(folder, glb, 0, "version 1, and only glTF 2 is read");
    Meshes.assertRefused(folder, "{\"a\":\n[1,\n2}".getBytes(UTF_8), 3, "the JSON is broken");
    Meshes.assertRefused(folder, "{\"a\": 1}".getBytes(UTF_8), 0, "JSON, but not glTF 2");
    assertRefused(asset.with("asset", "{version: '1.0'}"), "only glTF 2 is read");
  }

  @Test
  void aDamagedFileIsSoundOrRefused() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      ReaderFuzzTarget.fuzzerTestOneInput(Mutations.of(asset.glb(), random));
      ReaderFuzzTarget.fuzzerTestOneInput(Mutations.of(asset.embedded().getBytes(UTF_8), random));
    }
  }

  private Path inner() throws IOException {
    return Files.createDirectories(folder.resolve("asset"));
  }

  private void assertUriRefused(String uri, String cause) throws IOException {
    Meshes.assertRefused(inner(), asset.json(uri).getBytes(UTF_8), 0, cause);
  }
}
