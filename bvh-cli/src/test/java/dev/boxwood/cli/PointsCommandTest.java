package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Grid;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PointsCommandTest extends CommandFixture {
  /** From zero to 20, 4, 6. */
  private static final String BOX =
      "v 0 0 0\nv 20 0 0\nv 20 4 0\nv 0 4 0\nv 0 0 6\nv 20 0 6\nv 20 4 6\nv 0 4 6\n"
          + CUBE.substring(CUBE.indexOf('f'));

  @Test
  void eachQueryHasItsColumns() throws IOException {
    Path cube = bake(CUBE);
    String points = "x,y,z\n0.75,0.25,3\n0.75,0.25,0.875\n";
    assertEquals(
        """
        point,distance,x,y,z,face,triangle,u,v
        0,2.0,0.75,0.25,1.0,1,2,0.5,0.25
        1,0.125,0.75,0.25,1.0,1,2,0.5,0.25
        """,
        ask(cube, points, "closest").succeeded());
    assertEquals("point,inside\n0,0\n1,1\n", ask(cube, points, "inside").succeeded());
    assertEquals(
        "point,distance\n0,2.0\n1,-0.125\n", ask(cube, points, "signed-distance").succeeded());
  }

  @Test
  void everyPointOfALongFileGetsItsOwnAnswerInOrder() throws IOException {
    StringBuilder points = new StringBuilder();
    StringBuilder expected = new StringBuilder("point,distance\n");
    for (int i = 0; i < 2 * RowPipeline.BATCH_ROWS + 5; i++) {
      points.append("0.75,0.25,").append(i + 2).append('\n');
      expected.append(i).append(',').append(i + 1.0).append('\n');
    }
    assertEquals(
        expected.toString(), ask(bake(CUBE), points.toString(), "signed-distance").succeeded());
  }

  @Test
  void anOpenMeshHasAnInsideAndAWindingNumber() throws IOException {
    Path open = bake(CUBE.replace("f 5 6 7 8\n", ""));
    String points = "0.5,0.5,0.5\n0.5,0.5,1.5\n";
    assertEquals("point,inside\n0,1\n1,0\n", ask(open, points, "inside").succeeded());
    List<String> rows = ask(open, points, "winding-number").succeeded().lines().toList();
    assertEquals("point,winding_number", rows.getFirst());
    assertEquals(5 / 6.0, Double.parseDouble(rows.get(1).substring(2)), 1e-12);
    assertEquals(1 / 6.0, Double.parseDouble(rows.get(2).substring(2)), 1e-12);
  }

  @Test
  void columnsTellOfTheNearestFace() throws IOException {
    Path cube = bake(CUBE.replace("f 5 6 7 8", "o lid\nf 5 6 7 8"));
    assertEquals(
        "object,distance,z,nz\nlid,-0.125,1.0,1.0\n",
        ask(cube, "0.75,0.25,0.875", "signed-distance", "--columns=object,distance,z,nz")
            .succeeded());
    assertEquals("inside\n0\n", ask(cube, "9,9,9", "inside", "--columns=inside").succeeded());
    ask(cube, "9,9,9", "inside", "--columns=object").failed(2, "point, inside");
  }

  @Test
  void aGridIsAVolumeWithXFirst() throws IOException {
    Path box = bake(BOX);
    assertEquals(
        "origin -1.0 -1.0 -1.0\nspacing 1.0\nshape 23 7 9\n",
        grid(box, "23", "--query=signed-distance").succeeded());
    ByteBuffer distances = volume("<f4", 4 * 23 * 7 * 9);
    assertEquals(
        "{\"origin\":[-1.0,-1.0,-1.0],\"spacing\":1.0,\"shape\":[23,7,9]}\n",
        grid(box, "23", "--query=inside", "--json").succeeded());
    ByteBuffer flags = volume("|u1", 23 * 7 * 9);
    for (int at = 0; at < flags.limit(); at++) {
      int x = Math.abs(at / 63 - 11) - 10;
      int y = Math.abs(at / 9 % 7 - 3) - 2;
      int z = Math.abs(at % 9 - 4) - 3;
      int farthest = Math.max(x, Math.max(y, z));
      double beyond = Math.sqrt(Math.max(0, x) + Math.max(0, y) + Math.max(0, z));
      assertEquals(farthest < 0 ? farthest : beyond, distances.getFloat(4 * at), 1e-6);
      assertTrue(farthest == 0 || flags.get(at) == (farthest < 0 ? 1 : 0));
    }
  }

  @Test
  void aGridOfManyPartsIsTheLibrarysAtAnyThreadCount() throws IOException {
    Path cube = bake(CUBE);
    try (Bvh bvh = Bvh.open(cube)) {
      Grid grid = Grid.around(bvh.bounds(), 90);
      float[] inside = new float[(int) grid.size()];
      bvh.newQuery().sample(grid, Grid.Value.INSIDE, inside);
      for (String threads : List.of("--threads=1", "--threads=3")) {
        grid(cube, "90", "--query=inside", threads).succeeded();
        ByteBuffer flags = volume("|u1", inside.length);
        assertTrue(IntStream.range(0, inside.length).allMatch(at -> flags.get(at) == inside[at]));
      }
    }
  }

  @Test
  void aGridThatCannotBeMadeIsRefused() throws IOException {
    Path cube = bake(CUBE);
    grid(cube, "1").failed(2, "--grid must be from 2 to 65536, not 1");
    grid(cube, "2000000000").failed(2, "--grid must be from 2");
    grid(cube, "60000").failed(2, "60000 x 60000 x 60000 points");
    grid(cube, "9", "--columns=x").failed(2, "--columns needs --points");
    grid(cube, "9", "--points=-").failed(2, "either --points or --grid");
    CommandRun.of("points", cube).failed(2, "either --points or --grid");
    CommandRun.of("points", cube, "--grid", 9).failed(2, "ends in .npy");
    assertFalse(Files.exists(file("grid.npy")));
  }

  private CommandRun grid(Path mesh, String count, String... more) {
    return points(List.of(mesh, "--grid", count, "-o", file("grid.npy")), more);
  }

  /** Returns the values of the grid's file, which must have a type and so many bytes of them. */
  private ByteBuffer volume(String type, int bytes) throws IOException {
    byte[] file = Files.readAllBytes(file("grid.npy"));
    String header = new String(file, 10, file[8], StandardCharsets.US_ASCII);
    assertTrue(header.matches(".*'\\Q" + type + "\\E'.*False.*\\(\\d+, \\d+, \\d+\\).*\n"), header);
    assertEquals(10 + file[8] + bytes, file.length);
    return ByteBuffer.wrap(file, 10 + file[8], bytes).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void aPointThatIsNotFiniteGetsNaNUnderItsOwnNumber() throws IOException {
    String points = "nan,0,0\n1,inf,1\n0.75,0.25,3\n";
    String warning =
        file("points.csv")
            + ":1: warning: this row and 1 more are not finite, and answered with nan\n";
    assertEquals(
        new CommandRun(0, "point,inside\n0,nan\n1,nan\n2,0\n", warning),
        ask(bake(CUBE), points, "inside"));
    assertTrue(
        ask(bake(CUBE), points, "closest")
            .out()
            .endsWith("\n1,nan,nan,nan,nan,-1,-1,nan,nan\n2,2.0,0.75,0.25,1.0,1,2,0.5,0.25\n"));
  }

  private CommandRun ask(Path mesh, String points, String query, String... more)
      throws IOException {
    return points(List.of(mesh, "--points", write("points.csv", points), "--query", query), more);
  }

  private static CommandRun points(List<Object> arguments, String... more) {
    List<Object> all = new ArrayList<>(List.of("points"));
    all.addAll(arguments);
    all.addAll(List.of(more));
    return CommandRun.of(all.toArray());
  }
}
