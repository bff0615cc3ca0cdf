package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.internal.source.SyntaxException;

/** Takes the rows of one element. By default it ignores them. */
interface RowSink {
  /** How many rows are gathered before the mesh's builder gets them. */
  int BATCH = 1 << 12;

  /** Takes the next item of the list at this place among the properties. */
  default void listItem(int place, double value) throws SyntaxException {}

  /** Takes the row's plain numbers, each at its property's place. */
  default void endRow(double[] numbers) throws SyntaxException {}

  /** May take up to so many whole rows at once. Returns how many it took. */
  default int takeRows(Rows rows, long most) {
    return 0;
  }

  default void flush() {}
}
