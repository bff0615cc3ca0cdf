package dev.boxwood.builder.internal.compare;

import dev.boxwood.builder.ComparisonReport;
import dev.boxwood.builder.ComparisonReport.Run;
import dev.boxwood.builder.ComparisonReport.Spread;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A report's cells and sentences, as the table and the page both show them. */
public final class Wording {
  private Wording() {}

  /** Returns the heading row, then a row for each run. */
  public static List<List<String>> rows(ComparisonReport report) {
    List<String> headings =
        new ArrayList<>(
            List.of("strategy", "leaf", "build ms", "MB", "depth", "SAH", "boxes", "triangles"));
    headings.addAll(report.runs().getFirst().mraysPerSecond().keySet());
    report.runs().getFirst().frameMillis().ifPresent(_ -> headings.add("frame ms"));
    return Stream.concat(Stream.of(headings), report.runs().stream().map(Wording::cells)).toList();
  }

  private static List<String> cells(Run run) {
    List<String> cells = new ArrayList<>();
    cells.add(run.options().strategy().name() + (run.sampled() ? "*" : ""));
    cells.add(String.valueOf(run.options().leafSize()));
    cells.add(spread(run.buildMillis()));
    cells.add(number(run.fileBytes() / 1e6));
    cells.add(String.valueOf(run.depth()));
    cells.add(number(run.sahCost()));
    cells.add(number(run.boxTestsPerRay()));
    cells.add(number(run.triangleTestsPerRay()));
    run.mraysPerSecond().values().forEach(speed -> cells.add(spread(speed)));
    run.frameMillis().ifPresent(millis -> cells.add(spread(millis)));
    return cells;
  }

  public static List<String> notes(ComparisonReport report) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "Speeds are Mrays/s on one thread, with the "
            + report.kernel()
            + " kernel. Boxes and triangles are tests a ray.");
    notes.add("Timings are medians; the percentage is half of their range.");
    if (report.runs().stream().anyMatch(Run::sampled)) {
      notes.add("* Timed on a sample of the rays or pixels, to stay within the budget.");
    }
    return notes;
  }

  public static List<String> verdict(ComparisonReport report) {
    List<String> lines = new ArrayList<>();
    for (Run run : report.runs()) {
      if (run.mismatches() > 0) {
        lines.add(
            "WRONG HITS: "
                + label(report, run)
                + " differs from the other trees on "
                + run.mismatches()
                + " rays.");
      }
    }
    if (report.hitsAgree()) {
      lines.add("All trees gave the same hits.");
    }
    List<Run> leaders = report.leaders();
    if (leaders.size() > 1) {
      List<String> labels = leaders.stream().map(run -> label(report, run)).toList();
      lines.add(
          "No winner. These are within the noise of the fastest: "
              + String.join(", ", labels)
              + ".");
    } else if (report.runs().size() > 1 && report.hitsAgree()) {
      Run second = report.runs().get(1);
      double lead = leaders.getFirst().score().median() / second.score().median();
      lines.add(
          "Fastest: "
              + label(report, leaders.getFirst())
              + ", at "
              + number(lead)
              + " times the speed of "
              + label(report, second)
              + ".");
    }
    return lines;
  }

  /** Names a run by its strategy, and by its leaf size too where the runs differ in that. */
  public static String label(ComparisonReport report, Run run) {
    int leafSize = run.options().leafSize();
    boolean differ =
        report.runs().stream().anyMatch(other -> other.options().leafSize() != leafSize);
    return run.options().strategy().name() + (differ ? " (leaf " + leafSize + ")" : "");
  }

  private static String spread(Spread spread) {
    double percent = 50 * (spread.high() - spread.low()) / spread.median();
    return number(spread.median()) + (percent == 0 ? "" : " ±" + Math.round(percent) + "%");
  }

  /** Three significant digits, or all of the whole ones. */
  public static String number(double value) {
    return value >= 1000
        ? String.valueOf(Math.round(value))
        : new BigDecimal(value).round(new MathContext(3)).toPlainString();
  }
}
