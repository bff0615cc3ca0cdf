package dev.boxwood.builder.internal.tree;

import static dev.boxwood.builder.internal.tree.PackedBoxes.EMPTY_HIGH;
import static dev.boxwood.builder.internal.tree.PackedBoxes.EMPTY_LOW;
import static dev.boxwood.builder.internal.tree.PackedBoxes.STRIDE;
import static dev.boxwood.builder.internal.tree.PackedBoxes.pack;
import static dev.boxwood.builder.internal.tree.PackedBoxes.unpack;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The items of one node while it is being split: a stretch of an array of records. A record is a
 * {@linkplain PackedBoxes box}, an item and a key that the strategy may use. Records are addressed
 * by their first word, and move as the range is partitioned, so a node's records stay together.
 */
public final class Range {
  public static final int ITEM = 6;
  public static final int KEY = 7;

  public final int[] records;
  public final int begin;
  public final int end;

  /** Levels above this node. The top-down loop sets it. */
  public int depth;

  /** How many more records spatial splits may make below this node. */
  public int spare;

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

  public boolean hasMoreTrianglesThan(int limit) {
    int count = size();
    for (int at = begin; at < end && count <= limit; at += STRIDE) {
      count += Pairs.isPair(records[at + ITEM]) ? 1 : 0;
    }
    return count > limit;
  }

  /** Returns the box around the records. */
  public Box box() {
    if (box == null) {
      int[] words = new int[STRIDE];
      PackedBoxes.clear(words, 0);
      for (int at = begin; at < end; at += STRIDE) {
        PackedBoxes.grow(words, 0, records, at);
      }
      box = new Box();
      PackedBoxes.read(words, 0, box);
    }
    return box;
  }

  /** Spares {@link #box} its pass over the records. */
  public void knowBox(Box known) {
    box = known;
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
    int low = begin;
    int high = end - STRIDE;
    while (true) {
      while (low <= high && center(low, axis) < plane) {
        low += STRIDE;
      }
      while (low < high && center(high, axis) >= plane) {
        high -= STRIDE;
      }
      if (low >= high) {
        return cut(low);
      }
      swap(low, high);
      low += STRIDE;
      high -= STRIDE;
    }
  }

  /** Divides the records by a test of their address, which is made once for each. */
  public List<Range> partition(IntPredicate first) {
    int boundary = begin;
    for (int at = begin; at < end; at += STRIDE) {
      if (first.test(at)) {
        swap(boundary, at);
        boundary += STRIDE;
      }
    }
    return cut(boundary);
  }

  /** Divides two or more records into equal halves along the axis where their centres spread. */
  public List<Range> halve() {
    int axis = centers().longestAxis();
    int middle = at(size() / 2);
    int low = begin;
    int high = end - STRIDE;
    // Hoare's selection. Scattered pivots keep sorted and periodic meshes linear.
    for (long state = 1; low < high; state = state * 6364136223846793005L + 1) {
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
