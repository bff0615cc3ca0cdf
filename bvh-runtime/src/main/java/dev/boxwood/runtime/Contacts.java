package dev.boxwood.runtime;

import static dev.boxwood.runtime.internal.sweep.SweepWalk.VALUES;

import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.sweep.Capsule;
import dev.boxwood.runtime.internal.sweep.SweepWalk;
import java.util.Objects;

/**
 * The answers to a batch of sweeps. A query replaces what it holds and grows it as needed, so keep
 * one and use it again.
 */
public final class Contacts {
  private static final int MAX_SIZE = (Integer.MAX_VALUE - 8) / VALUES;

  /** The shape of the batch in hand, where each thread that shares it finds it. */
  Capsule shape = new Capsule();

  private final Hits hits = new Hits();
  private double[] values = {};
  private int size;

  /** Makes an empty list. */
  public Contacts() {}

  /** Returns the number of answers. */
  public int size() {
    return size;
  }

  /**
   * Copies an answer into a contact, and returns that contact.
   *
   * @throws IndexOutOfBoundsException unless the index is below {@link #size}
   */
  public Contact get(int index, Contact contact) {
    hits.get(Objects.checkIndex(index, size), contact.hit);
    System.arraycopy(values, index * VALUES, contact.values, 0, VALUES);
    return contact;
  }

  /** Returns each answer's {@link Contact#hit}, to read t or the faces in bulk. It is no copy. */
  public Hits hits() {
    return hits;
  }

  void reset(Geometry geometry, Shape next, int count) {
    if (count > MAX_SIZE) {
      throw new IllegalArgumentException("more than " + MAX_SIZE + " sweeps in one batch");
    }
    hits.reset(geometry).resize(count);
    if (values.length < count * VALUES) {
      values = new double[Math.clamp(2L * size, count, MAX_SIZE) * VALUES];
    }
    shape = next.capsule;
    size = count;
  }

  /** Takes a walk's last answer. */
  void set(int index, SweepWalk walk) {
    walk.best.copy(0, hits.records, index);
    System.arraycopy(walk.values, 0, values, index * VALUES, VALUES);
  }
}
