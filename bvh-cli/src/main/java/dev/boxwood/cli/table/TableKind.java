package dev.boxwood.cli.table;

import java.util.List;
import java.util.Locale;

/** The columns of a table that users bring. */
public enum TableKind {
  RAYS(6, "ox,oy,oz,dx,dy,dz and optionally tmin,tmax"),
  POINTS(3, "x,y,z");

  private static final List<String> POINT_WORDS =
      List.of("", "o", "p", "org", "orig", "origin", "start", "pos", "position", "point");
  private static final List<String> DIRECTION_WORDS = List.of("d", "dir", "direction");
  private static final List<String> MIN_NAMES =
      List.of("tmin", "mint", "tnear", "near", "mindist", "mindistance");
  private static final List<String> MAX_NAMES =
      List.of("tmax", "maxt", "tfar", "far", "maxdist", "maxdistance");
  private static final List<String> RAY_NAMES =
      List.of("ox", "oy", "oz", "dx", "dy", "dz", "tmin", "tmax");

  /** How many columns every table has. */
  final int required;

  final String expected;

  TableKind(int required, String expected) {
    this.required = required;
    this.expected = expected;
  }

  /** Returns how many columns a table has with the optional ones. */
  int all() {
    return this == RAYS ? RAY_NAMES.size() : required;
  }

  String columnName(int column) {
    return this == RAYS ? RAY_NAMES.get(column) : "xyz".substring(column, column + 1);
  }

  /** Returns the value of an optional column where it is left out. */
  double defaultValue(int column) {
    return column == required ? 0 : Double.POSITIVE_INFINITY;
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
