package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest extends CommandFixture {
  @Test
  void runsEachStrategyWithEachLeafSizeAndSavesTheFirst() throws IOException {
    JsonArray runs =
        compare(
                "--strategy sah,median --leaf-size 1,4 --json --html ./page.html --save-best"
                    + " ./best.bvhpb --winding cw")
            .json()
            .getAsJsonArray();
    Set<String> names = new TreeSet<>();
    for (JsonElement element : runs) {
      JsonObject run = element.getAsJsonObject();
      names.add(run.get("strategy").getAsString() + run.get("leafSize"));
      for (String key : List.of("buildMillis", "fileBytes", "sahCost", "boxTestsPerRay")) {
        assertTrue(run.get(key).getAsDouble() > 0, key);
      }
      assertTrue(run.has("triangleTestsPerRay"));
      assertEquals(
          Set.of("primary", "diffuse", "shadow"), run.getAsJsonObject("mraysPerSecond").keySet());
    }
    assertEquals(Set.of("median1", "median4", "sah1", "sah4"), names);
    assertTrue(Files.readString(file("page.html")).contains("median (leaf 4)"));

    JsonObject first = runs.get(0).getAsJsonObject();
    JsonObject saved = CommandRun.of("info", file("best.bvhpb"), "--json").json().getAsJsonObject();
    for (String key : List.of("strategy", "fileBytes", "sahCost")) {
      assertEquals(first.get(key), saved.get(key));
    }
    assertEquals("cw", saved.get("winding").getAsString());
  }

  @Test
  void ownRaysTakeThePlaceOfTheStandardSets() throws IOException {
    write("rays.csv", "0.5,0.5,9,0,0,-1\n");
    List<String> lines =
        compare("--strategy flat --rays ./rays.csv --csv").succeeded().lines().toList();
    assertEquals(2, lines.size());
    List<String> header = List.of(lines.get(0).split(",", -1));
    assertTrue(
        header.contains("mraysPerSecond.custom") && !header.contains("mraysPerSecond.primary"));
    assertEquals("12.0", lines.get(1).split(",", -1)[header.indexOf("triangleTestsPerRay")]);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--strategy sah,best | 2 | no strategy is named \"best\"",
        "--leaf-size 4,0 | 2 | leaf size must be at least 1",
        "--query any | 2 | --query needs --rays",
        "--eye 1,2,3 --look-at 1,2,3 | 2 | the same point",
        "--eye 1,2,NaN | 2 | finite",
        "--eye 0.5,0.5,0.5 | 1 | the camera has no direction",
        "--eye 0,0,5 --look-at 0,0,9 | 1 | the camera sees nothing",
        "--double-sided-group none | 1 | none",
        "--json --csv | 2 | not both",
        "--html ./mesh.obj | 2 | --html must end in .html",
        "--save-best ./mesh.obj | 2 | --save-best must end in .bvhpb",
        "--html ./missing/page.html | 1 | its folder does not exist",
        "--rays ./bad.csv | 1 | bad.csv:2: the ray has no direction"
      })
  void refusesBeforeItStarts(String options, int status, String words) throws IOException {
    write("bad.csv", "0,0,9,0,0,-1\n0,0,9,0,0,0\n");
    CommandRun run = compare(options);
    run.failed(status, words);
    assertEquals("", run.out());
    assertEquals(CUBE, Files.readString(file("mesh.obj")));
  }

  /** A word that starts with "./" names a file in the test's folder. */
  private CommandRun compare(String options) throws IOException {
    write("mesh.obj", CUBE);
    return CommandRun.of(
        Stream.of(("compare ./mesh.obj --budget 0.02 " + options).split(" ", -1))
            .map(word -> word.startsWith("./") ? file(word) : word)
            .toArray());
  }
}
