package dev.boxwood.cli.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Reads the numbers of one CSV file, with a point or a comma as the decimal mark. It remembers
 * which marks it saw, since in a file with both "1,234" might be a thousand.
 */
final class CellParser {
  private static final String AMBIGUOUS =
      "leaves unclear whether the file's points and commas are decimal marks or thousands"
          + " separators; save it without thousands separators";

  private final boolean commaSeparated;
  private boolean sawPoint;
  private boolean sawComma;
  private boolean pointMayGroup;
  private boolean commaMayGroup;

  CellParser(char separator) {
    commaSeparated = separator == ',';
  }

  /** Whether a cell is meant as a number, be it a good one or not. */
  static boolean looksNumeric(String cell) {
    boolean digit = false;
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      digit |= c >= '0' && c <= '9';
      if ((c < '0' || c > '9') && "+-\u2212.,eE".indexOf(c) < 0) {
        return !named(cell).isEmpty();
      }
    }
    return digit;
  }

  /** Throws {@link NumberFormatException} with words that can follow the cell's text. */
  double parse(String cell) {
    String text = withDecimalPoint(cell.replace('\u2212', '-'));
    // Java would take "1f" and "0x1p3" for numbers, so only known words may have such letters.
    if (text.charAt(text.length() - 1) > '9'
        || text.regionMatches(true, text.charAt(0) == '0' ? 1 : 2, "x", 0, 1)) {
      text = named(text);
    }
    try {
      return JavaDoubleParser.parseDouble(text);
    } catch (NumberFormatException e) {
      if (Grouped.BY_SPACES.matcher(text).matches()) {
        return JavaDoubleParser.parseDouble(text.replace(" ", "").replace("\u202f", ""));
      }
      throw new NumberFormatException("is not a number");
    }
  }

  private static String named(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "inf", "+inf", "infinity", "+infinity", "\u221e", "+\u221e" -> "Infinity";
      case "-inf", "-infinity", "-\u221e" -> "-Infinity";
      case "nan", "-nan", "+nan", "na" -> "NaN";
      default -> "";
    };
  }

  private String withDecimalPoint(String text) {
    int point = text.lastIndexOf('.');
    int comma = text.lastIndexOf(',');
    if (comma > point) {
      boolean mayGroup = mayGroup(text, comma);
      if (mayGroup && commaSeparated && !sawComma) {
        throw new NumberFormatException(AMBIGUOUS);
      }
      commaMayGroup |= mayGroup;
      sawComma = true;
    } else if (point >= 0) {
      pointMayGroup |= mayGroup(text, point);
      sawPoint = true;
    }
    if ((pointMayGroup && sawComma) || (commaMayGroup && sawPoint)) {
      throw new NumberFormatException(AMBIGUOUS);
    }
    if (point >= 0 && comma >= 0 && Grouped.PATTERN.matcher(text).matches()) {
      text = text.replace(comma > point ? "." : ",", "");
    }
    return comma > point ? text.replace(',', '.') : text;
  }

  /** Whether the text has the shape of a whole number with one thousands separator. */
  private static boolean mayGroup(String text, int mark) {
    int first = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0;
    return text.length() - mark == 4
        && mark > first
        && mark - first <= 3
        && text.charAt(first) != '0'
        && Character.isDigit(text.charAt(mark + 1))
        && Character.isDigit(text.charAt(mark + 2));
  }

  /** Compiled only when a file needs it. */
  private static final class Grouped {
    static final Pattern PATTERN =
        Pattern.compile("[-+]?\\d{1,3}((,\\d{3}){1,9}\\.|(\\.\\d{3}){1,9},)\\d+");
    static final Pattern BY_SPACES =
        Pattern.compile("[-+]?[1-9]\\d{0,2}([ \u202f]\\d{3}){1,9}(\\.\\d+)?");
  }
}
