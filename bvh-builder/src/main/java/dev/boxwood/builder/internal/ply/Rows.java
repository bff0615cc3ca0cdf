package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.internal.source.SyntaxException;
import java.io.IOException;

/** The numbers after a PLY header, a row at a time. */
interface Rows {
  String ENDS_EARLY = "the file ends too early";
  String GOES_ON = "the file goes on after all that its header counts";

  void startRow() throws IOException, SyntaxException;

  /** Returns the row's next value. Text that is not a number gives NaN. */
  double next(PlyType type) throws IOException, SyntaxException;

  void endRow() throws SyntaxException;

  /**
   * Reads rows that are just one triangle of known vertices, for as long as that is quick.
   *
   * @return how many it read, which may be none
   */
  default int nextTriangles(Element faces, int list, int vertices, int[] corners, int most) {
    return 0;
  }

  /** Checks that no data is left. */
  void finish() throws IOException, SyntaxException;

  /** Returns the current line, or 0 if the data is binary. */
  long line();
}
