package dev.boxwood.cli;

import dev.boxwood.runtime.Bvh;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --columns} option. */
final class ColumnsOption {
  @Option(
      names = "--columns",
      paramLabel = "A,B,...",
      description =
          "The columns to write, in order: the query's own and, where it finds a face, x,y,z,"
              + " nx,ny,nz, object, group and material.")
  private @Nullable List<String> lists;

  boolean isGiven() {
    return lists != null;
  }

  /**
   * Returns the columns that were asked for, or else a query's usual ones.
   *
   * @param usual the row's number, the answer's value, and any of a hit
   */
  Columns choose(Columns.Answer answer, String[] usual, Bvh bvh) {
    if (lists == null) {
      return new Columns(List.of(usual), answer, usual, bvh);
    }
    List<String> names = new ArrayList<>();
    for (String name : String.join(",", lists).split(",", -1)) {
      names.add(name.strip().toLowerCase(Locale.ROOT));
    }
    return new Columns(names, answer, usual, bvh);
  }
}
