package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.surface.HitRecords;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answers to a batch, or all the hits along one ray. A query replaces what it holds and grows
 * it as needed, so keep one and use it again. Each value means what it does in {@link Hit}. An
 * index that is not below {@link #size} throws {@link IndexOutOfBoundsException}.
 */
public final class Hits {
  final HitRecords records = new HitRecords();
  @Nullable Geometry geometry;

  /** Makes an empty list. */
  public Hits() {}

  /** Returns the number of answers. */
  public int size() {
    return records.count();
  }

  /** Returns whether an answer is a hit. */
  public boolean isHit(int index) {
    return records.isHit(checked(index));
  }

  /** Returns t, which is infinite for a miss. */
  public double t(int index) {
    return records.t(checked(index));
  }

  /** Returns the weight of corner 1, or 0 for a miss. */
  public double u(int index) {
    return records.u(checked(index));
  }

  /** Returns the weight of corner 2, or 0 for a miss. */
  public double v(int index) {
    return records.v(checked(index));
  }

  /** Returns the face, or -1 for a miss. */
  public int face(int index) {
    return records.face(checked(index));
  }

  /** Returns the triangle, or -1 for a miss. */
  public int triangle(int index) {
    return records.triangle(checked(index));
  }

  /** Returns the instance, or -1 for a miss. */
  public int instance(int index) {
    return records.instance(checked(index));
  }

  /** Returns whether the front was hit. */
  public boolean front(int index) {
    return records.front(checked(index));
  }

  /** Copies an answer into a hit, which can give normals and shading data, and returns that hit. */
  public Hit get(int index, Hit hit) {
    records.copy(checked(index), hit.reset(geometry), 0);
    return hit;
  }

  private int checked(int index) {
    return Objects.checkIndex(index, records.count());
  }
}
