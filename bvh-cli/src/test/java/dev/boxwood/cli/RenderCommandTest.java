package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest extends CommandFixture {
  private static final int BLACK = 0xff000000;

  @Test
  void anObjAndItsBakedFileGiveTheSamePicture() throws IOException {
    Path baked = bake(CUBE);
    int[] fromBaked = pixels(baked, "--size 40x30");
    assertEquals(40 * 30, fromBaked.length);
    assertTrue(Arrays.stream(fromBaked).distinct().count() > 8);
    assertArrayEquals(fromBaked, pixels(file("mesh.obj"), "--size 40x30 --threads 3"));
  }

  @Test
  void thePrintedCameraDrawsTheSamePictureAgain() throws IOException {
    Path baked = bake(CUBE);
    String options = "--size 40x30 --view facing --antialias 1";
    for (String up : new String[] {"", " --up 0,0,1"}) {
      String printed = render(baked, options + up).succeeded().strip();
      String camera = printed.substring(printed.indexOf(" --eye"));
      int[] first = pixels(baked, options + up);
      int[] again = pixels(baked, options + camera);
      for (int i = 0; i < first.length; i++) {
        assertEquals(first[i] & 255, again[i] & 255, 1.0, "pixel " + i);
      }
    }
  }

  @Test
  void cullingSparesWhatTheSideOptionsName() throws IOException {
    Path mesh = write("mesh.obj", TRIANGLE);
    String behind = "--size 1x1 --view facing --eye 0.2,0.2,-1 --look-at 0.2,0.2,0 --fov 1";
    int back = pixels(mesh, behind)[0];
    assertNotEquals(BLACK, back);
    assertEquals(BLACK, pixels(mesh, behind + " --cull back")[0]);
    assertEquals(back, pixels(mesh, behind + " --cull back --double-sided auto")[0]);
    assertEquals(BLACK, pixels(mesh, behind + " --cull front --winding cw")[0]);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--size 99999x10 | 2 | width must be from 1 to 16384",
        "--size 800 | 2 | --size must be like 1920x1080",
        "--eye 1,1,1 --look-at 1,1,1 | 2 | the camera has no direction",
        "--eye 0.5,0.5,0.5 | 2 | the camera has no direction",
        "--eye 0,9,0 --look-at 0,0,0 --up 0,1,0 | 2 | the camera looks along up",
        "--eye 1,2 | 2 | is not three numbers",
        "--fov 180 | 2 | fov must be from",
        "--method zbuffer --view ao | 2 | zbuffer does not draw view ao",
        "--steps 3 | 2 | --steps needs --method radiosity",
        "--heat-max 9 | 2 | --heat-max needs --view heat",
        "--winding cw | 2 | --winding applies to a mesh",
        "--method radiosity | 1 | mesh.bvhpb: radiosity needs a source of light"
      })
  void aRefusalSaysWhyAndKeepsTheOldPicture(String options, int status, String words)
      throws IOException {
    write("out.png", "old");
    render(bake(CUBE), options).failed(status, words);
    assertEquals("old", Files.readString(file("out.png")));
  }

  @Test
  void writesNoPngUnderAnotherName() throws IOException {
    CommandRun.of("render", bake(CUBE), "-o", file("mesh.obj")).failed(2, "must end in .png");
    assertEquals(CUBE, Files.readString(file("mesh.obj")));
  }

  private CommandRun render(Path input, String options) {
    return CommandRun.of(
        Stream.concat(
                Stream.of("render", input, "-o", file("out.png")),
                Stream.of(options.split(" ", -1)))
            .toArray());
  }

  private int[] pixels(Path input, String options) throws IOException {
    render(input, options).succeeded();
    BufferedImage picture = ImageIO.read(file("out.png").toFile());
    int width = picture.getWidth();
    return picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
  }
}
