package dev.boxwood.runtime.internal.exposure;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.surface.Screen;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What of a tree a fan can reach from a box of origins, mirrored as the fan asks. It is copied as
 * far as walks open it, and then serves each of the origins.
 */
final class FanTree {
  /** A child of a node, or a lane of a block. */
  static final class Entry {
    double nearX;
    double nearY;
    double nearZ;
    double farX;
    double farY;
    double farZ;
    int reference;

    /** A lane's triangles, or 0 for a child. */
    int slots;

    /** Where a child's own entries start, or -1 until it is opened. */
    int first;

    int end;

    /** The last walk that tested a lane ahead of its turn. */
    int tried;

    /** A lane's four points, as stored. */
    final float[] points = new float[3 * LeafLayout.POINTS];
  }

  /** No ray that hits a triangle passes farther from it, as a part of its largest coordinate. */
  private static final double GROWTH = 0x1p-21;

  /** The first is the root. */
  Entry[] entries = {};

  private final Tree tree;
  private final Fan fan;

  // Boxes as low x, y, z and then high x, y, z. The last two are mirrored.
  private final double[] stored = new double[6];
  private final double[] sides = new double[6];
  private final double[] origins = new double[6];

  private @Nullable Screen mask;
  private int size;
  private long budget;

  FanTree(Tree tree, Fan fan) {
    this.tree = tree;
    this.fan = fan;
  }

  /** Forgets all but the root. The box of the origins is in stored coordinates. */
  void start(double[] box, @Nullable Screen mask) {
    this.mask = mask;
    mirror(box, origins);
    size = 0;
    budget = tree.stepLimit;
    add(0, 0);
  }

  /** Lists what lies in a child, nearest first. */
  void open(Entry entry, int depth) {
    entry.first = size;
    list(entry.reference, depth);
    entry.end = size;
  }

  private void list(int reference, int depth) {
    if (depth > tree.depth || budget-- < 0) {
      throw tree.notATree();
    }
    if (reference < 0) {
      for (int block = reference; block != LeafLayout.NONE; block = tree.next(block)) {
        if (block >= 0 || (block != reference && budget-- < 0)) {
          throw tree.notATree();
        }
        for (int lane = 0; lane < LeafLayout.lanes(block); lane++) {
          listLane(block, lane);
        }
      }
      return;
    }
    long node = tree.node(reference);
    for (int place = NodeLayout.WIDTH - 1; place >= 0; place--) {
      int column = tree.column(node, place, fan.octant * NodeLayout.ORDER_BITS);
      int child = tree.child(node, column);
      for (int side = 0; side < 6; side++) {
        stored[side / 2 + side % 2 * 3] = tree.side(node, column, side);
      }
      if (child == LeafLayout.NONE || !isReached()) {
        continue;
      }
      if (holdsOrigins()) {
        // Every ray would pass its test.
        list(child, depth + 1);
      } else {
        add(child, 0);
      }
    }
  }

  private void listLane(int block, int lane) {
    int slots = tree.slots(block) & ((1 | 1 << LeafLayout.LANES) << lane);
    int used = slots >>> LeafLayout.LANES == 0 ? 3 : LeafLayout.POINTS;
    long address = tree.block(block);
    float[] points = next().points;
    float largest = 0;
    for (int axis = 0; axis < 3; axis++) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      for (int point = 0; point < used; point++) {
        float value =
            tree.floatAt(
                address + LeafLayout.coordinateAt(LeafLayout.lanes(block), lane, point, axis));
        points[3 * point + axis] = value;
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      stored[axis] = low;
      stored[3 + axis] = high;
      largest = Math.max(largest, Math.max(-low, high));
    }
    for (int axis = 0; axis < 3; axis++) {
      stored[axis] -= GROWTH * largest;
      stored[3 + axis] += GROWTH * largest;
    }
    slots = isReached() ? chosen(block, slots) : 0;
    if (slots != 0) {
      add(block, slots);
    }
  }

  private int chosen(int block, int slots) {
    for (int left = slots; mask != null && left != 0; left &= left - 1) {
      int slot = Integer.numberOfTrailingZeros(left);
      slots ^= mask.chooses(0, LeafLayout.triangle(tree.tag(block, slot))) ? 0 : 1 << slot;
    }
    return slots;
  }

  /** Mirrors the box in hand, and returns whether a ray from some origin may pass it. */
  private boolean isReached() {
    mirror(stored, sides);
    return fan.passing(
            sides[0] - origins[3],
            sides[1] - origins[4],
            sides[2] - origins[5],
            sides[3] - origins[0],
            sides[4] - origins[1],
            sides[5] - origins[2])
        != 0;
  }

  private boolean holdsOrigins() {
    boolean holds = true;
    for (int axis = 0; axis < 3; axis++) {
      holds &= sides[axis] <= origins[axis] && sides[3 + axis] >= origins[3 + axis];
    }
    return holds;
  }

  private void mirror(double[] box, double[] mirrored) {
    for (int axis = 0; axis < 3; axis++) {
      boolean rises = (fan.octant >>> axis & 1) == 0;
      mirrored[axis] = rises ? box[axis] : -box[3 + axis];
      mirrored[3 + axis] = rises ? box[3 + axis] : -box[axis];
    }
  }

  private void add(int reference, int slots) {
    Entry entry = next();
    size++;
    entry.nearX = sides[0];
    entry.nearY = sides[1];
    entry.nearZ = sides[2];
    entry.farX = sides[3];
    entry.farY = sides[4];
    entry.farZ = sides[5];
    entry.reference = reference;
    entry.slots = slots;
    entry.first = -1;
    entry.tried = -1;
  }

  private Entry next() {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, Math.max(256, 2 * size));
      for (int i = size; i < entries.length; i++) {
        entries[i] = new Entry();
      }
    }
    return entries[size];
  }
}
