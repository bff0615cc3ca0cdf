package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.internal.source.Lines;
import dev.boxwood.builder.internal.source.SyntaxException;
import java.io.IOException;

/** Rows that are lines of text. Numbers keep all their digits, whatever their declared type. */
final class TextRows implements Rows {
  private final Lines lines;

  TextRows(Lines lines) {
    this.lines = lines;
  }

  @Override
  public void startRow() throws IOException, SyntaxException {
    if (!lines.next()) {
      throw new SyntaxException(ENDS_EARLY);
    }
  }

  @Override
  public double next(PlyType type) throws SyntaxException {
    if (!lines.lexer().hasField()) {
      throw new SyntaxException("the line has fewer values than the header lists");
    }
    return lines.lexer().number();
  }

  @Override
  public void endRow() throws SyntaxException {
    if (lines.lexer().hasField()) {
      throw new SyntaxException("the line has more values than the header lists");
    }
  }

  @Override
  public void finish() throws IOException, SyntaxException {
    if (lines.next()) {
      throw new SyntaxException(GOES_ON);
    }
  }

  @Override
  public long line() {
    return lines.number();
  }
}
