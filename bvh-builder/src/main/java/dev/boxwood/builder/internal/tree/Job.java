package dev.boxwood.builder.internal.tree;

import static dev.boxwood.runtime.internal.sah.PackedBoxes.pack;

import dev.boxwood.builder.Progress;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.parallel.Parallel;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;

/** What a strategy is given: the triangles, the stop rules and a place for progress. */
public record Job(Pairs pairs, StopRules stop, Progress progress) {
  private static final int SPAN = 1 << 10;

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

  /** Lists the items and then bounds them, so that neither loop has a branch to miss. */
  private void fill(int begin, int end, boolean paired, int[] records, int first) {
    int[] items = new int[end - begin];
    int count = 0;
    for (int triangle = begin; triangle < end; triangle++) {
      items[count] = Pairs.item(triangle, paired && pairs.partner(triangle) >= 0);
      count += recordsOf(triangle, paired);
    }
    for (int i = 0; i < count; i++) {
      store(items[i], records, (first + i) * PackedBoxes.STRIDE);
    }
  }

  private void store(int item, int[] records, int at) {
    int triangle = Pairs.triangle(item);
    int mate = pairs.mateInLane(item);
    int a = pairs.corner(triangle, 0);
    int b = pairs.corner(triangle, 1);
    int c = pairs.corner(triangle, 2);
    int d = pairs.corner(Pairs.partnerOf(mate), Pairs.partnerEdge(mate) + 2);
    float[] xyz = pairs.mesh.positions;
    for (int axis = 0; axis < 3; axis++) {
      int p = pack(xyz[a + axis]);
      int q = pack(xyz[b + axis]);
      int r = pack(xyz[c + axis]);
      int s = pack(xyz[d + axis]);
      records[at + axis] = Math.min(Math.min(p, q), Math.min(r, s));
      records[at + PackedBoxes.HIGH + axis] = Math.max(Math.max(p, q), Math.max(r, s));
    }
    records[at + Range.ITEM] = item;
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
