package dev.boxwood.cli;

import dev.boxwood.cli.table.Header;
import picocli.CommandLine.Option;

/** The {@code --header} option of every command that reads a table. */
final class HeaderOption {
  @Option(
      names = "--header",
      paramLabel = "yes|no",
      description = "Whether the CSV table has a header, for when its content cannot tell.")
  Header value = Header.AUTO;
}
