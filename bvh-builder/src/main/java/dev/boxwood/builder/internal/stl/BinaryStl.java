package dev.boxwood.builder.internal.stl;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.internal.mesh.Counts;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.source.Pipeline;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;

/** Binary STL: 80 free bytes, a count, and for each facet a normal, three corners and two bytes. */
final class BinaryStl {
  private static final int COUNT_AT = 80;
  private static final int HEADER_BYTES = 84;
  private static final int FACET_BYTES = 50;
  private static final int CORNERS_AT = 12;
  private static final int BLOCK_FACETS = 1 << 14;
  private static final int GROUP_FACETS = 1 << 7;

  private final MeshSource source;
  private final MeshBuilder mesh;
  private final long counted;
  private final DistinctPoints points;

  /** How many facets have been read, and how many bytes of one more. */
  private long facets;

  private int loose;

  BinaryStl(MeshSource source, MeshBuilder mesh) throws MeshException {
    this.source = source;
    this.mesh = mesh;
    counted = counted(source.head());
    if (source.size().isPresent()) {
      requireCounted((source.size().getAsLong() - HEADER_BYTES) / FACET_BYTES);
    }
    Limits.sum(0, counted, Limits.TRIANGLES, "triangles");
    // A surface has half as many vertices as facets.
    points = new DistinctPoints(3, source.size().isPresent() ? (int) counted / 2 : 0);
  }

  /** There is no signature. The length proves it, or else the first facets make sense. */
  static boolean recognizes(MeshSource source) {
    byte[] head = source.head();
    if (head.length < HEADER_BYTES) {
      return false;
    }
    if (source.size().orElse(0) == HEADER_BYTES + FACET_BYTES * counted(head)) {
      return true;
    }
    ByteBuffer bytes = ByteBuffer.wrap(head).order(LITTLE_ENDIAN);
    float largest = 0;
    boolean hasZeros = false;
    for (int facet = HEADER_BYTES; facet + FACET_BYTES <= head.length; facet += FACET_BYTES) {
      for (int i = 0; i < 9; i++) {
        float size = Math.abs(bytes.getFloat(facet + CORNERS_AT + Float.BYTES * i));
        largest = Float.isFinite(size) ? Math.max(largest, size) : largest;
      }
      hasZeros |= bytes.getShort(facet + FACET_BYTES - 2) == 0;
    }
    // Any four letters are a count past the limit, so only the name tells text from a bad count.
    boolean named = source.path().toString().toLowerCase(Locale.ROOT).contains(".stl");
    return largest > 1e-15
        && largest < 1e15
        && (counted(head) <= Limits.TRIANGLES || (named && hasZeros));
  }

  /** Returns the number of facets. */
  long read() throws IOException {
    source.stream().readNBytes(HEADER_BYTES);
    Pipeline.run(source, Worker::new);
    requireCounted(facets);
    checkRest(loose + source.stream().transferTo(OutputStream.nullOutputStream()));
    return facets;
  }

  /** Turns a block's own numbers for its points into those of the whole file. */
  private void add(long firstFacet, int[] blockPoints, int[] corners) throws MeshException {
    int[] numbers = new int[blockPoints.length / 3];
    int known = points.count();
    points.number(blockPoints, numbers.length, numbers, 0);
    for (int corner = 0; corner < corners.length; corner++) {
      corners[corner] = numbers[corners[corner]];
    }
    int[] words = points.wordsFrom(known);
    float[] fresh = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      fresh[i] = Float.intBitsToFloat(words[i]);
      if (!Float.isFinite(fresh[i])) {
        int bad = known + i / 3;
        throw notFinite(firstFacet + Arrays.stream(corners).takeWhile(c -> c != bad).count() / 3);
      }
    }
    mesh.positions(fresh).triangles(corners);
  }

  private MeshException notFinite(long facet) {
    long at = HEADER_BYTES + FACET_BYTES * facet;
    return refusal(
        "facet " + facet + ", at byte " + at + ", has a corner that is not 3 finite numbers");
  }

  private void requireCounted(long present) throws MeshException {
    if (present < counted) {
      throw refusal(mismatch(present) + "; it is cut short or damaged");
    }
  }

  /** Exporters append padding and notes. Whole facets, though, may be lost geometry. */
  private void checkRest(long bytes) throws MeshException {
    if (bytes > 0 && bytes % FACET_BYTES == 0) {
      throw refusal(mismatch(facets + bytes / FACET_BYTES));
    }
    if (bytes > FACET_BYTES) {
      mesh.warn("skipped " + bytes + " bytes after the last facet");
    }
  }

  private String mismatch(long present) {
    return "the STL header counts "
        + Counts.of(counted, "facet")
        + ", but the file holds "
        + present;
  }

  private MeshException refusal(String cause) {
    return new MeshException(source.path(), 0, cause);
  }

  private static long counted(byte[] head) {
    return Integer.toUnsignedLong(ByteBuffer.wrap(head).order(LITTLE_ENDIAN).getInt(COUNT_AT));
  }

  /** Finds the repeats within a block, which are most, in a table that stays in the cache. */
  private final class Worker implements Pipeline.Worker {
    private final int room = counted == 0 ? BLOCK_FACETS : (int) Math.min(BLOCK_FACETS, counted);
    private final ByteBuffer block = ByteBuffer.allocate(FACET_BYTES * room).order(LITTLE_ENDIAN);
    private final DistinctPoints blockPoints = new DistinctPoints(3, room);
    private final int[] words = new int[9 * GROUP_FACETS];
    private long first;
    private int count;

    @Override
    public boolean read() throws IOException {
      // A writer that cannot go back leaves the count at zero.
      int wanted = counted == 0 ? room : (int) Math.min(room, counted - facets);
      int filled = source.stream().readNBytes(block.array(), 0, FACET_BYTES * wanted);
      first = facets;
      count = filled / FACET_BYTES;
      facets += count;
      loose += filled % FACET_BYTES;
      return count > 0;
    }

    @Override
    public Pipeline.Result scan() {
      int[] corners = new int[3 * count];
      blockPoints.clear();
      for (int from = 0; from < count; from += GROUP_FACETS) {
        int group = Math.min(GROUP_FACETS, count - from);
        for (int facet = 0; facet < group; facet++) {
          int at = FACET_BYTES * (from + facet) + CORNERS_AT;
          for (int i = 0; i < 9; i++) {
            words[9 * facet + i] = block.getInt(at + Float.BYTES * i);
          }
        }
        blockPoints.number(words, 3 * group, corners, 3 * from);
      }
      long firstFacet = first;
      int[] distinct = blockPoints.wordsFrom(0);
      return () -> add(firstFacet, distinct, corners);
    }
  }
}
