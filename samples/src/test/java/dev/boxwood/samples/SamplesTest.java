package dev.boxwood.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Baker;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Runs each program, and keeps the API guide's code equal to the tour's. */
class SamplesTest {
  private static final Path TOUR = Path.of("src/main/java/dev/boxwood/samples/Tour.java");
  private static final Path JOML = Path.of("src/test/java/dev/boxwood/samples/JomlTest.java");

  /** A wall in z = 0, with a pane of glass beside it and a small slab floating before it. */
  private static final String LEVEL =
      """
      mtllib level.mtl
      v -4 -4 0
      v 4 -4 0
      v 4 4 0
      v -4 4 0
      f 1 2 3 4
      v -1 -1 2
      v 1 -1 2
      v 1 1 2
      v -1 1 2
      f 5 6 7 8
      usemtl glass
      v 5 -4 0
      v 5 4 0
      f 2 9 10 3
      """;

  @TempDir Path folder;

  private String level() throws IOException {
    Files.writeString(folder.resolve("level.mtl"), "newmtl glass\nd 0.1\n");
    Path baked = folder.resolve("level.bvhpb");
    Baker.bake(Files.writeString(folder.resolve("level.obj"), LEVEL), baked);
    return baked.toString();
  }

  private static List<String> printedBy(Executable program) throws Throwable {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.execute();
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  private static List<String> find(String regex, Path file) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .map(m -> m.group(1))
        .toList();
  }

  @Test
  void theTracerDrawsSunlightAndAShadow() throws IOException {
    Path png = folder.resolve("level.png");
    MinimalTracer.main(new String[] {level(), png.toString()});
    BufferedImage image = ImageIO.read(png.toFile());
    assertEquals(0, image.getRGB(0, 0) & 0xff);
    assertEquals(206, image.getRGB(340, 170) & 0xff, "0.05 + 0.9 * 0.64, with gamma");
    assertEquals(65, image.getRGB(170, 340) & 0xff, "0.05, with gamma");
  }

  @Test
  void theArenaPlaysItsMatch() throws Throwable {
    List<String> lines = printedBy(() -> Arena.main(new String[0]));
    assertEquals(6, lines.size());
    assertTrue(lines.get(1).startsWith("2 s | red 1 at -0.6,-3.0 +++ |"), lines::toString);
  }

  @Test
  void eachLidarPointIsOnTheWallAtItsRange() throws IOException {
    Path csv = folder.resolve("scan.csv");
    LidarScan.main(new String[] {level(), "0", "0", "-1", csv.toString()});
    List<String> rows = Files.readAllLines(csv);
    // The wall fills 155 of 360 degrees.
    assertEquals(65_536 * 155 / 360.0, rows.size(), 200);
    assertEquals(rows.size(), rows.stream().distinct().count());
    for (String row : rows.subList(1, rows.size())) {
      double[] values = Arrays.stream(row.split(",")).mapToDouble(Double::parseDouble).toArray();
      assertEquals(0, values[2]);
      assertEquals(Math.hypot(Math.hypot(values[0], values[1]), 1), values[3], 1e-9);
    }
  }

  @Test
  void theTourPrintsWhatItsCommentsSay() throws Throwable {
    String[] args = {"meshes/room.obj", folder.resolve("room.bvhpb").toString()};
    assertEquals(find("out\\.println.*; // (.*)", TOUR), printedBy(() -> Tour.main(args)));
  }

  @Test
  void theGuidesCodeIsTheTours() throws IOException {
    String tour = unindented(Files.readString(TOUR) + Files.readString(JOML));
    List<String> blocks = find("(?s)```java\n(.*?)```", Path.of("../docs/api.md"));
    assertFalse(blocks.isEmpty());
    for (String block : blocks) {
      assertTrue(tour.contains(unindented(block)), () -> "Tour.java does not have:\n" + block);
    }
  }

  private static String unindented(String code) {
    return code.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
  }
}
