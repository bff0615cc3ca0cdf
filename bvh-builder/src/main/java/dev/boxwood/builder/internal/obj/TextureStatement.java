package dev.boxwood.builder.internal.obj;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds a texture's file name, which may hold spaces, among the options on either side of it. */
final class TextureStatement {
  private static final Pattern OPTION = Pattern.compile("-[a-zA-Z][a-zA-Z0-9_-]*");
  private static final Pattern VALUE =
      Pattern.compile("(?i)[-+]?[.,]?[0-9][0-9.,]*([ed][-+]?[0-9]+)?|on|off");
  private static final Pattern EXTENSION = Pattern.compile("\\.[a-zA-Z]");
  private static final int UNKNOWN = -1;

  /** More than a statement with every option has. */
  private static final int MAX_WORDS = 256;

  private TextureStatement() {}

  /** Whether a file exists settles if a word belongs to an unknown option or to the name. */
  static String fileName(String rest, Predicate<String> exists) {
    List<String> words = List.of(rest.split(" ", MAX_WORDS));
    int first = 0;
    boolean afterBareUnknown = false;
    while (first < words.size() - 1 && OPTION.matcher(words.get(first)).matches()) {
      int values = values(words.get(first));
      int next = skipValues(words, first, values);
      afterBareUnknown = values == UNKNOWN && next == skipBlanks(words, first + 1);
      first = next;
    }
    int end = first + 1;
    while (end < words.size() && !startsOptions(words, end)) {
      end++;
    }
    String name = String.join(" ", words.subList(first, end)).strip();
    boolean startsWithValue =
        afterBareUnknown
            && name.indexOf(' ') > 0
            && words.get(first).matches("\\w+")
            && !exists.test(name);
    return startsWithValue ? name.substring(name.indexOf(' ')).strip() : name;
  }

  /** Returns where the word after an option's values is. The last word is left for the name. */
  private static int skipValues(List<String> words, int option, int values) {
    int at = skipBlanks(words, option + 1);
    for (int taken = 0; taken != values && at < words.size() - 1; taken++) {
      if (values != 1 && !VALUE.matcher(words.get(at)).matches()) {
        break;
      }
      at = skipBlanks(words, at + 1);
    }
    return at;
  }

  private static int skipBlanks(List<String> words, int from) {
    int at = from;
    while (at < words.size() - 1 && words.get(at).isEmpty()) {
      at++;
    }
    return at;
  }

  /** In "old -dark wood.png" the name goes on, since its extension is yet to come. */
  private static boolean startsOptions(List<String> words, int at) {
    if (!OPTION.matcher(words.get(at)).matches()) {
      return false;
    }
    return values(words.get(at)) != UNKNOWN
        || words.subList(at, words.size()).stream().noneMatch(EXTENSION.asPredicate());
  }

  /** Returns the most values that an option of the format takes. */
  private static int values(String option) {
    return switch (option.toLowerCase(Locale.ROOT)) {
      case "-o", "-s", "-t" -> 3;
      case "-mm" -> 2;
      case "-blendu", "-blendv", "-bm", "-boost", "-cc", "-clamp" -> 1;
      case "-colorspace", "-imfchan", "-texres", "-type" -> 1;
      default -> UNKNOWN;
    };
  }
}
