package dev.boxwood.cli;

import dev.boxwood.cli.table.Header;
import picocli.CommandLine.Option;

/** The {@code --header} option of every command that reads a table. */
final class HeaderOption {
  enum Said {
    YES,
    NO,
    AUTO
  }

  Header value = Header.AUTO;

  @Option(
      names = "--header",
      paramLabel = "yes|no",
      description = "Whether a CSV table has a header, for when its content cannot tell.")
  void set(Said said) {
    value = Header.valueOf(said.name());
  }
}
