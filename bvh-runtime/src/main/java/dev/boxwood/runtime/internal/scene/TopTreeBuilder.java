package dev.boxwood.runtime.internal.scene;

import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds a scene's top-level tree at run time, by a binned SAH on each range's longest axis. */
final class TopTreeBuilder {
  private static final int BINS = 16;
  private static final int ORIGIN_SAMPLES = 255;
  private static final int WIDTH = NodeLayout.WIDTH;

  /** From this depth on, ranges are halved, which bounds the depth for any input. */
  private static final int SAH_DEPTH = 32;

  private record Range(int start, int end, Box box) {
    int size() {
      return end - start;
    }
  }

  private final Box[] boxes;
  private final int[] order;
  private final double[] origin = new double[3];
  private final List<int[]> nodes = new ArrayList<>();
  private int deepest;

  private TopTreeBuilder(List<Placement> placements) {
    boxes = new Box[placements.size()];
    order = new int[boxes.length];
    for (int i = 0; i < boxes.length; i++) {
      boxes[i] = worldBox(placements.get(i));
      order[i] = i;
    }
  }

  static Tree build(List<Placement> placements) {
    return new TopTreeBuilder(placements).build();
  }

  private Tree build() {
    Range all = range(0, boxes.length);
    for (int axis = 0; axis < 3 && all.size() > 0; axis++) {
      origin[axis] = middle(axis);
      if (!(all.box.extent(axis) <= 2.0 * FileLayout.MAX_COORDINATE)) {
        throw new IllegalArgumentException("a scene may be at most 2e18 units across");
      }
    }
    addNode(all, 1);
    long bytes = (long) nodes.size() * NodeLayout.BYTES;
    MemorySegment segment = Arena.ofAuto().allocate(bytes, FileLayout.ALIGNMENT);
    for (int i = 0; i < nodes.size(); i++) {
      int[] node = nodes.get(i);
      MemorySegment.copy(node, 0, segment, Tree.INT, (long) i * NodeLayout.BYTES, node.length);
    }
    Tree.Span none = new Tree.Span(0, 0);
    return new Tree("scene", segment, new Tree.Span(0, bytes), none, deepest, origin, 0);
  }

  /**
   * Returns the median of some centres. Floats are finest near the origin, and one distant instance
   * must not take it away from the crowd.
   */
  private double middle(int axis) {
    double[] centres = new double[Math.min(boxes.length, ORIGIN_SAMPLES)];
    for (int i = 0; i < centres.length; i++) {
      centres[i] = boxes[(int) ((long) i * boxes.length / centres.length)].centre(axis);
    }
    Arrays.sort(centres);
    return centres[centres.length / 2];
  }

  /** Bounds the boxes of the mesh's root, which is tighter under rotation than its one box. */
  private static Box worldBox(Placement placement) {
    Box world = new Box();
    double[] box = new double[6];
    for (Box part : placement.mesh.rootBoxes()) {
      for (int axis = 0; axis < 3; axis++) {
        box[axis] = part.centre(axis);
        box[3 + axis] = part.extent(axis) / 2;
      }
      placement.placeBox(box);
      for (int axis = 0; axis < 3; axis++) {
        double half = box[3 + axis] + 2 * Math.ulp(box[axis]);
        world.grow(axis, box[axis] - half);
        world.grow(axis, box[axis] + half);
      }
    }
    return world;
  }

  private Range range(int start, int end) {
    Box box = new Box();
    for (int i = start; i < end; i++) {
      box.grow(boxes[order[i]]);
    }
    return new Range(start, end, box);
  }

