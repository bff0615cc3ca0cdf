package dev.boxwood.cli;

import dev.boxwood.runtime.Cull;
import picocli.CommandLine.Option;

/** The {@code --cull} option of the commands that trace a user's rays. */
final class CullOption {
  @Option(
      names = "--cull",
      paramLabel = "none|back|front",
      description = "Faces to ignore, unless they are double-sided (default: none).")
  Cull value = Cull.NONE;
}
