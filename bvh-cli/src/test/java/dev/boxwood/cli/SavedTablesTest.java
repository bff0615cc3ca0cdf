package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables as scanners, depth cameras and pandas save them, from the file to the answer. */
class SavedTablesTest extends CommandFixture {
  @BeforeEach
  void bakeTheCube() throws URISyntaxException {
    CommandRun.of("build", saved("cube.obj"), "-o", file("cube.bvhpb")).succeeded();
  }

  @ParameterizedTest
  @CsvSource({
    "slash_header.asc, auto, 1.5 2.25, 0",
    "index_column.csv, auto, 1.5 2.25, 0",
    "scanner_points.pts, auto, 1.5 2.25, 0",
    "numbered_header.csv, yes, 1.5 2.25, 0",
    "invalid_pixel.npy, auto, 1.5 nan 2.25, 1"
  })
  void pointsGetTheirDistances(String table, String header, String distances, int warnings)
      throws URISyntaxException {
    CommandRun run =
        CommandRun.of(
            "points",
            file("cube.bvhpb"),
            "--points",
            saved(table),
            "--query",
            "signed-distance",
            "--header",
            header);
    assertEquals(List.of(distances.split(" ")), secondColumn(run));
    assertEquals(warnings, run.err().lines().count(), run.err());
  }

  @Test
  void aNumberedHeaderIsRefusedWithTheOptionThatSettlesIt() throws URISyntaxException {
    CommandRun.of("points", file("cube.bvhpb"), "--points", saved("numbered_header.csv"))
        .failed(1, "--header yes");
  }

  @Test
  void aQuoteInACommentSwallowsNoRow() throws URISyntaxException {
    CommandRun run =
        CommandRun.of("trace", file("cube.bvhpb"), "--rays", saved("quote_in_comment.csv"));
    assertEquals(List.of("3.0", "4.0", "5.0"), secondColumn(run));
  }

  private static List<String> secondColumn(CommandRun run) {
    assertEquals(0, run.status(), run.err());
    return run.out().lines().skip(1).map(row -> row.split(",", -1)[1]).toList();
  }

  private static Path saved(String name) throws URISyntaxException {
    return Path.of(SavedTablesTest.class.getResource("tables/" + name).toURI());
  }
}
