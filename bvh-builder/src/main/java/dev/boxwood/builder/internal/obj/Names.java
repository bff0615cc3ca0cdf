package dev.boxwood.builder.internal.obj;

import dev.boxwood.proto.PartNames;
import java.util.regex.Pattern;

/** Finds a name in the rest of a statement. */
final class Names {
  private Names() {}

  /** Returns the name of an object, group or material, with one space between its words. */
  static String name(String rest) {
    return PartNames.normalize(withoutComment(rest));
  }

  /** Exporters write names such as "Material #25" and "#ff8800", so not every '#' is a comment. */
  static String withoutComment(String rest) {
    for (int at = rest.indexOf('#'); at >= 0; at = rest.indexOf('#', at + 1)) {
      boolean comment =
          at == 0
              ? rest.length() == 1 || rest.charAt(1) == ' '
              : rest.charAt(at - 1) == ' '
                  && !Patterns.NUMBERED.matcher(rest).region(at, rest.length()).lookingAt();
      if (comment) {
        return rest.substring(0, at).strip();
      }
    }
    return rest;
  }

  /** Compiled only when a file needs it. */
  private static final class Patterns {
    static final Pattern NUMBERED = Pattern.compile("#([^ ]*[0-9]|\\p{XDigit}{6}\\b)");
  }
}
