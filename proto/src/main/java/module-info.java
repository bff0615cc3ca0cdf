/** The schema and byte layout that Boxwood's writer and reader share. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.proto {
  requires static org.jspecify;

  // The build moves protobuf-java into this module, and it needs the last two.
  requires static com.google.protobuf;
  requires java.logging;
  requires jdk.unsupported;

  exports dev.boxwood.proto;
  exports dev.boxwood.proto.internal.protobuf to
      dev.boxwood.builder,
      dev.boxwood.runtime;
}
