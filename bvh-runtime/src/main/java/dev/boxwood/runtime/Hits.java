package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.surface.HitRecords;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answers to a batch, or all the hits along one ray. A query replaces what it holds and grows
 * it as needed, so keep one and use it again. Each value means what it does in {@link Hit}. An
 * index that is not below {@link #size} throws {@link IndexOutOfBoundsException}.
 */
public final class Hits {
  /** One value of every answer, for {@link #copy(Column, double[])} and its like. */
  public enum Column {
    /** {@link Hits#t}, which goes into floats or doubles. */
    T,
    /** {@link Hits#u}, which goes into floats or doubles. */
    U,
    /** {@link Hits#v}, which goes into floats or doubles. */
    V,
    /** {@link Hits#face}, which goes into ints or doubles. */
    FACE,
    /** {@link Hits#triangle}, which goes into ints or doubles. */
    TRIANGLE,
    /** {@link Hits#instance}, which goes into ints or doubles. */
    INSTANCE,
    /** {@link Hits#front} as 1 or 0, which goes into ints or doubles. */
    FRONT,
    /** {@link Hit#x}, or NaN for a miss, which goes into floats or doubles. */
    X,
    /** {@link Hit#y}, as {@link #X}. */
    Y,
    /** {@link Hit#z}, as {@link #X}. */
    Z,
    /** {@link Hit#normalX}, as {@link #X}. */
    NORMAL_X,
    /** {@link Hit#normalY}, as {@link #X}. */
    NORMAL_Y,
    /** {@link Hit#normalZ}, as {@link #X}. */
    NORMAL_Z,
    /** {@link Hit#object}, or -1 for a miss, which goes into ints or doubles. */
    OBJECT,
    /** {@link Hit#group}, as {@link #OBJECT}. */
    GROUP,
    /** {@link Hit#material}, as {@link #OBJECT}. */
    MATERIAL;

    /** Returns whether its values are whole numbers. */
    public boolean isWhole() {
      return switch (this) {
        case FACE, TRIANGLE, INSTANCE, FRONT, OBJECT, GROUP, MATERIAL -> true;
        case T, U, V, X, Y, Z, NORMAL_X, NORMAL_Y, NORMAL_Z -> false;
      };
    }

    /** Returns its value for one answer. Those from {@link #X} on need the file to be open. */
    public double of(Hit hit) {
      return switch (this) {
        case T, U, V, FACE, TRIANGLE, INSTANCE, FRONT -> held(hit.record, 0);
        case X -> hit.isHit() ? hit.x() : Double.NaN;
        case Y -> hit.isHit() ? hit.y() : Double.NaN;
        case Z -> hit.isHit() ? hit.z() : Double.NaN;
        case NORMAL_X -> hit.isHit() ? hit.normalX() : Double.NaN;
        case NORMAL_Y -> hit.isHit() ? hit.normalY() : Double.NaN;
        case NORMAL_Z -> hit.isHit() ? hit.normalZ() : Double.NaN;
        case OBJECT -> hit.isHit() ? hit.object() : -1;
        case GROUP -> hit.isHit() ? hit.group() : -1;
        case MATERIAL -> hit.isHit() ? hit.material() : -1;
      };
    }

    private double held(HitRecords records, int index) {
      return switch (this) {
        case T -> records.t(index);
        case U -> records.u(index);
        case V -> records.v(index);
        case FACE -> records.face(index);
        case TRIANGLE -> records.triangle(index);
        case INSTANCE -> records.instance(index);
        default -> records.front(index) ? 1 : 0;
      };
    }
  }

  private static final int PIECE = 1024;

  final HitRecords records = new HitRecords();
  @Nullable Geometry geometry;

  /** Makes an empty list. */
  public Hits() {}

  /** Returns the records for a query to write. */
  HitRecords reset(Geometry next) {
    geometry = next;
    records.version = next.version;
    return records;
  }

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
    hit.take(geometry, records, checked(index));
    return hit;
  }

  /**
   * Copies a column to the start of an array, which may be longer than needed.
   *
   * @throws IndexOutOfBoundsException if it is too short
   */
  public void copy(Column column, double[] target) {
    fill(column, target, target.length, 0, size());
  }

  /**
   * As {@link #copy(Column, double[])}, rounded to floats.
   *
   * @throws IllegalArgumentException for a column of whole numbers, which floats cannot all hold
   */
  public void copy(Column column, float[] target) {
    fill(column, target, target.length, 0, size());
  }

  /**
   * As {@link #copy(Column, double[])}.
   *
   * @throws IllegalArgumentException for a column that is not of whole numbers
   */
  public void copy(Column column, int[] target) {
    fill(column, target, target.length, 0, size());
  }

  /**
   * Copies a column to the start of a segment, such as {@code MemorySegment.ofBuffer(buffer)}, and
   * throws as it does for an array of the same type.
   *
   * @param layout {@code JAVA_DOUBLE}, {@code JAVA_FLOAT} or {@code JAVA_INT}, in any byte order
   */
  public void copy(Column column, MemorySegment target, ValueLayout layout) {
    Objects.checkFromIndexSize(0, size(), target.byteSize() / layout.byteSize());
    int room = Math.min(PIECE, size());
    Object piece =
        switch (layout) {
          case ValueLayout.OfDouble _ -> new double[room];
          case ValueLayout.OfFloat _ -> new float[room];
          case ValueLayout.OfInt _ -> new int[room];
          default -> throw new IllegalArgumentException("no column goes into " + layout.carrier());
        };
    ValueLayout unaligned = layout.withByteAlignment(1);
    for (int from = 0; from < size(); from += room) {
      int count = Math.min(room, size() - from);
      fill(column, piece, room, from, count);
      MemorySegment.copy(piece, 0, target, unaligned, from * layout.byteSize(), count);
    }
  }

  private void fill(Column column, Object target, int room, int from, int count) {
    boolean whole = column.isWhole();
    if (whole ? target instanceof float[] : target instanceof int[]) {
      throw new IllegalArgumentException(
          column + " does not go into " + (whole ? "floats" : "ints"));
    }
    Objects.checkFromIndexSize(0, count, room);
    // The columns after FRONT are read from the file.
    Hit hit = column.compareTo(Column.FRONT) > 0 ? new Hit() : null;
    for (int i = 0; i < count; i++) {
      double value = hit == null ? column.held(records, from + i) : column.of(get(from + i, hit));
      if (target instanceof double[] doubles) {
        doubles[i] = value;
      } else if (target instanceof float[] floats) {
        floats[i] = (float) value;
      } else {
        ((int[]) target)[i] = (int) value;
      }
    }
  }

  private int checked(int index) {
    return Objects.checkIndex(index, records.count());
  }
}
