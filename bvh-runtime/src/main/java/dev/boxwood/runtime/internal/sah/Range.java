package dev.boxwood.runtime.internal.sah;

import static dev.boxwood.runtime.internal.sah.PackedBoxes.EMPTY_HIGH;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.EMPTY_LOW;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.STRIDE;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.pack;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.unpack;

import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The items of one node while it is being split: a stretch of an array of records. A record is a
 * {@linkplain PackedBoxes box}, an item and a key that the strategy may use. Records are addressed
 * by their first word, and move as the range is partitioned, so a node's records stay together.
 */
public final class Range {
  public static final int ITEM = 6;
  public static final int KEY = 7;

  private static final int TASK_WORDS = 512;

  public final int[] records;
  public final int begin;
  public final int end;

  /** Levels above this node. The top-down loop sets it. */
  public int depth;

  /** How many more records spatial splits may make below this node. */
  public int spare;

  /** Copies of the largest records, for a strategy that samples. */
  public @Nullable Range giants;

  private @Nullable Box box;
  private @Nullable Box centers;

  public Range(int[] records, int begin, int end) {
    this.records = records;
    this.begin = begin;
    this.end = end;
  }

  public int size() {
    return (end - begin) / STRIDE;
  }

  /** Returns the address of the record at an index. */
  public int at(int index) {
    return begin + index * STRIDE;
  }

  public float center(int at, int axis) {
    return PackedBoxes.center(records, at, axis);
  }

  public int[] items() {
    int[] items = new int[size()];
    for (int i = 0; i < items.length; i++) {
      items[i] = records[at(i) + ITEM];
    }
    return items;
  }

  /** Returns the box around the records. */
  public Box box() {
    if (box == null) {
      box = PackedBoxes.bound(records, begin, end);
    }
    return box;
  }

  /** Returns the box around the centres of the records. */
  public Box centers() {
    if (centers == null) {
      centers = boundCenters();
    }
    return centers;
  }

  private Box boundCenters() {
    int minX = EMPTY_LOW;
    int minY = EMPTY_LOW;
    int minZ = EMPTY_LOW;
    int maxX = EMPTY_HIGH;
    int maxY = EMPTY_HIGH;
    int maxZ = EMPTY_HIGH;
    for (int at = begin; at < end; at += STRIDE) {
      int x = pack(center(at, 0));
      int y = pack(center(at, 1));
      int z = pack(center(at, 2));
      minX = Math.min(minX, x);
      minY = Math.min(minY, y);
      minZ = Math.min(minZ, z);
      maxX = Math.max(maxX, x);
      maxY = Math.max(maxY, y);
      maxZ = Math.max(maxZ, z);
    }
    Box bounds = new Box();
    bounds.grow(unpack(minX), unpack(minY), unpack(minZ));
    bounds.grow(unpack(maxX), unpack(maxY), unpack(maxZ));
    return bounds;
  }

  /** Returns the records before an address and those from it on, leaving out an empty side. */
  public List<Range> cut(int at) {
    return at == begin || at == end
        ? List.of(this)
        : List.of(new Range(records, begin, at), new Range(records, at, end));
  }

  /** Divides the records by whether their centre lies below a plane. */
  public List<Range> partition(int axis, float plane) {
    int size = size();
    long[] below = new long[Math.ceilDiv(size, Long.SIZE)];
    if (below.length <= TASK_WORDS) {
      markBelow(axis, plane, below, 0, below.length);
    } else {
      Parallel.forBlocks(
          below.length, TASK_WORDS, (_, from, to) -> markBelow(axis, plane, below, from, to));
    }
    return partition(below);
  }

  private void markBelow(int axis, float plane, long[] below, int fromWord, int toWord) {
    for (int word = fromWord; word < toWord; word++) {
      below[word] = marksBelow(axis, plane, at(word * Long.SIZE));
    }
  }

  private long marksBelow(int axis, float plane, int first) {
    long marks = 0;
    for (int at = Math.min(end, first + Long.SIZE * STRIDE) - STRIDE; at >= first; at -= STRIDE) {
      // Adding zero turns -0 into 0, so that the sign alone says "below", with no branch to miss.
      marks = marks << 1 | Float.floatToRawIntBits(center(at, axis) - plane + 0f) >>> 31;
    }
    return marks;
  }

  /** Divides the records into those whose bit is set, in words of 64, and the rest. */
  public List<Range> partition(long[] first) {
    int count = 0;
    for (long word : first) {
      count += Long.bitCount(word);
    }
    // Each marked record beyond the boundary changes places with an unmarked one before it.
    int holeWord = 0;
    long holes = ~first[0];
    for (int word = count >>> 6; word < first.length; word++) {
      long strays = word == count >>> 6 ? first[word] & -1L << count : first[word];
      for (; strays != 0; strays &= strays - 1) {
        while (holes == 0) {
          holes = ~first[++holeWord];
        }
        swap(atLowestBit(holeWord, holes), atLowestBit(word, strays));
        holes &= holes - 1;
      }
    }
    return cut(at(count));
  }

  private int atLowestBit(int word, long bits) {
    return at(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
  }

  /** Divides two or more records into equal halves along the axis where their centres spread. */
  public List<Range> halve() {
    int axis = centers().longestAxis();
    int middle = at(size() / 2);
    int low = begin;
    int high = end - STRIDE;
    // Hoare's selection. Scattered pivots keep sorted and periodic meshes linear.
    for (long state = 1; low < high; state = state * 6364136223846793005L + 1) {
      Pool.checkStopped();
      int candidates = (high - low) / STRIDE + 1;
      float pivot = center(low + (int) (state >>> 33) % candidates * STRIDE, axis);
      int up = low;
      int down = high;
      while (up <= down) {
        while (center(up, axis) < pivot) {
          up += STRIDE;
        }
        while (center(down, axis) > pivot) {
          down -= STRIDE;
        }
        if (up <= down) {
          swap(up, down);
          up += STRIDE;
          down -= STRIDE;
        }
      }
      low = down < middle ? up : low;
      high = middle < up ? down : high;
    }
    return cut(middle);
  }

  /** Exchanges the records at two addresses. */
  public void swap(int first, int second) {
    for (int word = 0; word < STRIDE; word++) {
      int kept = records[first + word];
      records[first + word] = records[second + word];
      records[second + word] = kept;
    }
  }
}
