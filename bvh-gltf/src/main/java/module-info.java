/** Lets the builder read glTF 2.0. It is enough to have this module on the path. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.gltf {
  requires transitive dev.boxwood.builder;
  requires com.google.gson;
  requires drako;
  requires static org.jspecify;

  exports dev.boxwood.gltf;

  provides dev.boxwood.builder.MeshReader with
      dev.boxwood.gltf.GltfReader;
}
