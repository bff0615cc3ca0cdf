package dev.boxwood.builder.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.boxwood.builder.internal.mesh.Limits;
import java.io.ByteArrayOutputStream;

/** Splits a block of a mesh file's text into statements and fields, and counts its lines. */
public final class Lexer {
  /** What {@link #index} returns for text that is not a whole number. */
  public static final int NOT_AN_INDEX = Integer.MIN_VALUE;

  /** So many digits stay below the limit on vertices. */
  private static final int MAX_PLAIN_DIGITS = 8;

  private static final byte DOS_END_OF_FILE = 0x1a;

  /** Ends in a line feed, so that no loop over a line needs to look for the block's end. */
  private final byte[] text;

  private final int end;
  private int position;
  private int line;
  private int fieldStart;

  public Lexer(TextBlock block) {
    text = block.bytes;
    end = block.length;
    text[end] = '\n';
  }

  /** Returns how many line endings were passed. */
  public int line() {
    return line;
  }

  /** Skips what is left of this statement, if any. Returns false at the end of the block. */
  public boolean nextStatement() throws SyntaxException {
    while (position > 0 && text[position] != '\n' && hasField()) {
      skipField();
    }
    while (position < end && !hasField()) {
      nextLine();
    }
    return position < end;
  }

  /** Skips blanks and continuations, and returns whether the statement goes on. */
  public boolean hasField() throws SyntaxException {
    int at = position;
    while (text[at] == ' ') {
      at++;
    }
    position = fieldStart = at;
    return isPlain(text[at]) || (text[at] != '\n' && hasUnusualField());
  }

  /** Reads the letters that start a statement, in lower case, packed with the last one lowest. */
  public long keyword() {
    long letters = 0;
    int at = position;
    for (; text[at] >= 'A' && text[at] != '\\'; at++) {
      letters = letters << Byte.SIZE | text[at] | 0x20;
    }
    if (at == position) {
      skipField();
    } else {
      position = at;
    }
    return letters;
  }

  /** Returns what {@link #keyword} gives for a word of up to eight small letters. */
  public static long packed(String word) {
    long letters = 0;
    for (int i = 0; i < word.length(); i++) {
      letters = letters << Byte.SIZE | word.charAt(i);
    }
    return letters;
  }

