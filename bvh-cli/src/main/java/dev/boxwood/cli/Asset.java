package dev.boxwood.cli;

import dev.boxwood.builder.BakeResult;
import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A mesh and the file to bake it into.
 *
 * @param found whether a folder's search came upon it, and the user did not name it
 */
record Asset(Path mesh, Path target, boolean found) {
  MeshFormat format() {
    return MeshFormat.of(mesh).orElse(MeshFormat.OBJ);
  }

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
