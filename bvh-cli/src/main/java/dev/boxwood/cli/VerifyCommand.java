package dev.boxwood.cli;

import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = {
      "Check baked files for damage.",
      "Beyond the checksum, every triangle must be reachable and inside its boxes."
    },
    footer = {"  boxwood verify mesh.bvhpb", "  boxwood verify baked/*.bvhpb"})
final class VerifyCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A .bvhpb file.")
  private List<Path> files = new ArrayList<>();

  @Override
  void run() {
    for (Path file : files) {
      try (Bvh bvh = Bvh.open(file)) {
        bvh.verify();
        terminal.println(Terminal.printable(file + ": ok"));
      } catch (IOException e) {
        terminal.warn(Failure.describe(e, List.of(file)));
        exitWithBadInput();
      }
    }
  }
}
