/** The schema and byte layout that Boxwood's writer and reader share. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.proto {
  requires static org.jspecify;
  requires transitive com.google.protobuf;

  exports dev.boxwood.proto;
}
