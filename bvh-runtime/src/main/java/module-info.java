/** Maps a baked file and answers queries on it. Start at {@link dev.boxwood.runtime.Bvh}. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.runtime {
  requires static jdk.incubator.vector;
  requires static org.jspecify;
  requires dev.boxwood.proto;
  requires jdk.management;

  exports dev.boxwood.runtime;
}
