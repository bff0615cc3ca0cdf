package dev.boxwood.tracer.internal.view;

import dev.boxwood.tracer.Vec3;
import java.awt.image.BufferedImage;
import java.util.function.DoubleFunction;

/** Draws a colour scale along the bottom of a picture. Servers have no fonts, so it has its own. */
final class Legend {
  private static final String CHARACTERS = "0123456789TESARY+ ";

  /** Three dots by five. Each octal digit is a row, from the top. */
  private static final int[] GLYPHS = {
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071222, 075757, 075717, 072222, 074647,
    034216, 025755, 065655, 055222, 002720, 0
  };

  private static final String TITLE = "TESTS A RAY";
  private static final int ROWS = 13;
  private static final int MARGIN = 2;
  private static final int WHITE = 0xffffff;

  private final BufferedImage picture;
  private final int dot;
  private final int top;

  private Legend(BufferedImage picture) {
    this.picture = picture;
    dot = Math.max(1, Math.min(picture.getWidth() / 150, picture.getHeight() / 150) * 2 / 3 + 1);
    top = picture.getHeight() - ROWS * dot;
  }

  /** Leaves alone a picture that is too small to hold the legend. */
  static void draw(BufferedImage picture, DoubleFunction<Vec3> ramp, int max) {
    Legend legend = new Legend(picture);
    String high = max + "+";
    int columns = picture.getWidth() / legend.dot;
    if (legend.top < picture.getHeight() / 2
        || columns < 4 * (TITLE.length() + 2 * high.length() + 2)) {
      return;
    }
    legend.fill(0, 0, picture.getWidth(), ROWS * legend.dot, 0x202020);
    int start = MARGIN * legend.dot;
    int length = (columns - 2 * MARGIN) * legend.dot;
    for (int x = 0; x < length; x++) {
      Vec3 color = ramp.apply(x / (length - 1.0)).times(255);
      int rgb = (int) color.x() << 16 | (int) color.y() << 8 | (int) color.z();
      legend.fill(start + x, legend.dot, 1, 4 * legend.dot, rgb);
    }
    legend.write("0", MARGIN);
    legend.write(TITLE, columns / 2 - 2 * TITLE.length());
    legend.write(high, columns - MARGIN - 4 * high.length() + 1);
  }

  private void write(String text, int column) {
    for (int i = 0; i < text.length(); i++) {
      int glyph = GLYPHS[CHARACTERS.indexOf(text.charAt(i))];
      for (int bit = 0; bit < 15; bit++) {
        if ((glyph >> (14 - bit) & 1) != 0) {
          fill((column + 4 * i + bit % 3) * dot, (6 + bit / 3) * dot, dot, dot, WHITE);
        }
      }
    }
  }

  private void fill(int left, int down, int width, int height, int rgb) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        picture.setRGB(left + x, top + down + y, rgb);
      }
    }
  }
}
