package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PointsCommandTest extends CommandFixture {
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
  void anOpenMeshHasAClosestPointButNoInside() throws IOException {
    Path open = bake(TRIANGLE);
    assertTrue(ask(open, "0,0,4\n", "closest").succeeded().contains("\n0,4.0,"));
    ask(open, "0,0,4\n", "inside").failed(1, open + ": the mesh is not closed");
    ask(open, "0,0,4\n", "signed-distance").failed(1, "3 open edges");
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

  private CommandRun ask(Path mesh, String points, String query) throws IOException {
    return CommandRun.of("points", mesh, "--points", write("points.csv", points), "--query", query);
  }
}
