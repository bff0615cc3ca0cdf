package dev.boxwood.cli;

import dev.boxwood.builder.BakeResult;
import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import java.io.IOException;
import java.nio.file.Path;

/** A mesh and the file to bake it into. */
record Asset(Path mesh, Path target) {
  void bake(BuildOptions options, Terminal terminal) throws IOException {
    // "build -o *.obj" is an easy slip.
    if (FileNames.isMesh(target) || FileNames.endsWith(target, ".mtl")) {
      throw new IOException(target + ": is the name of a source file; use " + FileNames.BAKED);
    }
    BakeResult result = Baker.bake(mesh, target, options);
    terminal.warn(mesh, result.warnings());
    terminal.println(
        Terminal.printable(target.toString())
            + ": "
            + result.triangles()
            + " triangles, "
            + result.fileBytes()
            + " bytes");
  }
}