  private int addNode(Range range, int depth) {
    deepest = Math.max(deepest, depth);
    int number = nodes.size();
    int[] words = new int[NodeLayout.BYTES / Integer.BYTES];
    nodes.add(words);
    List<Range> children = children(range, depth);
    float[] rows = new float[6 * WIDTH];
    for (int column = 0; column < WIDTH; column++) {
      int reference = LeafLayout.NONE;
      if (column < children.size()) {
        Range child = children.get(column);
        reference =
            child.size() == 1 ? Instances.reference(order[child.start]) : addNode(child, depth + 1);
        putBox(rows, column, child.box);
      } else {
        for (int side = 0; side < 6; side++) {
          rows[side * WIDTH + column] = (side % 2 == 0 ? 1 : -1) * NodeLayout.EMPTY_LOW;
        }
      }
      words[rows.length + column] = reference;
    }
    int[] orderRow = new int[WIDTH];
    NodeLayout.order(rows, children.size(), orderRow);
    System.arraycopy(orderRow, 0, words, rows.length + WIDTH, WIDTH);
    for (int i = 0; i < rows.length; i++) {
      words[i] = Float.floatToRawIntBits(rows[i]);
    }
    return number;
  }

  private void putBox(float[] rows, int column, Box box) {
    double largest = 0;
    for (int side = 0; side < 6; side++) {
      largest = Math.max(largest, Math.abs(box.side(side) - origin[side / 2]));
    }
    float padding = NodeLayout.padding((float) largest);
    for (int side = 0; side < 6; side++) {
      rows[side * WIDTH + column] =
          (float) (box.side(side) - origin[side / 2] + (side % 2 == 0 ? -padding : padding));
    }
  }

  /** Splits the largest part until there are eight, but leaves whole what fills one node. */
  private List<Range> children(Range range, int depth) {
    List<Range> parts = new ArrayList<>();
    if (range.size() <= WIDTH) {
      for (int i = range.start; i < range.end; i++) {
        parts.add(range(i, i + 1));
      }
      return parts;
    }
    parts.add(range);
    while (parts.size() < WIDTH) {
      int largest = -1;
      for (int i = 0; i < parts.size(); i++) {
        if (parts.get(i).size() > WIDTH
            && (largest < 0 || parts.get(i).box.area() > parts.get(largest).box.area())) {
          largest = i;
        }
      }
      if (largest < 0) {
        break;
      }
      Range part = parts.remove(largest);
      int middle = depth < SAH_DEPTH ? partition(part) : part.start;
      if (middle == part.start || middle == part.end) {
        middle = (part.start + part.end) >>> 1;
      }
      parts.add(range(part.start, middle));
      parts.add(range(middle, part.end));
    }
    return parts;
  }

  private int partition(Range range) {
    Box centres = new Box();
    for (int i = range.start; i < range.end; i++) {
      for (int axis = 0; axis < 3; axis++) {
        centres.grow(axis, boxes[order[i]].centre(axis));
      }
    }
    int axis = centres.longestAxis();
    Box[] bins = new Box[BINS];
    Arrays.setAll(bins, bin -> new Box());
    int[] counts = new int[BINS];
    for (int i = range.start; i < range.end; i++) {
      int bin = bin(centres, axis, i);
      bins[bin].grow(boxes[order[i]]);
      counts[bin]++;
    }
    double[] costBelow = new double[BINS];
    Box sweep = new Box();
    for (int bin = 0, count = 0; bin < BINS; bin++) {
      costBelow[bin] = sweep.area() * count;
      sweep.grow(bins[bin]);
      count += counts[bin];
    }
    int best = 0;
    double bestCost = Double.POSITIVE_INFINITY;
    sweep = new Box();
    for (int bin = BINS - 1, count = 0; bin > 0; bin--) {
      sweep.grow(bins[bin]);
      count += counts[bin];
      if (costBelow[bin] + sweep.area() * count < bestCost) {
        bestCost = costBelow[bin] + sweep.area() * count;
        best = bin;
      }
    }
    int middle = range.start;
    for (int i = range.start; i < range.end; i++) {
      if (bin(centres, axis, i) < best) {
        int moved = order[i];
        order[i] = order[middle];
        order[middle++] = moved;
      }
    }
    return middle;
  }

  private int bin(Box centres, int axis, int place) {
    double part = (boxes[order[place]].centre(axis) - centres.low(axis)) / centres.extent(axis);
    return Math.min(BINS - 1, (int) (part * BINS));
  }
}
