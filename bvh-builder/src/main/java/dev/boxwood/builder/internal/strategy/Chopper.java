package dev.boxwood.builder.internal.strategy;

import static dev.boxwood.proto.LeafLayout.POINTS;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.HIGH;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.STRIDE;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.pack;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.side;
import static dev.boxwood.runtime.internal.sah.PackedBoxes.unpack;

import dev.boxwood.builder.internal.tree.LaneBatch;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.runtime.internal.parallel.Pool;
import dev.boxwood.runtime.internal.sah.Bins;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;

/**
 * Fills bins with the pieces of the triangles that pass through them. A bin's box is that of the
 * corners inside it and of the points where edges cross its two planes, so no piece is ever made.
 *
 * <p>The boxes only choose a plane and need not be conservative, as those of {@link Clipper} must.
 */
final class Chopper {
  private static final int BATCH = 32;

  /** A record is long when it spans this share of the node. Only then are its points fetched. */
  private static final float LONG = 0.25f;

  private final int[] records;
  private final int axis;
  private final Bins bins;
  private final float[] planes;

  /** For each plane, the box of the crossings. */
  private final int[] sections;

  private final LaneBatch batch;

  /** The address, first bin and last bin of each record in the batch. */
  private final int[] waiting;

  private final int[] pointBins = new int[POINTS];
  private final int[] slice = new int[2 * HIGH];
  private final float longSide;

  private Chopper(LaneBatch batch, Range range, int axis, int binCount) {
    this.batch = batch;
    this.axis = axis;
    records = range.records;
    bins = new Bins(range.box(), axis, binCount);
    longSide = LONG * range.box().side(axis);
    planes = new float[binCount];
    for (int bin = 1; bin < binCount; bin++) {
      planes[bin] = bins.start(bin);
    }
    sections = Bins.emptyBoxes(binCount);
    waiting = new int[3 * batch.items.length];
  }

  /** Returns scratch space for {@link #chop}. */
  static LaneBatch batchFor(Pairs pairs, Range range) {
    return new LaneBatch(pairs, Math.min(BATCH, range.size()));
  }

  /** Bins records along an axis of their box. */
  static Bins chop(LaneBatch batch, Range range, int axis, int binCount) {
    Chopper chopper = new Chopper(batch, range, axis, binCount);
    for (int at = range.begin; at < range.end; ) {
      Pool.checkStopped();
      at = chopper.addSome(at, range.end);
    }
    chopper.addSections();
    return chopper.bins;
  }

  /** Adds records until a batch of them has needed its points, and returns where it stopped. */
  private int addSome(int at, int end) {
    int count = 0;
    for (; at < end && count < batch.items.length; at += STRIDE) {
      int low = records[at + axis];
      // A box that only touches a plane from below does not cross it.
      int high = Math.max(low, records[at + HIGH + axis] - 1);
      int first = bins.binOf(unpack(low));
      int last = bins.binOf(unpack(high));
      bins.count(first, last, records[at + Range.KEY]);
      if (first == last) {
        bins.grow(first, records, at);
      } else if (side(records, at, axis) < longSide) {
        addSlices(at, first, last);
      } else {
        waiting[3 * count] = at;
        waiting[3 * count + 1] = first;
        waiting[3 * count + 2] = last;
        batch.items[count++] = records[at + Range.ITEM];
      }
    }
    batch.load(count);
    for (int lane = 0; lane < count; lane++) {
      addPoints(lane, waiting[3 * lane], waiting[3 * lane + 1], waiting[3 * lane + 2]);
      addEdges(lane, waiting[3 * lane]);
    }
    return at;
  }

  /** A short record hardly narrows within one bin, so slices of its box stand for its pieces. */
  private void addSlices(int at, int first, int last) {
    System.arraycopy(records, at, slice, 0, slice.length);
    for (int bin = first; bin < last; bin++) {
      slice[HIGH + axis] = pack(planes[bin + 1]);
      bins.grow(bin, slice, 0);
      slice[axis] = slice[HIGH + axis];
    }
    slice[HIGH + axis] = records[at + HIGH + axis];
    bins.grow(last, slice, 0);
  }

  private void addPoints(int lane, int at, int first, int last) {
    float[] points = batch.points;
    for (int point = 0; point < POINTS; point++) {
      int from = lane * LaneBatch.LANE_FLOATS + 3 * point;
      int along = inside(at, axis, points[from + axis]);
      int bin = Math.max(first, Math.min(last, bins.binOf(unpack(along))));
      pointBins[point] = bin;
      bins.grow(
          bin,
          inside(at, 0, points[from]),
          inside(at, 1, points[from + 1]),
          inside(at, 2, points[from + 2]));
    }
  }

  private void addEdges(int lane, int at) {
    int points = lane * LaneBatch.LANE_FLOATS;
    for (int edge = 0; edge < LaneBatch.edges(batch.items[lane]); edge++) {
      int from = LaneBatch.edgeStart(edge);
      int to = LaneBatch.edgeEnd(edge);
      int first = Math.min(pointBins[from], pointBins[to]);
      int last = Math.max(pointBins[from], pointBins[to]);
      if (first < last) {
        addCrossings(at, points + 3 * from, points + 3 * to, first + 1, last);
      }
    }
  }

  private void addCrossings(int at, int from, int to, int firstPlane, int lastPlane) {
    float[] points = batch.points;
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    double start = points[from + axis];
    double perUnit = 1 / (points[to + axis] - start);
    double slopeU = (points[to + u] - points[from + u]) * perUnit;
    double slopeV = (points[to + v] - points[from + v]) * perUnit;
    for (int plane = firstPlane; plane <= lastPlane; plane++) {
      double run = planes[plane] - start;
      int section = plane * STRIDE;
      PackedBoxes.grow(
          sections, section, u, inside(at, u, (float) (points[from + u] + run * slopeU)));
      PackedBoxes.grow(
          sections, section, v, inside(at, v, (float) (points[from + v] + run * slopeV)));
    }
  }

  private void addSections() {
    for (int plane = 1; plane < planes.length; plane++) {
      int section = plane * STRIDE;
      if (sections[section + (axis + 1) % 3] != PackedBoxes.EMPTY_LOW) {
        PackedBoxes.grow(sections, section, axis, pack(planes[plane]));
        bins.grow(plane - 1, sections, section);
        bins.grow(plane, sections, section);
      }
    }
  }

  /** Packs a coordinate and moves it into a record's box, which earlier cuts may have shrunk. */
  private int inside(int at, int side, float coordinate) {
    return Math.max(records[at + side], Math.min(records[at + HIGH + side], pack(coordinate)));
  }
}
