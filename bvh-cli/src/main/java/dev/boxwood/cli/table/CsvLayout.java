package dev.boxwood.cli.table;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.cli.table.CsvRows.Row;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what stands above a CSV table, and finds which cell holds which column. */
final class CsvLayout {
  private static final int SAMPLE_ROWS = 8;

  /** For each column, its cell in a row, or -1. */
  int[] cells = {};

  /** A row with more cells than this has probably had its numbers cut at decimal commas. */
  int maxWidth;

  /** The header, if a row that equals it is sure to be the header of a joined file. */
  @Nullable Row repeatable;

  /** Whether the rows have a data frame's index. Those write NaN as an empty cell. */
  boolean indexed;

  /** The rows that a count above the table announces, or -1. */
  long count = -1;

  private final CsvRows rows;
  private final TableKind kind;
  private final Header given;

  /** Whether the file's name says that its rows start with x, y and z. */
  private final boolean cloud;

  /** Leaves the rows at the table's first. */
  CsvLayout(CsvRows rows, TableKind kind, Header given, boolean cloud) throws IOException {
    this.rows = rows;
    this.kind = kind;
    this.given = given;
    this.cloud = cloud;
    Row header = readHeader();
    List<Row> sample = rows.peek(SAMPLE_ROWS);
    if (header != null && namesAll(header)) {
      useNames(header, sample);
    } else if (sample.isEmpty()) {
      throw rows.fault(0, "the file has no rows of " + kind.expected);
    } else {
      useOrder(header, sample);
    }
    if (header != null
        && (header.numbers() < header.width() || sample.stream().anyMatch(Row::hasPoint))) {
      repeatable = header;
    }
  }

  /** Passes titles, comments, units and a count. Returns the header, or else the last title. */
  private @Nullable Row readHeader() throws IOException {
    Row header = null;
    Row stray = null;
    boolean sure = given == Header.NO;
    Row row = rows.next();
    for (; row != null; row = rows.next()) {
      boolean names = given != Header.NO && namesAll(row);
      if ((row.isComment() && (sure || !names)) || (sure && header != null && row.isUnits())) {
        continue;
      }
      if (names) {
        header = row;
        sure = true;
      } else if (row.isCount() && count < 0 && (header == null || row.cells().size() == 1)) {
        count = Long.parseLong(row.cell(0));
      } else if (sure) {
        break;
      } else if (row.numbers() == 0) {
        header = row;
      } else if ((header == null || header.width() != row.width()) && isHeaderOfNumbers(row)) {
        header = row;
        sure = true;
      } else if (row.numbers() >= kind.required) {
        break;
      } else if (stray == null) {
        stray = row;
      }
    }
    if (row != null) {
      rows.unread(row);
    }
    if (!sure && stray != null) {
      // With no header to show where the table starts, a row with a number must be part of it.
      rows.unread(stray);
    }
    return header;
  }

  private boolean isHeaderOfNumbers(Row row) throws IOException {
    if (given == Header.YES) {
      return row.width() >= kind.required;
    }
    if (!isNumbered(row)) {
      return false;
    }
    List<Row> below = rows.peek(1);
    if (indexCells(row, below) > 0 || given == Header.YES_IN_DOUBT) {
      return true;
    }
    if (!below.isEmpty() && given != Header.NO_IN_DOUBT) {
      throw rows.fault(
          row.line(),
          "the row may be data, or a header that numbers the columns as pandas does; give"
              + " --header yes or --header no");
    }
    return false;
  }

  /** Whether a row has the headings of unnamed columns: 0, 1, 2 and so on, after any index. */
  private boolean isNumbered(Row row) {
    int first = indexCells(row, List.of());
    return row.width() - first >= kind.required
        && IntStream.range(first, row.width())
            .allMatch(i -> row.cell(i).equals(String.valueOf(i - first)));
  }

  /** Returns how many cells at the start of each row only number it. */
  private int indexCells(Row header, List<Row> below) {
    // Between spaces, the index's empty heading is lost.
    if (rows.separator == ' '
        && !below.isEmpty()
        && below.getFirst().width() == header.width() + 1
        && isNumbered(header)) {
      return 1;
    }
    return (int)
        header.cells().stream()
            .takeWhile(cell -> cell.matches("(?i)|id|index|unnamed: \\d+"))
            .count();
  }

  private boolean namesAll(Row row) {
    return row.cells().stream()
            .map(kind::column)
            .filter(c -> c >= 0 && c < kind.required)
            .distinct()
            .count()
        == kind.required;
  }

