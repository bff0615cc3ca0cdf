package dev.boxwood.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.boxwood.builder.internal.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file that are not blank, as trimmed cells. */
final class CsvRows {
  record Row(long line, List<String> cells) {
    /** Returns a cell, which is empty past the row's end. */
    String cell(int index) {
      return index < cells.size() ? cells.get(index) : "";
    }

    /** Returns the number of cells up to the last that is not empty. */
    int width() {
      int width = cells.size();
      while (width > 0 && cells.get(width - 1).isEmpty()) {
        width--;
      }
      return width;
    }

    /** A spreadsheet's error value, such as #N/A or #DIV/0!, is not a comment. */
    boolean isComment() {
      return startsComment(cell(0))
          && !(width() > 1 && cell(0).matches("#(N/A|NV|##+|[A-Z/0]+[!?])"));
    }

    /** Whether this is a whole number alone, as stands above each scan of a point cloud. */
    boolean isCount() {
      return width() == 1 && cell(0).matches("\\d{1,18}");
    }

    /** Whether this has no numbers, and a length or time as the units under a header do. */
    boolean isUnits() {
      return numbers() == 0
          && cells.stream().anyMatch(cell -> cell.matches("[(\\[]?([mck]?m|ft|in|h)[)\\]]?"));
    }

    boolean hasPoint() {
      return cells.stream().anyMatch(cell -> cell.contains("."));
    }

    int numbers() {
      return (int) cells.stream().filter(CellParser::looksNumeric).count();
    }
  }

  private static final int HEAD_BYTES = 1 << 14;
  private static final int SAMPLE_CELLS = 40;
  private static final int MAX_AHEAD = 1000;

  /** The comma comes after the separators that go with a decimal comma, and so loses a tie. */
  private static final String SEPARATORS = ";\t|, ";

  final char separator;

  private final String name;
  private final TableKind kind;
  private final Iterator<CsvRecord> records;
  private final List<Row> ahead = new ArrayList<>();
  private long line;

  CsvRows(InputStream bytes, String name, TableKind kind) throws IOException {
    this.name = name;
    this.kind = kind;
    PushbackInputStream text = new PushbackInputStream(UserText.asUtf8(bytes), HEAD_BYTES);
    byte[] headBytes = text.readNBytes(HEAD_BYTES);
    text.unread(headBytes);
    String head = new String(headBytes, UTF_8);
    if (head.indexOf(0) >= 0) {
      throw new IOException(
          name + ": is binary data or UTF-16 with no byte-order mark, not CSV or .npy");
    }
    separator = chooseSeparator(head, kind);
    records =
        CsvReader.builder()
            .fieldSeparator(separator)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .trimWhitespacesAroundQuotes(separator != ' ' && separator != '\t')
            .ofCsvRecord(new CommentQuotes(new InputStreamReader(text, UTF_8)))
            .iterator();
  }

  /** Returns the next row, or null at the end. */
  @Nullable Row next() throws IOException {
    return ahead.isEmpty() ? read() : ahead.removeFirst();
  }

  /** Returns up to so many of the rows that come next and are not comments, and keeps them. */
  List<Row> peek(int count) throws IOException {
    List<Row> found = new ArrayList<>();
    for (int i = 0; found.size() < count && i < MAX_AHEAD; i++) {
      Row row = i < ahead.size() ? ahead.get(i) : read();
      if (row == null) {
        break;
      }
      if (i == ahead.size()) {
        ahead.add(row);
      }
      if (!row.isComment()) {
        found.add(row);
      }
    }
    return found;
  }

  /** Makes a row the next one again. */
  void unread(Row row) {
    ahead.addFirst(row);
  }

  private @Nullable Row read() throws IOException {
    try {
      while (records.hasNext()) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        List<String> cells = new ArrayList<>(record.getFieldCount());
        for (int i = 0; i < record.getFieldCount(); i++) {
          String cell = record.getField(i);
          if (!isPlain(cell)) {
            refuseSwallowedRows(cell);
            cell = trim(cell);
          }
          if (separator != ' ' || !cell.isEmpty()) {
            cells.add(cell);
          }
        }
        Row row = new Row(line, cells);
        if (row.width() > 0) {
          return row;
        }
      }
      return null;
    } catch (CsvParseException e) {
      throw fault(line + 1, "the row has a misplaced quote, or is far too long");
    } catch (UncheckedIOException e) {
      throw new IOException(name + ": " + e.getMessage(), e);
    }
  }

  /** Whether a cell is all visible ASCII, as nearly every one is. */
  private static boolean isPlain(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (cell.charAt(i) <= ' ' || cell.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  /** A note may run over several lines, but one that holds a row lacks its closing quote. */
  private void refuseSwallowedRows(String cell) throws IOException {
    if ((cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0)
        && cell.lines().skip(1).anyMatch(text -> score(text, separator, kind) >= kind.required)) {
      throw fault(line, "a quotation mark is not closed, and takes in the rows below it");
    }
  }

  private static boolean startsComment(String text) {
    return !text.isEmpty()
        && CommentQuotes.MARKS.indexOf(text.charAt(0)) >= 0
        && (text.charAt(0) != '/' || text.startsWith("//"));
  }

  IOException fault(long line, String cause) {
    return new IOException(name + (line > 0 ? ":" + line : "") + ": " + cause);
  }

  /** Also drops no-break spaces, the marks of appended files, and the end-of-file mark of DOS. */
  private static String trim(String cell) {
    return cell.replace('\u00a0', ' ').replace('\ufeff', ' ').trim();
  }

  /** Picks the separator that cuts the first lines into the most numbers and known headings. */
  private static char chooseSeparator(String head, TableKind kind) {
    int[] scores = new int[SEPARATORS.length()];
    int best = 0;
    StringTokenizer lines = new StringTokenizer(head, "\r\n");
    while (lines.hasMoreTokens() && scores[best] < SAMPLE_CELLS) {
      String line = lines.nextToken();
      for (int i = 0; i < scores.length; i++) {
        int score = startsComment(line.strip()) ? 0 : score(line, SEPARATORS.charAt(i), kind);
        scores[i] += score > 1 ? score : 0;
        best = scores[i] > scores[best] || (scores[i] == scores[best] && i < best) ? i : best;
      }
    }
    return SEPARATORS.charAt(best);
  }

  private static int score(String line, char separator, TableKind kind) {
    int score = 0;
    StringTokenizer cells = new StringTokenizer(line, String.valueOf(separator));
    while (cells.hasMoreTokens()) {
      String cell = trim(cells.nextToken().replace('"', ' '));
      score += CellParser.looksNumeric(cell) || kind.column(cell) >= 0 ? 1 : 0;
    }
    return score;
  }
}
