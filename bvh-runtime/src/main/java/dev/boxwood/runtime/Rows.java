package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.scene.Sight;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import org.jspecify.annotations.Nullable;

/** A caller's floats or doubles, in rows of one length, wherever they lie. */
record Rows(MemorySegment segment, ValueLayout layout, int columns, Seen seen) {
  /** What each row sees in a scene, from an index of each array on. Null is no limit. */
  @SuppressWarnings("ArrayRecordComponent") // They are the caller's, and are never compared.
  record Seen(
      int @Nullable [] layers, int firstLayers, int @Nullable [] ignored, int firstIgnored) {
    static final Seen ALL = new Seen(null, 0, null, 0);

    /** Hands the values to a sight, for the rows from one on. */
    void tell(Sight sight, int from) {
      sight.setRows(layers, firstLayers + from, ignored, firstIgnored + from);
    }
  }

  /** Checks what a caller gave. The noun says what a row is. */
  static Rows of(MemorySegment segment, ValueLayout layout, int columns, String noun) {
    if (!(layout instanceof ValueLayout.OfFloat || layout instanceof ValueLayout.OfDouble)) {
      throw new IllegalArgumentException(noun + " are floats or doubles, not " + layout.carrier());
    }
    long rowBytes = columns * layout.byteSize();
    if (segment.byteSize() % rowBytes != 0) {
      throw new IllegalArgumentException(
          noun
              + " are whole rows of "
              + columns
              + " values, which "
              + segment.byteSize()
              + " bytes of "
              + layout.carrier()
              + " are not");
    }
    if (segment.byteSize() / rowBytes > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("a batch has at most " + Integer.MAX_VALUE + " " + noun);
    }
    return new Rows(segment, layout.withByteAlignment(1), columns, Seen.ALL);
  }

  int size() {
    return (int) (segment.byteSize() / offset(1));
  }

  /** Returns the byte at which a row starts. */
  long offset(int row) {
    return row * layout.byteSize() * columns;
  }

  Rows slice(int from, int size) {
    Seen rest =
        new Seen(seen.layers, seen.firstLayers + from, seen.ignored, seen.firstIgnored + from);
    return new Rows(segment.asSlice(offset(from), offset(size)), layout, columns, rest);
  }

  Rows withLayers(int[] layers) {
    return new Rows(segment, layout, columns, new Seen(layers, 0, seen.ignored, seen.firstIgnored));
  }

  Rows withIgnored(int[] ignored) {
    return new Rows(segment, layout, columns, new Seen(seen.layers, seen.firstLayers, ignored, 0));
  }

  Rows copy(Arena arena) {
    return new Rows(arena.allocate(segment.byteSize()).copyFrom(segment), layout, columns, seen);
  }

  /** Returns whether only this thread may read them. */
  boolean isConfined() {
    return !segment.isAccessibleBy(new Thread());
  }

  double get(int row, int column) {
    long index = (long) row * columns + column;
    return layout instanceof ValueLayout.OfFloat floats
        ? segment.getAtIndex(floats, index)
        : segment.getAtIndex((ValueLayout.OfDouble) layout, index);
  }

  void set(int row, int column, double value) {
    long index = (long) row * columns + column;
    if (layout instanceof ValueLayout.OfFloat floats) {
      segment.setAtIndex(floats, index, (float) value);
    } else {
      segment.setAtIndex((ValueLayout.OfDouble) layout, index, value);
    }
  }
}