  private void useNames(Row header, List<Row> sample) throws IOException {
    List<String> names = header.cells().subList(0, header.width());
    if (rows.separator == ' ' && !sample.isEmpty()) {
      names = namesBetweenSpaces(header, sample.getFirst().width());
    }
    int[] found = new int[kind.all()];
    Arrays.fill(found, -1);
    boolean optional = false;
    for (int cell = 0; cell < names.size(); cell++) {
      int column = kind.column(names.get(cell));
      if (column >= 0) {
        if (found[column] >= 0) {
          throw rows.fault(
              header.line(), "the header has two columns for " + kind.columnName(column));
        }
        found[column] = cell;
        optional |= column >= kind.required;
      }
    }
    if (kind == TableKind.DIRECTIONS && !optional) {
      refuseUnnamedWeight(header.line(), names, found[2] + 1, sample);
    }
    cells = optional ? found : Arrays.copyOf(found, kind.required);
    maxWidth = names.size();
    indexed = indexCells(header, List.of()) > 0;
  }

  /** Numbers in the weight's usual place, under a name such as "hours", may or may not be one. */
  private void refuseUnnamedWeight(long line, List<String> names, int cell, List<Row> sample)
      throws IOException {
    if (cell == names.size() - 1
        && kind.column(names.get(cell)) < 0
        && sample.stream().anyMatch(row -> CellParser.looksNumeric(row.cell(cell)))) {
      throw rows.fault(
          line,
          "the column "
              + UserText.quote(names.get(cell))
              + " may hold the weights; name it weight if it does, or else leave it out");
    }
  }

  /** Spaces also cut off a comment's mark, a unit and any other word, which head no column. */
  private List<String> namesBetweenSpaces(Row header, int width) throws IOException {
    List<String> names = header.cells();
    if (names.size() > width || header.isComment()) {
      names = names.stream().filter(name -> !name.matches("[#%/]+|[(\\[].*")).toList();
    }
    List<String> known = names.stream().filter(name -> kind.column(name) >= 0).toList();
    if (names.size() <= width || names.subList(0, known.size()).equals(known)) {
      return names;
    }
    if (known.size() == width && Collections.indexOfSubList(names, known) >= 0) {
      return known;
    }
    throw rows.fault(
        header.line(),
        "the header has "
            + names.size()
            + " words over "
            + width
            + " columns; give each column one word");
  }

  /** Takes the columns in their usual order, unless the words above them say otherwise. */
  private void useOrder(@Nullable Row words, List<Row> sample) throws IOException {
    Row first = sample.getFirst();
    int skipped = 0;
    int width = first.width();
    boolean numbered = words != null && isNumbered(words);
    boolean headed =
        numbered
            || (words != null && words.width() >= width && words.width() <= first.cells().size());
    if (words != null && headed) {
      skipped = indexCells(words, sample);
      // After an index, the row's last cells may be empty for NaN.
      width = (skipped > 0 ? Math.max(width, words.width()) : width) - skipped;
    }
    boolean full = first.cells().size() - skipped >= kind.all();
    boolean wide = kind == TableKind.POINTS && width > kind.required;
    boolean fits =
        wide || width == kind.required || (width > kind.required && full && width <= kind.all());
    boolean doubtful = wide && !numbered && !cloud;
    if (words != null && ((doubtful && headed) || contradicts(words, skipped, fits))) {
      throw rows.fault(words.line(), "the header does not name all of " + kind.expected);
    }
    if (!fits) {
      throw rows.fault(first.line(), "the row has " + kind.wrongWidth(width));
    }
    String doubt = doubtful && count < 0 ? WideRows.doubt(sample, rows.separator) : null;
    if (doubt != null) {
      throw rows.fault(first.line(), doubt + "; add a header that names x, y and z");
    }
    boolean weighted = kind == TableKind.DIRECTIONS && width > kind.required;
    if (weighted && !headed && WideRows.numbersFractions(sample)) {
      throw rows.fault(
          first.line(),
          "the first column may be dx, or may number the rows; add a header that names dx, dy and"
              + " dz");
    }
    cells = IntStream.range(skipped, skipped + (full ? kind.all() : kind.required)).toArray();
    maxWidth = skipped + Math.max(width, cells.length);
    indexed = skipped > 0;
  }

  /** Whether a word names a column that the usual order would not give it. */
  private boolean contradicts(Row words, int skipped, boolean fits) {
    for (int cell = 0; words.width() > 1 && cell < words.width(); cell++) {
      int column = kind.column(words.cell(cell));
      if (column >= 0 && (column != cell - skipped || !fits)) {
        return true;
      }
    }
    return false;
  }
}
