package dev.boxwood.runtime.internal.scene;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.NodeEncoder;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.Lease;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.sah.Bins;
import dev.boxwood.runtime.internal.sah.LeafCost;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.sah.Range;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds a scene's top-level tree at run time, by the binned SAH on each range's longest axis. */
final class TopTreeBuilder {
  private static final int BINS = 16;
  private static final int ORIGIN_SAMPLES = 255;

  /** From this depth on, ranges are halved, which bounds the depth for any input. */
  private static final int SAH_DEPTH = 32;

  private final int count;

  /** For each instance in the world: low x, y, z, then high x, y, z. */
  private final double[] sides;

  private final double[] origin = new double[3];
  private final NodeEncoder encoder = new NodeEncoder();
  private final List<int[]> nodes = new ArrayList<>();
  private int deepest;

  private TopTreeBuilder(List<Placement> placements) {
    count = placements.size();
    sides = new double[6 * count];
    double[] box = new double[6];
    for (int i = 0; i < count; i++) {
      bound(placements.get(i), box, 6 * i);
    }
  }

  /** Builds the tree in memory that lasts as long as the scene's gate. */
  static Tree build(List<Placement> placements, Gate gate) {
    return new TopTreeBuilder(placements).build(gate);
  }

  private Tree build(Gate gate) {
    for (int axis = 0; axis < 3 && count > 0; axis++) {
      checkExtent(axis);
      origin[axis] = middle(axis);
    }
    addNode(records(), 1);
    long bytes = (long) nodes.size() * NodeLayout.BYTES;
    MemorySegment segment = Lease.ofMemory(gate, bytes).arena.allocate(bytes, FileLayout.ALIGNMENT);
    for (int i = 0; i < nodes.size(); i++) {
      int[] node = nodes.get(i);
      MemorySegment.copy(node, 0, segment, Tree.INT, (long) i * NodeLayout.BYTES, node.length);
    }
    Tree.Span none = new Tree.Span(0, 0);
    return new Tree("scene", segment, new Tree.Span(0, bytes), none, deepest, origin, null);
  }

  /** Bounds the boxes of the mesh's root, which is tighter under rotation than its one box. */
  private void bound(Placement placement, double[] box, int at) {
    Arrays.fill(sides, at, at + 3, Double.POSITIVE_INFINITY);
    Arrays.fill(sides, at + 3, at + 6, Double.NEGATIVE_INFINITY);
    for (Box part : placement.mesh.rootBoxes()) {
      for (int axis = 0; axis < 3; axis++) {
        box[axis] = ((double) part.max(axis) + part.min(axis)) / 2;
        box[3 + axis] = ((double) part.max(axis) - part.min(axis)) / 2;
      }
      placement.placeBox(box);
      for (int axis = 0; axis < 3; axis++) {
        double half = box[3 + axis] + 2 * Math.ulp(box[axis]);
        sides[at + axis] = Math.min(sides[at + axis], box[axis] - half);
        sides[at + 3 + axis] = Math.max(sides[at + 3 + axis], box[axis] + half);
      }
    }
  }

  private void checkExtent(int axis) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int at = axis; at < sides.length; at += 6) {
      low = Math.min(low, sides[at]);
      high = Math.max(high, sides[at + 3]);
    }
    if (!(high - low <= 2.0 * FileLayout.MAX_COORDINATE)) {
      throw new IllegalArgumentException("a scene may be at most 2e18 units across");
    }
  }

  /**
   * Returns the median of some centres. Floats are finest near the origin, and one distant instance
   * must not take it away from the crowd.
   */
  private double middle(int axis) {
    double[] centres = new double[Math.min(count, ORIGIN_SAMPLES)];
    for (int i = 0; i < centres.length; i++) {
      int at = 6 * (int) ((long) i * count / centres.length) + axis;
      centres[i] = sides[at] / 2 + sides[at + 3] / 2;
    }
    Arrays.sort(centres);
    return centres[centres.length / 2];
  }

  /** Returns each instance's box around the origin, rounded outward to floats. */
  private Range records() {
    Range all = new Range(new int[count * PackedBoxes.STRIDE], 0, count * PackedBoxes.STRIDE);
    for (int i = 0; i < count; i++) {
      for (int side = 0; side < 6; side++) {
        float near = (float) (sides[6 * i + side] - origin[side % 3]);
        all.records[all.at(i) + side] =
            PackedBoxes.pack(side < 3 ? Math.nextDown(near) : Math.nextUp(near));
      }
      all.records[all.at(i) + Range.ITEM] = Instances.reference(i);
    }
    return all;
  }

  private int addNode(Range range, int depth) {
    deepest = Math.max(deepest, depth);
    int number = nodes.size();
    nodes.add(new int[0]);
    List<Range> children = children(range, depth);
    int[] references = new int[children.size()];
    for (int i = 0; i < references.length; i++) {
      Range child = children.get(i);
      references[i] =
          child.size() == 1 ? child.records[child.begin + Range.ITEM] : addNode(child, depth + 1);
    }
    for (int i = 0; i < references.length; i++) {
      Box box = children.get(i).box();
      encoder.add(references[i], box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ);
    }
    nodes.set(number, encoder.finish().clone());
    return number;
  }

  /** Splits the largest part until there are eight, but leaves whole what fills one node. */
  private static List<Range> children(Range range, int depth) {
    List<Range> parts = new ArrayList<>();
    if (range.size() <= WIDTH) {
      for (int i = 0; i < range.size(); i++) {
        parts.add(new Range(range.records, range.at(i), range.at(i + 1)));
      }
      return parts;
    }
    parts.add(range);
    for (int largest; parts.size() < WIDTH && (largest = largestToSplit(parts)) >= 0; ) {
      Range part = parts.remove(largest);
      Bins.Split split = depth < SAH_DEPTH ? Bins.search(part, 1, BINS, LeafCost.BY_LANE) : null;
      parts.addAll(split == null ? part.halve() : part.partition(split.axis(), split.plane()));
    }
    return parts;
  }

  private static int largestToSplit(List<Range> parts) {
    int largest = -1;
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).size() > WIDTH
          && (largest < 0 || parts.get(i).box().area() > parts.get(largest).box().area())) {
        largest = i;
      }
    }
    return largest;
  }
}
