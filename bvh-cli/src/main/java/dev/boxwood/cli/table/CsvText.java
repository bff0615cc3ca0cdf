package dev.boxwood.cli.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** Users' names on their way into CSV, where a spreadsheet must take each as one cell of text. */
public final class CsvText {
  private static final Pattern FORMULA = Pattern.compile("^(\\s*[=+@-]|[\\t\\r])");

  /** Spreadsheets also cut cells at semicolons, tabs and spaces, so all else goes in quotes. */
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_.-]+");

  private CsvText() {}

  /** Puts an apostrophe before a name that a spreadsheet would run as a formula. */
  public static String inert(String name) {
    return FORMULA.matcher(name).lookingAt() ? "'" + name : name;
  }

  /** Returns a name as a finished cell. */
  public static String cell(String name) {
    String text = inert(name);
    if (WORD.matcher(text).matches()) {
      return text;
    }
    StringWriter record = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder().bufferSize(0).quoteStrategy(QuoteStrategies.ALWAYS).build(record)) {
      csv.writeRecord(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return record.toString().stripTrailing();
  }
}
