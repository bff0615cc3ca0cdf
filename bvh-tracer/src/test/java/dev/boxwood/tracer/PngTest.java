package dev.boxwood.tracer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngTest {
  @Test
  void anotherDecoderReadsTheSamePixels() throws IOException {
    // Large enough to be compressed in several parts.
    int width = 601;
    int height = 403;
    int[] pixels =
        new SplittableRandom(1).ints((long) width * height).map(rgb -> rgb | 0xff0f0f0f).toArray();
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, width, height, pixels, 0, width);
    byte[] png = Png.encode(picture);
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(png));
    assertArrayEquals(pixels, read.getRGB(0, 0, width, height, null, 0, width));
    assertTrue(new String(png, 0, 100, StandardCharsets.ISO_8859_1).contains("sRGB"));
  }
}
