package dev.boxwood.cli;

import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "info",
    description = "Describe a baked file: its mesh, the mesh's health, and its tree.",
    footer = {"  boxwood info mesh.bvhpb", "  boxwood info mesh.bvhpb --json"})
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
final class InfoCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A .bvhpb file.")
  private Path file;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Override
  void run() throws IOException {
    try (Bvh bvh = Bvh.open(file)) {
      if (json) {
        terminal.printJson(InfoJson.of(bvh));
      } else {
        terminal.println(InfoText.of(bvh));
      }
    }
  }
}
