package dev.boxwood.builder.internal.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;

/** Steps through a text's statements on one thread, and knows their lines. */
public final class Lines {
  private final TextSource text;
  private final TextBlock block = new TextBlock();
  private Lexer lexer = new Lexer(block);
  private long blockLine;

  public Lines(InputStream bytes, OptionalLong size, long firstLine) throws IOException {
    text = new TextSource(bytes, size);
    blockLine = firstLine;
  }

  /** Moves to the next statement, or returns false at the end of the text. */
  public boolean next() throws IOException, SyntaxException {
    while (!lexer.nextStatement()) {
      blockLine += lexer.line();
      lexer = new Lexer(new TextBlock());
      if (!text.next(block)) {
        return false;
      }
      lexer = new Lexer(block);
    }
    return true;
  }

  /** Returns the lexer of the current statement. */
  public Lexer lexer() {
    return lexer;
  }

  public long number() {
    return blockLine + lexer.line();
  }
}
