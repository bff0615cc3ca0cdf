package dev.boxwood.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.boxwood.builder.Progress;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Writes a mesh's triangles in the colours of their faces' exposures. No two share a corner, since
 * many viewers show only the colours of vertices.
 */
final class ColouredPly {
  /** The start of every such file. */
  static final String SIGNATURE =
      "ply\nformat binary_little_endian 1.0\ncomment Written by boxwood exposure\n";

  /** Evenly spaced, and each lighter than the last, so that they also read in grey. */
  private static final int[] SCALE = {0x1c2a66, 0x6b3c94, 0xc4517a, 0xf28f45, 0xfcec6a};

  private static final int REPORT_EVERY = 1 << 16;

  private ColouredPly() {}

  static void write(Bvh bvh, double[] exposures, OutputStream out, Progress progress)
      throws IOException {
    int triangles = bvh.info().mesh().triangles();
    Hit hit = new Hit();
    long stored = 0;
    double least = 0;
    double most = 0;
    for (int triangle = 0; triangle < triangles; triangle++) {
      if (bvh.triangle(triangle, hit)) {
        stored++;
        least = Math.min(least, exposures[hit.face()]);
        most = Math.max(most, exposures[hit.face()]);
      }
    }
    out.write((SIGNATURE + elements(least, most, stored)).getBytes(US_ASCII));
    ByteBuffer row = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);
    int vertex = 0;
    for (long step = 0; step < 2L * triangles; step++) {
      if (step % REPORT_EVERY == 0) {
        progress.report("writing", step, 2L * triangles);
      }
      if (!bvh.triangle((int) (step % triangles), hit)) {
        continue;
      }
      double exposure = exposures[hit.face()];
      double part = most > least ? (exposure - least) / (most - least) : 0;
      if (step < triangles) {
        for (int corner = 0; corner < 3; corner++) {
          row.putDouble(hit.cornerX(corner));
          row.putDouble(hit.cornerY(corner));
          putColour(part, row.putDouble(hit.cornerZ(corner)));
        }
      } else {
        putColour(part, row.put((byte) 3).putInt(vertex++).putInt(vertex++).putInt(vertex++));
        row.putInt(hit.face()).putDouble(exposure);
      }
      out.write(row.array(), 0, row.position());
      row.clear();
    }
  }

  private static String elements(double least, double most, long triangles) {
    return """
    comment Dark blue is %s and yellow is %s
    element vertex %s
    property double x
    property double y
    property double z
    property uchar red
    property uchar green
    property uchar blue
    element face %s
    property list uchar uint vertex_indices
    property uchar red
    property uchar green
    property uchar blue
    property int face
    property double exposure
    end_header
    """
        .formatted(least, most, 3 * triangles, triangles);
  }

  private static void putColour(double part, ByteBuffer row) {
    double place = part * (SCALE.length - 1);
    int below = Math.min((int) place, SCALE.length - 2);
    for (int shift = 16; shift >= 0; shift -= Byte.SIZE) {
      int from = SCALE[below] >> shift & 0xff;
      int to = SCALE[below + 1] >> shift & 0xff;
      row.put((byte) Math.round(from + (place - below) * (to - from)));
    }
  }
}
