/** Bakes meshes and compares strategies. Start at {@link dev.boxwood.builder.Baker}. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.builder {
  requires transitive dev.boxwood.runtime;
  requires transitive java.desktop;
  requires transitive obj;
  requires ch.randelshofer.fastdoubleparser;
  requires com.github.mustachejava;
  requires com.google.gson;
  requires de.siegmar.fastcsv;
  requires dev.boxwood.proto;
  requires dev.boxwood.tracer;
  requires info.picocli;
  requires me.tongfei.progressbar;
  requires org.apache.commons.io;
  requires static org.jspecify;

  exports dev.boxwood.builder;

  opens dev.boxwood.builder.cli to
      info.picocli;
}
