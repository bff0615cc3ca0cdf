package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.boxwood.builder.BuildOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The commands that look at a baked file: info, verify and export. */
class InspectionCommandsTest extends CommandFixture {
  private static final String SURVEY =
      "v 500000.01 6000000.02 10\nv 500001.01 6000000.02 10\nv 500000.01 6000001.02 11\nf 1 2 3\n";

  @Test
  void infoAsJsonHasTheContractsKeys() throws IOException {
    Path cube = bake("o \"a\\b\"\n" + CUBE);
    JsonObject json = info(cube);
    assertEquals(12, json.get("triangles").getAsInt());
    assertEquals(6, json.get("faces").getAsInt());
    assertEquals(6, json.get("surfaceArea").getAsDouble());
    assertEquals(JsonParser.parseString("{min: [0, 0, 0], max: [1, 1, 1]}"), json.get("bounds"));
    assertEquals(BuildOptions.defaults().strategy().name(), json.get("strategy").getAsString());
    assertTrue(json.getAsJsonObject("leafDepths").has(json.get("depth").getAsString()));
    assertTrue(json.get("sahCost").getAsDouble() > 0);
    assertEquals(Files.size(cube), json.get("fileBytes").getAsLong());
    assertTrue(json.get("closed").getAsBoolean());
    assertEquals("\"a\\b\"", json.getAsJsonArray("objects").get(0).getAsString());
  }

  @Test
  void infoShowsHealthAndHistograms() throws IOException {
    String sick = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\nf 2 3 4\nf 1 1 2\n";
    String text = CommandRun.of("info", bake(sick)).succeeded().replaceAll(" +", " ");
    for (String line :
        List.of(
            "surface open, at 4 edges",
            "winding inconsistent, at 1 edges",
            "degenerate triangles 1",
            "Leaves by depth\n 0 1 ###",
            "Leaves by size\n 2 1 ###")) {
      assertTrue(text.contains(line), text);
    }
  }

  @Test
  void infoKeepsSurveyPrecision() throws IOException {
    String text = CommandRun.of("info", bake(SURVEY)).succeeded();
    assertTrue(text.contains("6000000.02 to 6000001.02"), text);
  }

  @Test
  void verifyGoesOnPastADamagedFile() throws IOException {
    Path good = bake(CUBE);
    byte[] bytes = Files.readAllBytes(good);
    bytes[bytes.length / 2] ^= 1;
    Path bad = Files.write(file("bad.bvhpb"), bytes);
    CommandRun run = CommandRun.of("verify", bad, good);
    run.failed(1, bad + ": ");
    assertEquals(good + ": ok\n", run.out());
  }

  @Test
  void theExportedRootIsAClosedOutwardBoxWithTheSameBounds() throws IOException {
    Path mesh = bake(SURVEY);
    CommandRun.of("export", mesh, "--depth=0", "-o", file("box.obj")).succeeded();
    CommandRun.of("build", file("box.obj")).succeeded();
    JsonObject box = info(file("box.bvhpb"));
    assertEquals(info(mesh).get("bounds"), box.get("bounds"));
    assertTrue(box.get("closed").getAsBoolean());
    assertEquals(0, box.get("inconsistentEdges").getAsInt());
    Path ray = write("ray.csv", "500000.3,6000000.5,20,0,0,-1\n");
    assertTrue(
        CommandRun.of("trace", file("box.bvhpb"), "--rays", ray).succeeded().endsWith(",1\n"));
  }

  @Test
  void aDeepExportHasABoxForEachLeaf() throws IOException {
    CommandRun.of("build", write("a.obj", CUBE), "--leaf-size=1").succeeded();
    String obj = CommandRun.of("export", file("a.bvhpb"), "--depth=99").succeeded();
    int leaves = info(file("a.bvhpb")).get("leaves").getAsInt();
    assertEquals(6L * leaves, obj.lines().filter(line -> line.startsWith("f ")).count());
    assertTrue(obj.contains(" " + 8 * leaves + " "), obj);
  }

  @Test
  void exportReplacesItsOwnOutputButNoMesh() throws IOException {
    Path cube = bake(CUBE);
    CommandRun.of("export", cube, "-o", file("boxes.obj")).succeeded();
    CommandRun.of("export", cube, "-o", file("boxes.obj")).succeeded();
    CommandRun.of("export", cube, "-o", file("mesh.obj")).failed(1, "not an earlier export");
    assertEquals(CUBE, Files.readString(file("mesh.obj")));
  }

  private static JsonObject info(Path file) {
    return CommandRun.of("info", file, "--json").json().getAsJsonObject();
  }
}
