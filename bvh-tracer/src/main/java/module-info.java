import org.jspecify.annotations.NullMarked;

/** A reference renderer, written on the public API of the runtime. */
@NullMarked
module dev.boxwood.tracer {
  requires transitive dev.boxwood.runtime;
  requires transitive java.desktop;
  requires pngencoder;
  requires static org.jspecify;

  exports dev.boxwood.tracer;
}
