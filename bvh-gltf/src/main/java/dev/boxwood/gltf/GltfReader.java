package dev.boxwood.gltf;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshReader;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.Container;
import dev.boxwood.gltf.internal.file.GltfException;
import dev.boxwood.gltf.internal.scene.Flattener;
import dev.boxwood.gltf.internal.scene.Plan;
import java.io.IOException;

/** Reads {@code .glb} and {@code .gltf} files. {@link Mesh#read} finds and calls it. */
public final class GltfReader implements MeshReader {
  /** For the service loader. */
  public GltfReader() {}

  @Override
  public boolean recognizes(MeshSource source) {
    return Container.recognizes(source.head());
  }

  @Override
  public Mesh read(MeshSource source) throws IOException {
    try {
      return Flattener.flatten(new Plan(new Asset(source))).build();
    } catch (GltfException e) {
      throw e.in(source.path());
    }
  }

  @Override
  public void findDependencies(MeshSource source) throws IOException {
    try {
      Asset.findDependencies(source);
    } catch (GltfException e) {
      throw e.in(source.path());
    }
  }
}
