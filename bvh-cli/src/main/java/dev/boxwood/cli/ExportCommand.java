package dev.boxwood.cli;

import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Write the tree's boxes at one depth as OBJ, for any mesh viewer.",
    footer = "  boxwood export mesh.bvhpb --depth 3 -o boxes.obj")
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A .bvhpb file.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "An .obj file (default: standard output).")
  private @Nullable Path output;

  @Option(
      names = "--depth",
      paramLabel = "D",
      description = "The level of the stored, 8-wide tree; 0 is the bounds (default: 2).")
  private int depth = 2;

  @Override
  void run() throws IOException {
    if (depth < 0) {
      throw new UsageException("--depth must be at least 0, not " + depth);
    }
    try (Bvh bvh = Bvh.open(file)) {
      if (output == null || Output.isStandard(output)) {
        BoxesObj.write(bvh, depth, terminal.stream());
      } else {
        // "export mesh.bvhpb -o mesh.obj" would destroy the source.
        Output.of(output, file)
            .refuseOthers(BoxesObj.HEADING, "export")
            .write(out -> BoxesObj.write(bvh, depth, out));
      }
    }
  }
}
