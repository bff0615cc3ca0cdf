package dev.boxwood.cli.table;

import java.util.List;
import java.util.Locale;

/** The columns of a table that users bring. */
public enum TableKind {
  RAYS("ox,oy,oz,dx,dy,dz", "tmin,tmax"),
  POINTS("x,y,z", ""),
  DIRECTIONS("dx,dy,dz", "weight");

  private static final List<String> POINT_WORDS =
      List.of("", "o", "p", "org", "orig", "origin", "start", "pos", "position", "point");
  private static final List<String> DIRECTION_WORDS = List.of("d", "dir", "direction");
  private static final List<String> MIN_NAMES =
      List.of("tmin", "mint", "tnear", "near", "mindist", "mindistance");
  private static final List<String> MAX_NAMES =
      List.of("tmax", "maxt", "tfar", "far", "maxdist", "maxdistance");

  /** With no origin beside it, a direction goes by more names. */
  private static final List<String> VECTOR_WORDS = List.of("", "v", "vec", "vector", "sun", "sky");

  private static final List<String> WEIGHT_NAMES = List.of("weight", "weights", "w", "wt");

  /** How many columns every table has. */
  final int required;

  final String expected;

  @SuppressWarnings("ImmutableEnumChecker") // Never written.
  private final String[] names;

  TableKind(String always, String optional) {
    required = always.split(",", -1).length;
    expected = optional.isEmpty() ? always : always + " and optionally " + optional;
    names = (optional.isEmpty() ? always : always + "," + optional).split(",", -1);
  }

  /** Returns how many columns a table has with the optional ones. */
  int all() {
    return names.length;
  }

  String columnName(int column) {
    return names[column];
  }

  /** Returns the value of an optional column where it is left out. */
  double defaultValue(int column) {
    return this == DIRECTIONS ? 1 : column == required ? 0 : Double.POSITIVE_INFINITY;
  }

  /** Returns the column that a heading such as "ox" or "Origin X (m)" names, or -1. */
  int column(String heading) {
    StringBuilder letters = new StringBuilder();
    for (char c : heading.toLowerCase(Locale.ROOT).toCharArray()) {
      if (c == '(' || c == '[') {
        break;
      }
      if (Character.isLetterOrDigit(c)) {
        letters.append(c);
      }
    }
    String name = letters.toString();
    int axis = name.isEmpty() ? -1 : "xyz".indexOf(name.charAt(name.length() - 1));
    String word = axis < 0 ? "" : name.substring(0, name.length() - 1);
    if (this == DIRECTIONS) {
      boolean vector = axis >= 0 && (DIRECTION_WORDS.contains(word) || VECTOR_WORDS.contains(word));
      return vector ? axis : WEIGHT_NAMES.contains(name) ? required : -1;
    }
    if (axis >= 0 && POINT_WORDS.contains(word)) {
      return axis;
    }
    if (this == POINTS) {
      return -1;
    }
    if (axis >= 0 && DIRECTION_WORDS.contains(word)) {
      return 3 + axis;
    }
    return MIN_NAMES.contains(name) ? required : MAX_NAMES.contains(name) ? required + 1 : -1;
  }

  String wrongWidth(long columns) {
    return columns + (columns == 1 ? " column" : " columns") + " where " + expected + " should be";
  }
}
