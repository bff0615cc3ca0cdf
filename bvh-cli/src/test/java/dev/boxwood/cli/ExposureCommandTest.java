package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Mesh;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExposureCommandTest extends CommandFixture {
  private static final String HEADER = "point,exposure\n";

  /** Of the points over, under, on top of and inside the cube. */
  private static final String SUMS = HEADER + "0,3.5\n1,2.0\n2,3.5\n3,0.0\n";

  private Path cube;
  private Path points;
  private Path directions;

  @BeforeEach
  void setUp() throws IOException {
    cube = bake(CUBE);
    points = write("points.csv", "0.5,0.5,2\n0.5,0.5,-2\n0.5,0.5,1\n0.5,0.5,0.5\n");
    directions = write("sun.csv", "0.1,0.1,1,1.5\n1,-2,1,2\n");
  }

  private CommandRun exposure(Object... more) {
    return CommandRun.of(
        Stream.concat(Stream.of("exposure", cube, "--directions", directions), Stream.of(more))
            .toArray());
  }

  @Test
  void sumsTheWeightsForPointsAndFaces() {
    assertEquals(SUMS, exposure("--points", points).succeeded());
    assertEquals(
        HEADER + "0,0.0\n1,3.5\n2,2.0\n3,3.5\n4,1.5\n5,0.0\n", exposure("--faces").succeeded());
    assertTrue(exposure("--points", points, "--cull=back").succeeded().endsWith("3,3.5\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dx,dy,dz,weight/0.1,0.1,1,1.5/1,-2,1,2",
        "Weight (h);time;Sun X;Sun Y;Sun Z/1,5;9:00;0,1;0,1;1/2;10:00;1;-2;1",
        ",x,y,z,w/0,0.1,0.1,1,1.5/1,1,-2,1,2",
        "dx;dy;dz;weight/-;-;-;[h]/100;100;1 000;1,5/1\u00a0000,0;-2\u202f000;1000;2",
        "0.1 0.1 1 1.5/1 -2 1/1 -2 1",
        "dx,dy,dz,weight,note/0.1,0.1,1,1.5,a/1,-2,1,,b/1,-2,1,1,"
      })
  void readsDirectionsAsPeopleSaveThem(String table) throws IOException {
    write("sun.csv", table.replace('/', '\n'));
    assertEquals(SUMS, exposure("--points", points).succeeded());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0,0,1/0,0,0|sun.csv:2: the direction is zero",
        "0,0,1,nan|sun.csv:1: the direction or its weight is not finite",
        "dx,dy,dz|holds no directions",
        "dx,dy,dz,hours/0,0,1,2|sun.csv:1: the column \"hours\" may hold the weights",
        "0,0.1,0,1/1,0.2,0,1/2,0.3,0,1|may number the rows",
        "0,0,0,0,0,1|6 columns where dx,dy,dz and optionally weight"
      })
  void refusesDirectionsThatMayGiveWrongSums(String table, String words) throws IOException {
    write("sun.csv", table.replace('/', '\n'));
    exposure("--points", points).failed(1, words);
  }

  @Test
  void theHeaderOptionCostsTheOtherTableNoRow() throws IOException {
    write("sun.csv", "0,1,2,3\n0.1,0.1,1,1.5\n1,-2,1,2\n");
    exposure("--points", points).failed(1, "--header yes");
    assertEquals(SUMS, exposure("--points", points, "--header=yes").succeeded());
    write("points.csv", "x,y,z\n9,9,9\n");
    assertEquals(HEADER + "0,6.5\n", exposure("--points", points, "--header=no").succeeded());
  }

  @Test
  void aLongTableKeepsItsOrderOnAnyThreads() throws IOException {
    StringBuilder text = new StringBuilder("nan,0,0\n");
    StringBuilder expected = new StringBuilder(HEADER + "0,nan\n");
    for (int point = 1; point < 70_000; point++) {
      text.append(point % 7 == 0 ? "0.5,0.5,-2\n" : "0.5,0.5,2\n");
      expected.append(point).append(point % 7 == 0 ? ",2.0\n" : ",3.5\n");
    }
    write("points.csv", text.toString());
    for (int threads : new int[] {1, 3}) {
      CommandRun run = exposure("--points", points, "--threads", threads);
      assertEquals(expected.toString(), run.out());
      assertTrue(run.err().contains("points.csv:1: warning"), run.err());
    }
  }

  @Test
  void thePlyHasEachTriangleInItsFacesColour() throws IOException {
    Path ply = file("sun.ply");
    exposure("--faces", "-o", ply).succeeded();
    exposure("--faces", "-o", ply).succeeded();
    assertEquals(12, Mesh.read(ply).triangles());
    byte[] bytes = Files.readAllBytes(ply);
    assertTrue(new String(bytes, ISO_8859_1).contains("Dark blue is 0.0 and yellow is 3.5"));
    ByteBuffer faces = ByteBuffer.wrap(bytes, bytes.length - 12 * 28, 12 * 28).slice();
    assertEquals(0x1c2a66, faces.getInt(12) & 0xffffff);
    assertEquals(0xfcec6a, faces.getInt(2 * 28 + 12) & 0xffffff);
    faces.order(ByteOrder.LITTLE_ENDIAN);
    assertEquals(4, faces.getInt(9 * 28 + 16));
    assertEquals(1.5, faces.getDouble(9 * 28 + 20));
  }

  @Test
  void refusesBadUsageAndSparesAMesh() throws IOException {
    exposure().failed(2, "either --points or --faces");
    exposure("--faces", "--points", points).failed(2, "either --points or --faces");
    exposure("--points", points, "-o", file("a.ply")).failed(2, "a .ply needs --faces");
    exposure("--faces", "-o", directions).failed(1, "sun.csv");
    exposure("--faces", "-o", write("scan.ply", "ply\n")).failed(1, "use another name");
    assertEquals("ply\n", Files.readString(file("scan.ply")));
    directions = Path.of("-");
    exposure("--points", "-").failed(2, "cannot both read standard input");
  }
}
