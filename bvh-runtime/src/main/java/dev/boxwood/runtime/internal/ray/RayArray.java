package dev.boxwood.runtime.internal.ray;

import dev.boxwood.runtime.internal.geometry.Departure;
import dev.boxwood.runtime.internal.step.Flight;
import dev.boxwood.runtime.internal.step.Packet;
import dev.boxwood.runtime.internal.step.RayState;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/** Rays in a caller's array of floats or of doubles, in rows of 6 or 8 columns. */
public final class RayArray {
  final float @Nullable [] floats;
  final double[] doubles;
  final int start;
  final int columns;
  public final int count;

  public RayArray(float @Nullable [] floats, double[] doubles, int start, int columns, int count) {
    this.floats = floats;
    this.doubles = doubles;
    this.start = start;
    this.columns = columns;
    this.count = count;
  }

  public RayArray slice(int from, int count) {
    return new RayArray(floats, doubles, start + from * columns, columns, count);
  }

  /** Returns one of a ray's eight values; a missing interval is from 0 to infinity. */
  public double get(int ray, int column) {
    if (column >= columns) {
      return column == 6 ? 0 : Double.POSITIVE_INFINITY;
    }
    return value(start + ray * columns + column);
  }

  /** Copies the eight values of a ray, or the first six if the rows have no more. */
  public void set(int ray, double[] values) {
    int at = start + ray * columns;
    for (int column = 0; column < columns; column++) {
      if (floats != null) {
        floats[at + column] = (float) values[column];
      } else {
        doubles[at + column] = values[column];
      }
    }
    if (floats != null && columns == 8 && Departure.hasOpenEnd(values[6]) && values[7] < 1) {
      // Floats lose the mark, and move the end by much more than a surface is thick.
      floats[at + 7] = Math.min(floats[at + 7], 1 - 0x1p-16f);
    }
  }

  /** Gives a state one of the rays, in the stored coordinates of a tree that is not placed. */
  void load(int ray, Tree tree, RayState state) {
    int at = start + ray * columns;
    double[] line = state.line;
    line[7] = columns == 8 ? value(at + 7) : Double.POSITIVE_INFINITY;
    line[6] = columns == 8 ? value(at + 6) : 0;
    line[5] = value(at + 5);
    line[4] = value(at + 4);
    line[3] = value(at + 3);
    line[2] = value(at + 2) - tree.originZ;
    line[1] = value(at + 1) - tree.originY;
    line[0] = value(at) - tree.originX;
    state.index = ray;
  }

  /** Gives a state one of the rays, as it enters a mesh on its own. */
  void load(int ray, Placement inPlace, RayState state) {
    load(ray, inPlace.mesh.tree, state);
    enter(inPlace, 0, state);
  }

  /** Gives a state one of the rays, as it enters an instance. There, t means the same. */
  void load(int ray, Placement placement, int instance, RayState state) {
    double[] line = state.line;
    line[7] = get(ray, 7);
    line[6] = get(ray, 6);
    placement.storePoint(get(ray, 0), get(ray, 1), get(ray, 2), line);
    placement.storeDirection(get(ray, 3), get(ray, 4), get(ray, 5), line, 3);
    state.index = ray;
    enter(placement, instance, state);
  }

  private void enter(Placement placement, int instance, RayState state) {
    state.instance = instance;
    state.worldBlur = placement.blur;
    state.knownTag = leftTag(state.index, state.line[6], placement);
  }

  /** Gives a packet a run of the rays, as they enter a mesh on its own. */
  void load(int from, int count, Placement inPlace, Packet packet) {
    Tree tree = inPlace.mesh.tree;
    double[] rows = packet.doubles;
    int[] ints = packet.ints;
    for (long left = Flight.all(count); left != 0; left &= left - 1) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - 1);
      int at = start + (from + i) * columns;
      double tMax = columns == 8 ? value(at + 7) : Double.POSITIVE_INFINITY;
      double tMin = columns == 8 ? value(at + 6) : 0;
      rows[Packet.END + i] = tMax;
      rows[i] = value(at) - tree.originX;
      rows[Packet.ROW + i] = value(at + 1) - tree.originY;
      rows[2 * Packet.ROW + i] = value(at + 2) - tree.originZ;
      rows[Packet.DIRECTIONS + i] = value(at + 3);
      rows[Packet.DIRECTIONS + Packet.ROW + i] = value(at + 4);
      rows[Packet.DIRECTIONS + 2 * Packet.ROW + i] = value(at + 5);
      rows[Packet.T_MIN + i] = tMin;
      rows[Packet.T_MAX + i] = tMax;
      ints[Packet.KNOWN_TAG + i] = Departure.NO_TAG;
      ints[Packet.INDEX + i] = from + i;
    }
    long openEnds = 0;
    int tags = Departure.NO_TAG;
    for (int i = 0; i < count && floats == null; i++) {
      double tMin = rows[Packet.T_MIN + i];
      int tag = leftTag(from + i, tMin, inPlace);
      ints[Packet.KNOWN_TAG + i] = tag;
      tags &= tag;
      openEnds |= Departure.hasOpenEnd(tMin) ? 1L << i : 0;
    }
    packet.openEnds = openEnds;
    packet.departing = tags != Departure.NO_TAG;
  }

  private int leftTag(int ray, double tMin, Placement placement) {
    return floats == null && Departure.isMarked(tMin)
        ? Departure.tag(doubles, start + ray * columns, placement.serial)
        : Departure.NO_TAG;
  }

  private double value(int at) {
    return floats != null ? floats[at] : doubles[at];
  }
}
