package dev.boxwood.cli;

import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import java.io.IOException;
import java.util.Arrays;

/** A run of points and their answers. */
final class PointBatch implements RowBatch {
  enum Kind {
    CLOSEST,
    INSIDE,
    SIGNED_DISTANCE;

    String[] columns() {
      return switch (this) {
        case CLOSEST ->
            new String[] {"point", "distance", "x", "y", "z", "face", "triangle", "u", "v"};
        case INSIDE -> new String[] {"point", "inside"};
        case SIGNED_DISTANCE -> new String[] {"point", "distance"};
      };
    }
  }

  private final Kind kind;
  private final Hits closest = new Hits();
  private final Hit hit = new Hit();
  private final boolean[] inside = new boolean[RowPipeline.BATCH_ROWS];
  private final double[] distances = new double[RowPipeline.BATCH_ROWS];
  private double[] xyz = new double[3 * RowPipeline.BATCH_ROWS];

  PointBatch(Kind kind) {
    this.kind = kind;
  }

  @Override
  public int read(RowReader in) throws IOException {
    int count = in.read(xyz);
    if (3 * count < xyz.length) {
      // The table ends here, and the queries take whole arrays.
      xyz = Arrays.copyOf(xyz, 3 * count);
    }
    for (int i = 0; i < xyz.length; i++) {
      if (!Double.isFinite(xyz[i])) {
        throw new IOException(in.locate(i / 3) + ": the point is not finite");
      }
    }
    return count;
  }

  @Override
  public void answer(Query query) {
    switch (kind) {
      case CLOSEST -> query.closestPoints(xyz, closest);
      case INSIDE -> query.containsEach(xyz, inside);
      case SIGNED_DISTANCE -> query.signedDistances(xyz, distances);
    }
  }

  @Override
  public void write(long firstRow, RowWriter out) throws IOException {
    for (int i = 0; i < xyz.length / 3; i++) {
      out.integer(firstRow + i);
      switch (kind) {
        case CLOSEST -> {
          closest.get(i, hit);
          out.real(hit.t()).real(hit.x()).real(hit.y()).real(hit.z());
          out.integer(hit.face()).integer(hit.triangle()).real(hit.u()).real(hit.v());
        }
        case INSIDE -> out.integer(inside[i] ? 1 : 0);
        case SIGNED_DISTANCE -> out.real(distances[i]);
      }
    }
  }
}
