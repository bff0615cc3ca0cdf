package dev.boxwood.cli;

import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Query;
import java.io.IOException;

/** A run of input rows and their answers. It is reused for one run after another. */
interface RowBatch {
  /** Takes the next rows and returns how many, 0 at the end. A bad one is refused by name. */
  int read(RowReader in) throws IOException;

  /** Answers the rows. Only this step is timed, and only this step runs in parallel. */
  void answer(Query query);

  /** Returns how many hits the answers hold. */
  default long hits() {
    return 0;
  }

  /** Writes the answers, numbering the rows from {@code firstRow}. */
  void write(long firstRow, RowWriter out) throws IOException;
}
