package dev.boxwood.cli.compare;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.boxwood.builder.ComparisonReport;
import dev.boxwood.builder.ComparisonReport.Run;
import dev.boxwood.builder.ComparisonReport.Spread;
import dev.boxwood.cli.table.CsvText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** A report for programs to read. The CSV is the JSON, flattened. */
public final class Records {
  private Records() {}

  public static JsonArray json(ComparisonReport report) {
    JsonArray list = new JsonArray();
    List<Run> leaders = report.leaders();
    for (Run run : report.runs()) {
      JsonObject object = new JsonObject();
      object.addProperty("rank", list.size() + 1);
      object.addProperty("strategy", run.options().strategy().name());
      object.addProperty("leafSize", run.options().leafSize());
      object.addProperty("fileBytes", run.fileBytes());
      object.addProperty("depth", run.depth());
      object.addProperty("sahCost", run.sahCost());
      object.addProperty("boxTestsPerRay", run.boxTestsPerRay());
      object.addProperty("triangleTestsPerRay", run.triangleTestsPerRay());
      addTimings(object, run, Spread::median);
      object.add("low", addTimings(new JsonObject(), run, Spread::low));
      object.add("high", addTimings(new JsonObject(), run, Spread::high));
      object.addProperty("leader", leaders.contains(run));
      object.addProperty("sampled", run.sampled());
      object.addProperty("mismatches", run.mismatches());
      list.add(object);
    }
    return list;
  }

  private static JsonObject addTimings(JsonObject object, Run run, ToDoubleFunction<Spread> part) {
    JsonObject speeds = new JsonObject();
    run.mraysPerSecond()
        .forEach((set, speed) -> speeds.addProperty(set, part.applyAsDouble(speed)));
    object.addProperty("buildMillis", part.applyAsDouble(run.buildMillis()));
    object.add("mraysPerSecond", speeds);
    object.addProperty("score", part.applyAsDouble(run.score()));
    run.frameMillis()
        .ifPresent(time -> object.addProperty("frameMillis", part.applyAsDouble(time)));
    return object;
  }

  public static String csv(ComparisonReport report) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().build(text)) {
      JsonArray runs = json(report);
      for (int i = 0; i < runs.size(); i++) {
        Map<String, String> cells = new LinkedHashMap<>();
        flatten("", runs.get(i), cells);
        if (i == 0) {
          csv.writeRecord(cells.keySet());
        }
        csv.writeRecord(cells.values());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void flatten(String path, JsonElement value, Map<String, String> cells) {
    if (value instanceof JsonObject object) {
      String prefix = path.isEmpty() ? "" : path + ".";
      object.asMap().forEach((key, member) -> flatten(prefix + key, member, cells));
    } else {
      // No number here is negative, so only a strategy's name can pass for a formula.
      cells.put(path, CsvText.inert(value.getAsString()));
    }
  }
}
