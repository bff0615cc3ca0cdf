package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.Counts;
import java.util.ArrayList;
import java.util.List;

/** Counts the statements that gave no triangles. */
final class Skipped {
  long lines;
  long points;
  long curves;
  boolean definesMaterials;

  private long unknown;
  private String firstUnknown = "";
  private long firstUnknownLine;

  void addUnknown(String keyword, long line) {
    if (unknown++ == 0) {
      firstUnknown = keyword;
      firstUnknownLine = line;
    }
  }

  /** Adds a block's counts. Its line 0 is {@code firstLine} of the file. */
  void add(Skipped block, long firstLine) {
    lines += block.lines;
    points += block.points;
    curves += block.curves;
    definesMaterials |= block.definesMaterials;
    if (block.unknown > 0) {
      addUnknown(block.firstUnknown, firstLine + block.firstUnknownLine);
      unknown += block.unknown - 1;
    }
  }

  boolean hasUnknown() {
    return unknown > 0;
  }

  /** Returns the counts as one list, which is empty if nothing was skipped. */
  String summary() {
    List<String> items = new ArrayList<>();
    addItem(items, lines, "\"l\" statement", " (polylines)");
    addItem(items, points, "\"p\" statement", " (points)");
    addItem(items, curves, "free-form element", "");
    addItem(
        items,
        unknown,
        "unknown statement",
        " (the first is " + UserText.quote(firstUnknown) + " on line " + firstUnknownLine + ")");
    return String.join(", ", items);
  }

  private static void addItem(List<String> items, long count, String noun, String detail) {
    if (count > 0) {
      items.add(Counts.of(count, noun) + detail);
    }
  }
}
