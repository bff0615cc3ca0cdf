package dev.boxwood.cli;

import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Grid;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import java.io.IOException;

/** A run of points and their answers. */
final class PointBatch implements RowBatch {
  enum Kind {
    CLOSEST(Columns.Answer.HIT, Grid.Value.DISTANCE),
    INSIDE(Columns.Answer.FLAG, Grid.Value.INSIDE),
    SIGNED_DISTANCE(Columns.Answer.HIT, Grid.Value.SIGNED_DISTANCE),
    WINDING_NUMBER(Columns.Answer.NUMBER, Grid.Value.WINDING_NUMBER);

    final Columns.Answer answer;
    final Grid.Value onGrid;

    Kind(Columns.Answer answer, Grid.Value onGrid) {
      this.answer = answer;
      this.onGrid = onGrid;
    }

    String[] columns() {
      return switch (this) {
        case CLOSEST ->
            new String[] {"point", "distance", "x", "y", "z", "face", "triangle", "u", "v"};
        case INSIDE -> new String[] {"point", "inside"};
        case SIGNED_DISTANCE -> new String[] {"point", "distance"};
        case WINDING_NUMBER -> new String[] {"point", "winding_number"};
      };
    }
  }

  private final Kind kind;
  private final Columns.Rows rows;
  private final Hit hit = new Hit();
  private final double[] xyz = new double[3 * RowPipeline.BATCH_ROWS];
  private int count;

  PointBatch(Kind kind, Columns columns) {
    this.kind = kind;
    rows = columns.new Rows();
  }

  @Override
  public int read(RowReader in) throws IOException {
    count = in.read(xyz);
    return count;
  }

  @Override
  public void answer(Query query) {
    rows.clear();
    for (int i = 0; i < count; i++) {
      double value = answer(query, xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
      rows.add(i, InputTable.isFinite(xyz, i, 3) ? value : Double.NaN, hit);
    }
  }

  private double answer(Query query, double x, double y, double z) {
    if (kind.answer == Columns.Answer.HIT) {
      query.closestPoint(x, y, z, hit);
    }
    return switch (kind) {
      case CLOSEST -> hit.t();
      case INSIDE -> query.contains(x, y, z) ? 1 : 0;
      case SIGNED_DISTANCE -> query.contains(x, y, z) ? 0 - hit.t() : hit.t();
      case WINDING_NUMBER -> query.windingNumber(x, y, z);
    };
  }

  @Override
  public void write(long firstRow, RowWriter out) throws IOException {
    rows.write(firstRow, out);
  }
}
