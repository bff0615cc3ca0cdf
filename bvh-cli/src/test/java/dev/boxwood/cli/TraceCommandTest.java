package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.boxwood.runtime.Bvh;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceCommandTest extends CommandFixture {
  private static final String HEADER = "ray,t,face,triangle,u,v,front\n";

  private Path cube;
  private Path rays;

  @BeforeEach
  void setUp() throws IOException {
    cube = bake(CUBE);
    rays = write("rays.csv", "ox,oy,oz,dx,dy,dz\n0.75,0.25,3,0,0,-1\n5,5,5,0,0,1\n");
  }

  @Test
  void eachQueryHasItsColumns() {
    assertEquals(HEADER + "0,2.0,1,2,0.5,0.25,1\n1,inf,-1,-1,0.0,0.0,0\n", trace().succeeded());
    assertEquals("ray,hit\n0,1\n1,0\n", trace("--query=any").succeeded());
    assertEquals(
        HEADER + "0,2.0,1,2,0.5,0.25,1\n0,3.0,0,1,0.25,0.5,0\n", trace("--query=all").succeeded());
  }

  @Test
  void columnsComeInTheOrderAskedFor() {
    assertEquals(
        "z,nz,ray,t,x,ny,face\n1.0,1.0,0,2.0,0.75,0.0,1\nnan,nan,1,inf,nan,nan,-1\n",
        trace("--columns=z, NZ,ray", "--columns=t,x,ny,face").succeeded());
    assertEquals("nz,y\n1.0,0.25\n-1.0,0.25\n", trace("--query=all", "--columns=nz,y").succeeded());
    assertEquals("hit\n1\n0\n", trace("--query=any", "--columns=hit").succeeded());
    assertEquals("object\n\"\"\n\"\"\n", trace("--columns=object").succeeded());
    trace("--query=any", "--columns=x").failed(2, "\"x\" is not one of this query's: ray, hit");
    trace("--columns=t,").failed(2, "\"\" is not one of");
    trace("--columns=t,x,t").failed(2, "t is given twice");
  }

  @Test
  void namesStayTextInCsvAndAreIndicesInNpy() throws IOException {
    write("mesh.mtl", "newmtl a;@b\n");
    cube =
        bake(
            CUBE.replace(
                "f 5 6", "mtllib mesh.mtl\no =1+\"2\",3\ng d\u00e4ch\nusemtl a;@b\nf 5 6"));
    String columns = "--columns=object,group,material";
    assertEquals(
        "object,group,material\n\"'=1+\"\"2\"\",3\",d\u00e4ch,\"a;@b\"\n,,\n",
        trace(columns).succeeded());
    trace(columns, "-o", file("names.npy").toString()).succeeded();
    byte[] bytes = Files.readAllBytes(file("names.npy"));
    double[] cells = new double[6];
    ByteBuffer.wrap(bytes, bytes.length - 48, 48)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asDoubleBuffer()
        .get(cells);
    assertArrayEquals(new double[] {0, 0, 0, -1, -1, -1}, cells);
  }

  @Test
  void aBallStopsShortAndTouchesWhatARayPasses() throws IOException {
    write("rays.csv", "0.75,0.25,3,0,0,-2\n1.375,0.5,3,0,0,-1\n5,5,5,0,0,1\nnan,0,0,0,0,1\n");
    for (String way : List.of("--threads=2", "--one-by-one")) {
      assertEquals(
          "x,z\n0.75,1.0\n1.0,1.0\nnan,nan\nnan,nan\n",
          trace("--radius=0.625", "--columns=x,z", way).out());
      List<String> stops = trace("--radius=0.625", "--columns=t", way).out().lines().toList();
      assertEquals(0.6875, Double.parseDouble(stops.get(1)), 1e-9);
      assertEquals(1.5, Double.parseDouble(stops.get(2)), 1e-9);
      assertEquals(
          "ray,hit\n0,1\n1,1\n2,0\n3,0\n", trace("--radius=0.625", "--query=any", way).out());
    }
    assertEquals(trace().out(), trace("--radius=0").out());
    trace("--radius=-1").failed(2, "--radius must be");
    trace("--radius=1", "--query=all").failed(2, "neither");
    trace("--radius=1", "--cull=back").failed(2, "neither");
  }

  @Test
  void cullingAndIntervalsSkipTheNearFace() throws IOException {
    assertTrue(trace("--cull=front").succeeded().startsWith(HEADER + "0,3.0,0,"));
    write("rays.csv", "0.75,0.25,3,0,0,-1,2,inf\n");
    assertTrue(trace().succeeded().startsWith(HEADER + "0,3.0,0,"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"closest", "any", "all"})
  void everyRayOfALongFileGetsItsOwnAnswerInOrder(String query) throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    for (int ray = 0; ray < 2 * RowPipeline.BATCH_ROWS + 5; ray++) {
      boolean hits = random.nextBoolean();
      int height = 2 + random.nextInt(99);
      text.append(hits ? "0.75" : "7").append(",0.25,").append(height).append(",0,0,-1\n");
      String top = ray + "," + (height - 1.0) + ",1,2,0.5,0.25,1\n";
      expected.append(
          switch (query) {
            case "any" -> ray + (hits ? ",1\n" : ",0\n");
            case "all" -> hits ? top + ray + "," + height + ".0,0,1,0.25,0.5,0\n" : "";
            default -> hits ? top : ray + ",inf,-1,-1,0.0,0.0,0\n";
          });
    }
    write("rays.csv", text.toString());
    for (String option : List.of("--threads=1", "--threads=3", "--one-by-one", "--repeat=2")) {
      String out = trace("--query", query, option).succeeded();
      assertEquals(expected.toString(), out.substring(out.indexOf('\n') + 1), option);
    }
  }

  @ParameterizedTest
  @CsvSource({"--repeat=3, 1", "--one-by-one, 1", "--query=any, 1", "--query=all, 2"})
  void jsonIsAloneOnStandardOutput(String option, int hits) {
    JsonObject json = trace("--json", option).json().getAsJsonObject();
    assertEquals(2, json.get("rays").getAsInt());
    assertEquals(hits, json.get("hits").getAsInt());
    assertEquals(Bvh.kernel(), json.get("kernel").getAsString());
    assertTrue(json.get("mraysPerSecond").getAsDouble() > 0);
  }

  @Test
  void hitsGoToCsvAndNpyFiles() throws IOException {
    trace("--json", "-o", file("hits.csv")).json();
    assertEquals(trace().succeeded(), Files.readString(file("hits.csv")));
    assertEquals("", trace("-o", file("hits.npy"), "--query=any").succeeded());
    byte[] npy = Files.readAllBytes(file("hits.npy"));
    double[] cells = new double[4];
    ByteBuffer.wrap(npy, npy.length - 32, 32)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asDoubleBuffer()
        .get(cells);
    assertArrayEquals(new double[] {0, 1, 1, 0}, cells);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0,0,3,0,0,0 | no direction", "0,0,3,0,0,x | \"x\""})
  void aBadRayIsNamedAndLeavesTheOldHits(String row, String words) throws IOException {
    write("rays.csv", "0,0,3,0,0,-1\n".repeat(5000) + row + "\n");
    Path hits = write("hits.csv", "old");
    CommandRun run = trace("-o", hits);
    run.failed(1, words);
    assertTrue(run.err().startsWith(rays + ":5001: "), run.err());
    assertEquals("old", Files.readString(hits));
  }

  @Test
  void noInputIsOverwritten() {
    trace("-o", folder.resolve(".").resolve("rays.csv")).failed(1, "input");
    trace("-o", cube).failed(1, "input");
    assertEquals(3, trace().succeeded().lines().count());
  }

  private CommandRun trace(Object... options) {
    return CommandRun.of(
        Stream.concat(Stream.of("trace", cube, "--rays", rays), Stream.of(options)).toArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--query=closest", "--query=any", "--query=all", "--one-by-one", "--repeat=2"})
  void aRayThatIsNotFiniteIsAMissWithOneWarning(String option) throws IOException {
    String hit = "0.5,0.25,3,0,0,-1,0,inf\n";
    String odd =
        """
        nan,0.5,3,0,0,-1,0,9
        0.5,0.5,inf,0,0,-1,0,inf
        0.5,0.5,3,0,0,-inf,0,9
        0.5,0.5,3,nan,0,-1,0,9
        0.5,0.5,3,0,0,-1,nan,9
        0.5,0.5,3,0,0,-1,0,nan
        """;
    Path misses = write("misses.csv", hit + "9,9,9,0,0,1,0,9\n".repeat(6) + hit);
    write("rays.csv", hit + odd + hit);
    assertEquals(
        new CommandRun(
            0,
            CommandRun.of("trace", cube, "--rays", misses, option).succeeded(),
            rays + ":2: warning: this row and 5 more are not finite, and answered with a miss\n"),
        CommandRun.of("trace", cube, "--rays", rays, option));
  }
}
