package dev.boxwood.cli;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Progress;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * What every command has. A command fails by throwing: an {@link IOException} for bad input, and a
 * {@link UsageException} for bad usage.
 */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
@SuppressWarnings("NullAway.Init") // Set by execute.
abstract class Subcommand {
  Terminal terminal;
  private int status = Failure.NONE;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = Integer.MAX_VALUE,
      description = "Show this help.")
  boolean help;

  abstract void run() throws IOException;

  final int execute(Terminal terminal) throws IOException {
    this.terminal = terminal;
    run();
    return status;
  }

  /** Makes the exit code 1, for a command that has reported bad input and gone on. */
  final void exitWithBadInput() {
    status = Failure.BAD_INPUT;
  }

  /** Reads a mesh and prints its warnings. */
  final Mesh readMesh(Path path, int threads, Progress progress) throws IOException {
    Mesh mesh = Mesh.read(path, threads, progress);
    terminal.warn(path, mesh.warnings());
    return mesh;
  }
}
