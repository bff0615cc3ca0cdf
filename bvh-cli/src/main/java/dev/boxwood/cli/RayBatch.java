package dev.boxwood.cli;

import dev.boxwood.cli.table.RowReader;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Contacts;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Shape;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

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

  /** What moves along each ray, or null for a point. */
  private final @Nullable Shape ball;

  private final boolean oneByOne;
  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Hits hits = new Hits();
  private final Contact contact = new Contact();
  private final Contacts contacts = new Contacts();
  private final boolean[] flags;
  private final Columns.Rows rows;
  private double[] values = new double[0];
  private Rays rays = Rays.allocate(0);
  private int found;

  RayBatch(Kind kind, double radius, boolean oneByOne, Columns columns) {
    ball = radius > 0 ? new Shape().sphere(radius) : null;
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
    } else if (ball != null) {
      query.sweeps(ball, rays, contacts);
      keep(contacts.hits());
    } else if (kind == Kind.ANY) {
      query.anyHits(rays, flags);
      for (int i = 0; i < rays.size(); i++) {
        keep(i, flags[i]);
      }
    } else {
      query.closestHits(rays, hits);
      keep(hits);
    }
  }

  private void answer(Query query, int index, Ray ray) {
    if (ball != null) {
      query.sweep(ball, ray, contact);
      keep(index, contact.hit());
      return;
    }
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

  private void keep(Hits answers) {
    for (int i = 0; i < rays.size(); i++) {
      keep(i, answers.get(i, hit));
    }
  }

  private void keep(int index, boolean blocked) {
    found += blocked ? 1 : 0;
    rows.add(index, blocked ? 1 : 0, hit);
  }

  private void keep(int index, Hit hit) {
    found += hit.isHit() ? 1 : 0;
    rows.add(index, kind != Kind.ANY ? hit.t() : hit.isHit() ? 1 : 0, hit);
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
