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
      return cell(0).startsWith("#")
          && !(width() > 1 && cell(0).matches("#(N/A|NV|##+|[A-Z/0]+[!?])"));
    }
  }

  private static final int HEAD_BYTES = 1 << 14;
  private static final int SAMPLE_CELLS = 40;

  /** The comma comes after the separators that go with a decimal comma, and so loses a tie. */
  private static final String SEPARATORS = ";\t|, ";

  final char separator;

  private final String name;
  private final Iterator<CsvRecord> records;
  private long line;

  CsvRows(InputStream bytes, String name, TableKind kind) throws IOException {
    this.name = name;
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
            .ofCsvRecord(new InputStreamReader(text, UTF_8))
            .iterator();
  }

  /** Returns the next row, or null at the end. */
  @Nullable Row next() throws IOException {
    try {
      while (records.hasNext()) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        List<String> cells = new ArrayList<>(record.getFieldCount());
        for (int i = 0; i < record.getFieldCount(); i++) {
          String cell = trim(record.getField(i));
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
        int score = line.startsWith("#") ? 0 : score(line, SEPARATORS.charAt(i), kind);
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
