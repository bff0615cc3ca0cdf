package dev.boxwood.builder.internal.mesh;

import dev.boxwood.builder.internal.mesh.Batch.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A mesh's normals or texture coordinates. A face has them at every corner or at none, so a damaged
 * one costs its faces that attribute and nothing else.
 */
final class AttributeTable {
  private static final int[] NONE = {};

  private final boolean normals;
  private final float[] values;
  private final int[] indices;
  private final BitSet damaged = new BitSet();
  private final AtomicInteger droppedFaces = new AtomicInteger();

  /** Threads only ever set this, and it is read after they are joined. */
  private boolean used;

  private AttributeTable(Draft draft, boolean normals) {
    this.normals = normals;
    int width = normals ? 3 : 2;
    values = drain(normals ? draft.normals : draft.texcoords);
    for (int i = 0; i < values.length / width; i++) {
      double size = 0;
      for (int at = width * i; at < width * (i + 1); at++) {
        size += Math.abs(values[at]);
      }
      if (!Double.isFinite(size) || (normals && size == 0)) {
        damaged.set(i);
        Arrays.fill(values, width * i, width * (i + 1), 0);
      }
    }
    boolean referenced = false;
    for (Batch batch : draft.batches) {
      referenced |= numbers(batch).length > 0;
    }
    indices = new int[referenced && values.length > 0 ? 3 * draft.triangles : 0];
    Arrays.fill(indices, Polygons.ABSENT);
  }

  static AttributeTable normals(Draft draft) {
    return new AttributeTable(draft, true);
  }

  static AttributeTable texcoords(Draft draft) {
    return new AttributeTable(draft, false);
  }

  /** Returns the number that each of a batch's corners names, or none if no corner has one. */
  int[] numbers(Batch batch) {
    int[] own = normals ? batch.normals() : batch.texcoords();
    return own != null ? own : span(batch).count > 0 ? batch.vertices() : NONE;
  }

  /** Fills in the triangles of one face, whose corners they take in the given order. */
  void addFace(Batch batch, int firstCorner, int corners, int[] order, int triangle) {
    int[] numbers = numbers(batch);
    if (numbers.length == 0) {
      return;
    }
    Span span = span(batch);
    int absent = 0;
    int good = 0;
    for (int i = firstCorner; i < firstCorner + corners; i++) {
      int number = numbers[i];
      absent += number == Polygons.ABSENT ? 1 : 0;
      good += number >= 0 && number < span.count && !damaged.get(span.first + number) ? 1 : 0;
    }
    if (good == corners) {
      for (int i = 0; i < 3 * (corners - 2); i++) {
        indices[3 * triangle + i] = span.first + numbers[firstCorner + order[i]];
      }
      if (!used) {
        used = true;
      }
    } else if (absent < corners) {
      droppedFaces.incrementAndGet();
    }
  }

  float[] values() {
    return used ? values : new float[0];
  }

  int[] indices() {
    return used ? indices : NONE;
  }

  void warn(List<String> warnings) {
    if (droppedFaces.get() > 0) {
      String name = normals ? "normals" : "texture coordinates";
      String faces = Counts.of(droppedFaces.get(), "face");
      warnings.add("dropped the " + name + " of " + faces + ", as they are missing or damaged");
    }
  }

  private Span span(Batch batch) {
    return normals ? batch.piece().normals() : batch.piece().texcoords();
  }

  private static float[] drain(List<float[]> parts) {
    int length = 0;
    for (float[] part : parts) {
      length += part.length;
    }
    float[] all = new float[length];
    int at = 0;
    for (float[] part : parts) {
      System.arraycopy(part, 0, all, at, part.length);
      at += part.length;
    }
    parts.clear();
    return all;
  }
}
