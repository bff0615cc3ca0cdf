package dev.boxwood.cli.compare;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.boxwood.builder.ComparisonReport;
import dev.boxwood.builder.ComparisonReport.Run;
import dev.boxwood.builder.ComparisonReport.Spread;
import dev.boxwood.builder.internal.compare.Wording;
import dev.boxwood.tracer.Png;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** A report as one page, with no script and no link. The template escapes every value. */
public final class HtmlPage {
  private static final String TEMPLATE = "report.html.mustache";

  /** A chart's axis ends at this multiple of its median, so that a baseline cannot flatten it. */
  private static final double MAX_OVER_MEDIAN = 6;

  private HtmlPage() {}

  public static String of(ComparisonReport report, Pictures pictures, String title) {
    List<List<String>> rows = Wording.rows(report);
    Map<String, Object> values =
        Map.of(
            "title", title,
            "triangles", String.format(Locale.ROOT, "%,d", report.triangles()),
            "verdict", Wording.verdict(report),
            "notes", Wording.notes(report),
            "headings", rows.getFirst(),
            "rows", rows.stream().skip(1).map(cells -> Map.of("cells", cells)).toList(),
            "charts", charts(report),
            "heatMax", pictures.heatMax(),
            "maps", report.runs().stream().map(run -> heatMap(report, pictures, run)).toList());
    try (Reader template =
        new InputStreamReader(
            HtmlPage.class.getResourceAsStream(TEMPLATE), StandardCharsets.UTF_8)) {
      return new DefaultMustacheFactory()
          .compile(template, TEMPLATE)
          .execute(new StringWriter(), values)
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Map<String, Object>> charts(ComparisonReport report) {
    List<Map<String, Object>> charts = new ArrayList<>();
    for (String set : report.runs().getFirst().mraysPerSecond().keySet()) {
      charts.add(
          chart(
              report,
              "Mrays/s, " + set + " rays",
              true,
              run -> Objects.requireNonNull(run.mraysPerSecond().get(set))));
    }
    charts.add(
        chart(
            report,
            "Tests a ray",
            false,
            run -> exact(run.boxTestsPerRay() + run.triangleTestsPerRay())));
    charts.add(chart(report, "Build time, ms", false, Run::buildMillis));
    charts.add(chart(report, "File size, MB", false, run -> exact(run.fileBytes() / 1e6)));
    return charts;
  }

  private static Map<String, Object> chart(
      ComparisonReport report, String name, boolean speed, Function<Run, Spread> quantity) {
    double[] highs =
        report.runs().stream().map(quantity).mapToDouble(Spread::high).sorted().toArray();
    double limit = speed ? Double.MAX_VALUE : MAX_OVER_MEDIAN * highs[(highs.length - 1) / 2];
    double end = 1.05 * Arrays.stream(highs).filter(high -> high <= limit).max().orElseThrow();
    List<Map<String, Object>> bars = new ArrayList<>();
    for (Run run : report.runs()) {
      Spread value = quantity.apply(run);
      bars.add(
          Map.of(
              "label", Wording.label(report, run),
              "value", Wording.number(value.median()),
              "length", percent(value.median(), end),
              "low", percent(value.low(), end),
              "high", percent(value.high(), end),
              "cut", value.median() > end));
    }
    return Map.of("name", name, "speed", speed, "bars", bars);
  }

  private static Map<String, String> heatMap(ComparisonReport report, Pictures pictures, Run run) {
    String png = Base64.getEncoder().encodeToString(Png.encode(pictures.heatMap(run)));
    return Map.of("label", Wording.label(report, run), "png", png);
  }

  private static Spread exact(double value) {
    return new Spread(value, value, value);
  }

  private static String percent(double value, double end) {
    return String.format(Locale.ROOT, "%.1f", end > 0 ? 100 * Math.min(1, value / end) : 0);
  }
}
