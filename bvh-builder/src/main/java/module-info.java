/** Bakes meshes and compares strategies. Start at {@link dev.boxwood.builder.Baker}. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.builder {
  requires transitive dev.boxwood.runtime;
  requires transitive obj;
  requires ch.randelshofer.fastdoubleparser;
  requires dev.boxwood.proto;
  requires org.apache.commons.io;
  requires static org.jspecify;

  exports dev.boxwood.builder;
  exports dev.boxwood.builder.internal to
      dev.boxwood.cli,
      dev.boxwood.gltf;
  exports dev.boxwood.builder.internal.compare to
      dev.boxwood.cli;
  exports dev.boxwood.builder.internal.write to
      dev.boxwood.cli;

  uses dev.boxwood.builder.MeshReader;
}
