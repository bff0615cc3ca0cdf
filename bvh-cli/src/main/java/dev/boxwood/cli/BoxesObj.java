package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/**
 * A tree's boxes as OBJ. The OBJ library's writer is no use here: it holds floats, which are half a
 * metre apart at survey coordinates.
 */
final class BoxesObj {
  static final String HEADING = "# Boxwood boxes at depth ";
  // Facing outward. Bits 0, 1 and 2 of a corner's number choose the high x, y and z.
  private static final int[][] SIDES = {
    {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
  };

  private final Writer out;
  private long vertices;

  private BoxesObj(Writer out) {
    this.out = out;
  }

  static void write(Bvh bvh, int depth, OutputStream stream) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, US_ASCII));
    out.write(HEADING + depth + "\n");
    try {
      bvh.boxes(depth, new BoxesObj(out)::add);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    out.flush();
  }

  private void add(Bounds box) {
    try {
      for (int corner = 0; corner < 8; corner++) {
        out.write("v " + ((corner & 1) == 0 ? box.minX() : box.maxX()));
        out.write(" " + ((corner & 2) == 0 ? box.minY() : box.maxY()));
        out.write(" " + ((corner & 4) == 0 ? box.minZ() : box.maxZ()) + "\n");
      }
      for (int[] side : SIDES) {
        out.write("f");
        for (int corner : side) {
          out.write(" " + (vertices + corner + 1));
        }
        out.write("\n");
      }
      vertices += 8;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