  /** Reads the next field as a number. Returns NaN if there is none or it is something else. */
  public double number() throws SyntaxException {
    if (!hasField()) {
      return Double.NaN;
    }
    int from = position;
    int to = from;
    for (; isPlain(text[to]); to++) {
      if (text[to] == ',' || text[to] > '9') {
        text[to] = usualSpelling(to);
      }
    }
    position = to;
    // Microsoft's C library prints NaN as 1.#QNAN, which is not 1 and a comment.
    if (!atFieldEnd() || (text[to] == '#' && text[to - 1] == '.' && text[to + 1] >= 'A')) {
      skipField();
      return Double.NaN;
    }
    try {
      return JavaDoubleParser.parseDouble(text, from, to - from);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /**
   * Reads a space and a short, plain, positive number that ends its field, as most corners are.
   * Otherwise returns 0 and reads nothing.
   */
  public int plainIndex() {
    int at = position;
    if (text[at++] != ' ') {
      return 0;
    }
    int value = 0;
    for (; (char) (text[at] - '0') < 10; at++) {
      value = 10 * value + (text[at] - '0');
    }
    if (value == 0 || at - position > MAX_PLAIN_DIGITS + 1 || !endsPlainField(text[at])) {
      return 0;
    }
    position = at;
    return value;
  }

  /** Reads a whole number, up to a slash or the field's end. Its size stops just past the limit. */
  public int index() {
    int at = position;
    boolean negative = text[at] == '-';
    at += negative || text[at] == '+' ? 1 : 0;
    int first = at;
    long value = 0;
    for (; text[at] >= '0' && text[at] <= '9'; at++) {
      value = 10 * value + (text[at] - '0');
      if (value > Limits.VERTICES) {
        value = Limits.VERTICES + 1;
      }
    }
    position = at;
    if (at == first || !(text[at] == '/' || atFieldEnd() || skipZeroFraction())) {
      while (text[position] != '/' && !atFieldEnd()) {
        position++;
      }
      return NOT_AN_INDEX;
    }
    return (int) (negative ? -value : value);
  }

  public boolean skipSlash() {
    boolean slash = text[position] == '/';
    position += slash ? 1 : 0;
    return slash;
  }

  public boolean atSlash() {
    return text[position] == '/';
  }

  public boolean atFieldEnd() {
    byte next = text[position];
    return next == ' '
        || next == '\n'
        || next == '\r'
        || next == '#'
        || next == 0
        || (!isPlain(next) && (blankLength(position) > 0 || continuesAt(position)));
  }

  /** Returns the whole of the field that is being read, and moves past it. */
  public String field() {
    skipField();
    return decode(text, fieldStart, position - fieldStart);
  }

  /** Returns the rest of the statement with its comment, since a name may hold a '#'. */
  public String rest() {
    ByteArrayOutputStream rest = new ByteArrayOutputStream();
    boolean mayBeComment = false;
    while (text[position] != '\n' && text[position] != '\r') {
      mayBeComment |= text[position] == '#';
      if (!mayBeComment && continuesAt(position)) {
        nextLine();
        rest.write(' ');
      } else {
        byte next = text[position++];
        rest.write(next >= 0 && next < ' ' ? ' ' : next);
      }
    }
    return decode(rest.toByteArray(), 0, rest.size()).replace('\u00a0', ' ').strip();
  }

  /** Text that is not UTF-8 keeps one character for each byte, so that names stay distinct. */
  private static String decode(byte[] bytes, int from, int length) {
    String decoded = new String(bytes, from, length, UTF_8);
    return decoded.indexOf('\ufffd') < 0 ? decoded : new String(bytes, from, length, ISO_8859_1);
  }

  private static boolean endsPlainField(byte next) {
    return next == ' ' || next == '\n' || next == '\r';
  }

  private static boolean isPlain(byte next) {
    return next > '#' && next != '\\';
  }

  /** Spells a decimal comma, a comma between fields and Fortran's exponent as Java does. */
  private byte usualSpelling(int at) {
    return switch (text[at]) {
      case ',' -> (byte) (isPlain(text[at + 1]) ? '.' : ' ');
      case 'D', 'd' -> (byte) 'e';
      default -> text[at];
    };
  }

  /** Scripts that keep indices in an array of floats write them as "12.0". */
  private boolean skipZeroFraction() {
    if (text[position] == '.') {
      do {
        position++;
      } while (text[position] == '0');
    }
    return atSlash() || atFieldEnd();
  }

  public void skipField() {
    while (isPlain(text[position])) {
      position++;
    }
    while (!atFieldEnd()) {
      position++;
    }
  }

  private boolean hasUnusualField() throws SyntaxException {
    while (true) {
      int blank = blankLength(position);
      if (blank > 0) {
        position += blank;
      } else if (continuesAt(position)) {
        nextLine();
      } else if (text[position] == 0) {
        skipPadding();
      } else {
        fieldStart = position;
        return text[position] != '\n' && text[position] != '\r' && text[position] != '#';
      }
    }
  }

  /** Zeros may pad a file's end. Anywhere else they stand for statements that were lost. */
  private void skipPadding() throws SyntaxException {
    for (; position < end; position++) {
      if (text[position] < 0 || text[position] > ' ') {
        throw new SyntaxException("zero bytes among the text; the file is damaged");
      }
    }
  }

  /** Blanks include a no-break space, and the byte-order mark of a file that was appended. */
  private int blankLength(int at) {
    return switch (text[at]) {
      case ' ', '\t', '\f', 0x0b, DOS_END_OF_FILE, (byte) 0xa0 -> 1;
      case (byte) 0xc2 -> text[at + 1] == (byte) 0xa0 ? 2 : 0;
      case (byte) 0xef -> text[at + 1] == (byte) 0xbb && text[at + 2] == (byte) 0xbf ? 3 : 0;
      default -> 0;
    };
  }

  /** Whether a backslash here is the last thing on its line but for a comment. */
  private boolean continuesAt(int at) {
    if (text[at] != '\\') {
      return false;
    }
    do {
      at++;
    } while (text[at] == ' ' || text[at] == '\t');
    return text[at] == '\n' || text[at] == '\r' || text[at] == '#';
  }

  private void nextLine() {
    int at = position;
    while (text[at] != '\n' && text[at] != '\r') {
      at++;
    }
    if (at < end) {
      // Converting a file to Windows line endings twice leaves CR CR LF.
      if (text[at] == '\r' && text[at + 1] == '\r' && at + 2 < end && text[at + 2] == '\n') {
        at++;
      }
      at += text[at] == '\r' && text[at + 1] == '\n' && at + 1 < end ? 2 : 1;
      line++;
    }
    position = at;
  }
}
