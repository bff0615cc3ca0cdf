package dev.boxwood.cli;

import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;

/** A run of rays and what they hit. */
final class RayBatch implements RowBatch {
  enum Kind {
    CLOSEST,
    ANY,
    ALL;

    String[] columns() {
      return this == ANY
          ? new String[] {"ray", "hit"}
          : new String[] {"ray", "t", "face", "triangle", "u", "v", "front"};
    }

    Columns.Answer answer() {
      return this == ANY ? Columns.Answer.FLAG : Columns.Answer.HIT;
    }
  }

  // A ray may have thousands of hits, and all of a round's are held at once.
  private static final int ROWS_FOR_ALL_HITS = 32;

  private final Kind kind;
  private final boolean oneByOne;
  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Hits hits = new Hits();
  private final boolean[] flags;
  private final Columns.Rows rows;
  private double[] values = new double[0];
  private Rays rays = Rays.allocate(0);
  private int found;

  RayBatch(Kind kind, boolean oneByOne, Columns columns) {
    this.kind = kind;
    this.oneByOne = oneByOne;
    rows = columns.new Rows();
    flags = new boolean[kind == Kind.ALL ? ROWS_FOR_ALL_HITS : RowPipeline.BATCH_ROWS];
  }

  @Override
  public int read(RowReader in) throws IOException {
    int columns = in.columns();
    if (values.length != flags.length * columns) {
      values = new double[flags.length * columns];
    }
    int count = in.read(values);
    rays = Rays.of(values, columns).slice(0, count);
    return count;
  }

  @Override
  public void answer(Query query) {
    rows.clear();
    found = 0;
    if (kind == Kind.ALL || oneByOne) {
      for (int i = 0; i < rays.size(); i++) {
        answer(query, i, rays.get(i, ray));
      }
    } else if (kind == Kind.ANY) {
      query.anyHits(rays, flags);
      for (int i = 0; i < rays.size(); i++) {
        keep(i, flags[i]);
      }
    } else {
      query.closestHits(rays, hits);
      for (int i = 0; i < rays.size(); i++) {
        keep(i, hits.get(i, hit));
      }
    }
  }

  private void answer(Query query, int index, Ray ray) {
    switch (kind) {
      case ANY -> keep(index, query.anyHit(ray));
      case CLOSEST -> {
        query.closestHit(ray, hit);
        keep(index, hit);
      }
      case ALL -> {
        for (int i = 0, count = query.allHits(ray, hits); i < count; i++) {
          keep(index, hits.get(i, hit));
        }
      }
    }
  }

  private void keep(int index, boolean blocked) {
    found += blocked ? 1 : 0;
    rows.add(index, blocked ? 1 : 0, hit);
  }

  private void keep(int index, Hit hit) {
    found += hit.isHit() ? 1 : 0;
    rows.add(index, hit.t(), hit);
  }

  @Override
  public long hits() {
    return found;
  }

  @Override
  public void write(long firstRow, RowWriter out) throws IOException {
    rows.write(firstRow, out);
  }
}
