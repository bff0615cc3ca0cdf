/** Maps a baked file and answers queries on it. Start at {@link dev.boxwood.runtime.Bvh}. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.runtime {
  requires static jdk.incubator.vector;
  requires static org.jspecify;
  requires static jdk.management;
  requires dev.boxwood.proto;

  exports dev.boxwood.runtime;
  exports dev.boxwood.runtime.internal.file to
      dev.boxwood.builder;
  exports dev.boxwood.runtime.internal.geometry to
      dev.boxwood.builder;
  exports dev.boxwood.runtime.internal.parallel to
      dev.boxwood.builder,
      dev.boxwood.cli,
      dev.boxwood.tracer;
  exports dev.boxwood.runtime.internal.ray to
      dev.boxwood.cli;
  exports dev.boxwood.runtime.internal.sah to
      dev.boxwood.builder;
}
