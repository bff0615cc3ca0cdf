package dev.boxwood.cli.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.boxwood.builder.Comparison;
import dev.boxwood.builder.ComparisonReport;
import dev.boxwood.builder.ComparisonReport.Run;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.tracer.RenderOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ReportsTest {
  private static final String AWKWARD = "=1+1,\"<script>";
  private static final Pictures PICTURES = new Pictures(RenderOptions.defaults());

  private static ComparisonReport report;

  @BeforeAll
  static void compare() {
    Mesh mesh = Mesh.of(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[] {0, 1, 2});
    report =
        Comparison.defaults()
            .withBudget(Duration.ofMillis(20))
            .withStrategies(List.of(Strategy.SAH, Strategy.of(AWKWARD, node -> i -> i == 0)))
            .withPainter(PICTURES)
            .run(mesh);
  }

  @Test
  void csvAndJsonHoldTheSameFiguresAndNamesStayText() {
    JsonArray json = JsonParser.parseString(Records.json(report).toString()).getAsJsonArray();
    List<NamedCsvRecord> csv =
        CsvReader.builder().ofNamedCsvRecord(Records.csv(report)).stream().toList();
    assertEquals(json.size(), csv.size());
    for (int i = 0; i < csv.size(); i++) {
      Run run = report.runs().get(i);
      String name = run.options().strategy().name();
      JsonObject object = json.get(i).getAsJsonObject();
      assertEquals(name, object.get("strategy").getAsString());
      assertEquals(name.equals(AWKWARD) ? "'" + name : name, csv.get(i).getField("strategy"));
      assertEquals(
          run.frameMillis().orElseThrow().median(), object.get("frameMillis").getAsDouble());
      double shadow = run.mraysPerSecond().get("shadow").median();
      assertEquals(shadow, object.getAsJsonObject("mraysPerSecond").get("shadow").getAsDouble());
      assertEquals(shadow, Double.parseDouble(csv.get(i).getField("mraysPerSecond.shadow")));
    }
  }

  @Test
  void thePageIsSelfContainedAndEscaped() throws IOException {
    String page = HtmlPage.of(report, PICTURES, "<script>{{triangles}}.obj");
    assertFalse(page.contains("<script") || page.contains("href=") || page.contains("url("));
    assertTrue(page.contains("&lt;script&gt;{{triangles}}.obj"));
    String[] images = page.split(" src=\"", -1);
    assertEquals(1 + report.runs().size(), images.length);
    for (int i = 1; i < images.length; i++) {
      String data = images[i].substring("data:image/png;base64,".length(), images[i].indexOf('"'));
      byte[] png = Base64.getDecoder().decode(data.replace("&#61;", "="));
      assertEquals(
          PICTURES.heatMap(report.runs().get(i - 1)).getWidth(),
          ImageIO.read(new ByteArrayInputStream(png)).getWidth());
    }
  }
}
