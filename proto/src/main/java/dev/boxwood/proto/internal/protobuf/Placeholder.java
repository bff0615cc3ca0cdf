package dev.boxwood.proto.internal.protobuf;

/** Lets the module export this package before the build has moved protobuf-java into it. */
final class Placeholder {
  private Placeholder() {}
}
