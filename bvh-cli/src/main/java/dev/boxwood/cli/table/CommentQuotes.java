package dev.boxwood.cli.table;

import java.io.IOException;
import java.io.Reader;

/**
 * Blanks the quotation marks in comment lines, where CSV's parser would see the start of a cell.
 */
final class CommentQuotes extends Reader {
  /** What a comment starts with; the slash comes twice. */
  static final String MARKS = "#%/";

  private final Reader text;
  private boolean atLineStart = true;
  private boolean inComment;

  CommentQuotes(Reader text) {
    this.text = text;
  }

  @Override
  public int read(char[] chars, int offset, int length) throws IOException {
    int count = text.read(chars, offset, length);
    for (int i = offset; i < offset + count; i++) {
      char c = chars[i];
      if (c == '\n' || c == '\r') {
        atLineStart = true;
      } else if (atLineStart) {
        atLineStart = c <= ' ';
        inComment = MARKS.indexOf(c) >= 0;
      } else if (c == '"' && inComment) {
        chars[i] = ' ';
      }
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
