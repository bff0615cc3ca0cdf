package dev.boxwood.builder.internal.tree;

import dev.boxwood.builder.Progress;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;

/** What a strategy is given: the triangles, the stop rules and a place for progress. */
public record Job(Pairs pairs, StopRules stop, Progress progress) {
  private static final int SPAN = 1 << 13;
  private static final int BATCH = 256;

  /** Returns a record for each triangle that belongs in the tree. */
  public Range triangles() {
    return records(false);
  }

  /** Returns a record for each lane: half as many as triangles, if a leaf may hold a pair. */
  public Range lanes() {
    return records(stop.leafSize() > 1);
  }

  /** Returns how many lanes a leaf can test in one step. */
  public int blockLanes() {
    return Math.clamp(stop.leafSize() / 2, 1, LeafLayout.LANES);
  }

  /** Returns the measure by which a box is large or small for this mesh. */
  public double meanTriangleArea() {
    return pairs.mesh.surfaceArea / pairs.mesh.triangleCount();
  }

  private Range records(boolean paired) {
    int triangles = pairs.mesh.indices.length / 3;
    int[] starts = new int[Math.ceilDiv(triangles, SPAN) + 1];
    Parallel.forBlocks(
        triangles, SPAN, (span, begin, end) -> starts[span + 1] = count(begin, end, paired));
    for (int span = 1; span < starts.length; span++) {
      starts[span] += starts[span - 1];
    }
    int[] records = new int[starts[starts.length - 1] * PackedBoxes.STRIDE];
    Parallel.forBlocks(
        triangles, SPAN, (span, begin, end) -> fill(begin, end, paired, records, starts[span]));
    return new Range(records, 0, records.length);
  }

  private int count(int begin, int end, boolean paired) {
    int count = 0;
    for (int triangle = begin; triangle < end; triangle++) {
      count += recordsOf(triangle, paired);
    }
    return count;
  }

  private void fill(int begin, int end, boolean paired, int[] records, int first) {
    LaneBatch batch = new LaneBatch(pairs, BATCH);
    int at = first * PackedBoxes.STRIDE;
    for (int from = begin; from < end; from += BATCH) {
      int count = select(from, Math.min(end, from + BATCH), paired, batch.items);
      batch.load(count);
      at = store(batch, count, records, at);
    }
  }

  private int select(int begin, int end, boolean paired, int[] items) {
    int count = 0;
    for (int triangle = begin; triangle < end; triangle++) {
      items[count] = Pairs.item(triangle, paired && pairs.partner(triangle) >= 0);
      count += recordsOf(triangle, paired);
    }
    return count;
  }

  private static int store(LaneBatch batch, int count, int[] records, int at) {
    Box box = new Box();
    for (int lane = 0; lane < count; lane++, at += PackedBoxes.STRIDE) {
      batch.bound(lane, box);
      PackedBoxes.write(records, at, box);
      records[at + Range.ITEM] = batch.items[lane];
    }
    return at;
  }

  /** Returns 1 if a triangle gets a record, else 0. A pair has one, under its lower number. */
  private int recordsOf(int triangle, boolean paired) {
    int partner = pairs.partner(triangle);
    if (partner < 0) {
      return pairs.leftOut.get(triangle) ? 0 : 1;
    }
    return paired ? (triangle - partner) >>> 31 : 1;
  }
}
