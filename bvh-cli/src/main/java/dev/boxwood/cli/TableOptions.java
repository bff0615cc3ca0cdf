package dev.boxwood.cli;

import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.write.AtomicFile;
import dev.boxwood.cli.table.RowWriter;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's rows go. */
final class TableOptions {
  /** Produces a table's rows. */
  interface Rows {
    void writeTo(RowWriter out, Progress progress) throws IOException;
  }

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "A .csv or .npy file (default: CSV on standard output).")
  private @Nullable Path output;

  TableOptions() {}

  /** For a command that describes the option itself. */
  TableOptions(@Nullable Path output) {
    this.output = output;
  }

  boolean isGiven() {
    return output != null;
  }

  /** Returns the output if its name ends with a suffix, or else null. */
  @Nullable Path named(String suffix) {
    return output != null && FileNames.endsWith(output, suffix) ? output : null;
  }

  boolean isStandardOutput() {
    return output == null || Output.isStandard(output);
  }

  /** Refuses an output that is an input, or whose name promises another format. */
  void check(@Nullable Path... inputs) throws IOException {
    if (output == null || isStandardOutput()) {
      return;
    }
    Output.of(output, inputs);
    boolean device = Files.exists(output) && !Files.isRegularFile(output);
    if (!device && !FileNames.endsWith(output, ".csv") && !FileNames.endsWith(output, ".npy")) {
      throw new UsageException("--output must end in .csv or .npy, not " + output);
    }
  }

  void write(Terminal terminal, String[] columns, Rows rows) throws IOException {
    try (ProgressBars progress = terminal.progress()) {
      if (output == null || isStandardOutput()) {
        fill(RowWriter.csv(terminal.stream(), columns), rows, progress);
        return;
      }
      boolean npy = FileNames.endsWith(output, ".npy");
      AtomicFile.write(
          output,
          file -> {
            try (WriteBehind _ = new WriteBehind(file)) {
              fill(
                  npy
                      ? RowWriter.npy(file, columns)
                      : RowWriter.csv(Channels.newOutputStream(file), columns),
                  rows,
                  progress);
            }
          });
    }
  }

  private static void fill(RowWriter out, Rows rows, Progress progress) throws IOException {
    rows.writeTo(out, progress);
    out.finish();
  }

  static boolean isDash(Path path) {
    return path.toString().equals("-");
  }
}
