package dev.boxwood.cli;

import static java.lang.Double.NaN;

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
  private final boolean[] finite = new boolean[RowPipeline.BATCH_ROWS];
  private final double[] block = new double[3 * RowPipeline.BATCH_ROWS];
  private int count;

  /** The finite points alone. */
  private double[] xyz = block;

  PointBatch(Kind kind) {
    this.kind = kind;
  }

  @Override
  public int read(RowReader in) throws IOException {
    count = in.read(block);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      finite[i] = InputTable.isFinite(block, i, 3);
      if (finite[i]) {
        System.arraycopy(block, 3 * i, block, 3 * kept++, 3);
      }
    }
    // The queries take whole arrays.
    xyz = 3 * kept == block.length ? block : Arrays.copyOf(block, 3 * kept);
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
    for (int row = 0, answer = 0; row < count; row++) {
      out.integer(firstRow + row);
      if (finite[row]) {
        writeAnswer(answer++, out);
      } else {
        out.real(NaN);
        if (kind == Kind.CLOSEST) {
          out.real(NaN).real(NaN).real(NaN).integer(-1).integer(-1).real(NaN).real(NaN);
        }
      }
    }
  }

  private void writeAnswer(int i, RowWriter out) throws IOException {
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
