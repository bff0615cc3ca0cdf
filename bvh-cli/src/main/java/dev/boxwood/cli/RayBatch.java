package dev.boxwood.cli;

import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.util.Arrays;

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
  }

  private static final boolean[] IS_INTEGER = {true, false, true, true, false, false, true};
  private static final int HIT_COLUMNS = IS_INTEGER.length;

  // A ray may have thousands of hits, and all of a round's are held at once.
  private static final int ROWS_FOR_ALL_HITS = 32;

  private final Kind kind;
  private final boolean oneByOne;
  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Hits hits = new Hits();
  private final boolean[] flags;
  private double[] values = new double[0];
  private Rays rays = Rays.allocate(0);
  // The hits as rows of the output, with rays numbered within the batch.
  private double[] kept = new double[64 * HIT_COLUMNS];
  private int keptLength;

  RayBatch(Kind kind, boolean oneByOne) {
    this.kind = kind;
    this.oneByOne = oneByOne;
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
    keptLength = 0;
    if (kind == Kind.ALL || oneByOne) {
      for (int i = 0; i < rays.size(); i++) {
        answer(query, i, rays.get(i, ray));
      }
    } else if (kind == Kind.ANY) {
      query.anyHits(rays, flags);
    } else {
      query.closestHits(rays, hits);
      for (int i = 0; i < rays.size(); i++) {
        flags[i] = hits.isHit(i);
        keep(i, hits.get(i, hit));
      }
    }
  }

  private void answer(Query query, int index, Ray ray) {
    switch (kind) {
      case ANY -> flags[index] = query.anyHit(ray);
      case CLOSEST -> {
        flags[index] = query.closestHit(ray, hit);
        keep(index, hit);
      }
      case ALL -> {
        for (int i = 0, count = query.allHits(ray, hits); i < count; i++) {
          keep(index, hits.get(i, hit));
        }
      }
    }
  }

  private void keep(int index, Hit hit) {
    if (keptLength == kept.length) {
      kept = Arrays.copyOf(kept, 2 * keptLength);
    }
    kept[keptLength++] = index;
    kept[keptLength++] = hit.t();
    kept[keptLength++] = hit.face();
    kept[keptLength++] = hit.triangle();
    kept[keptLength++] = hit.u();
    kept[keptLength++] = hit.v();
    kept[keptLength++] = hit.front() ? 1 : 0;
  }

  @Override
  public long hits() {
    if (kind == Kind.ALL) {
      return keptLength / HIT_COLUMNS;
    }
    long found = 0;
    for (int i = 0; i < rays.size(); i++) {
      found += flags[i] ? 1 : 0;
    }
    return found;
  }

  @Override
  public void write(long firstRow, RowWriter out) throws IOException {
    for (int i = 0; kind == Kind.ANY && i < rays.size(); i++) {
      out.integer(firstRow + i).integer(flags[i] ? 1 : 0);
    }
    for (int at = 0; at < keptLength; at += HIT_COLUMNS) {
      kept[at] += (double) firstRow;
    }
    out.rows(kept, keptLength, IS_INTEGER);
  }
}
