package dev.boxwood.builder;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;

/** A format that only the tests provide: "WEDGE" and the side of a right triangle. */
public final class WedgeReader implements MeshReader {
  private static final String MAGIC = "WEDGE ";

  @Override
  public boolean recognizes(MeshSource source) {
    return new String(source.head(), US_ASCII).startsWith(MAGIC);
  }

  @Override
  public Mesh read(MeshSource source) throws IOException {
    String text = new String(source.stream().readAllBytes(), US_ASCII);
    double side = Double.parseDouble(text.substring(MAGIC.length()));
    return Mesh.of(new double[] {0, 0, 0, side, 0, 0, 0, side, 0}, new int[] {0, 1, 2});
  }
}
