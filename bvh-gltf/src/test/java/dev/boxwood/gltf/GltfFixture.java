package dev.boxwood.gltf;

import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.MeshData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.io.TempDir;

abstract class GltfFixture {
  @TempDir Path folder;

  MeshData read(TestAsset asset) throws IOException {
    return Meshes.read(folder, asset.glb());
  }

  void assertRefused(TestAsset asset, String cause) {
    Meshes.assertRefused(folder, asset.glb(), 0, cause);
  }

  /** Returns x, y and z for each corner of each triangle. */
  static double[] corners(MeshData mesh) {
    double[] xyz = new double[3 * mesh.indices.length];
    Arrays.setAll(
        xyz, i -> mesh.origin[i % 3] + mesh.relativePosition(3 * mesh.indices[i / 3] + i % 3));
    return xyz;
  }
}
