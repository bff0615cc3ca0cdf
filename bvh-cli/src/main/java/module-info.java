/** The boxwood command. It is a program, and exports nothing. */
@org.jspecify.annotations.NullMarked
module dev.boxwood.cli {
  requires ch.randelshofer.fastdoubleparser;
  requires com.github.mustachejava;
  requires com.google.gson;
  requires de.siegmar.fastcsv;
  requires dev.boxwood.builder;
  requires dev.boxwood.gltf;
  requires dev.boxwood.tracer;
  requires info.picocli;
  requires me.tongfei.progressbar;
  requires org.apache.commons.io;
  requires static org.jspecify;

  opens dev.boxwood.cli to
      info.picocli;
}
