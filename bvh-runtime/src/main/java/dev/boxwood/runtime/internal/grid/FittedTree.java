package dev.boxwood.runtime.internal.grid;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;

/**
 * The part of a geometry's trees that a thread has reached, down to single lanes, with boxes that
 * are turned to fit. From afar, hundreds of upright boxes are nearer than a slanted surface, but
 * only a few turned ones. Fitting costs more than one point gains, so only grids do it.
 *
 * <p>Coordinates are the world's, less the origin of the geometry's tree.
 */
final class FittedTree {
  static final int ROOT = 0;

  /** Anything with more lanes is too curved to gain, and keeps its upright box. */
  private static final int MOST_LANES = 256;

  private static final int MOST_ENTRIES = 1 << 18;

  /** Room for an entry while the arrays grow, in a quarter of the heap. */
  private static final int HEAP_BYTES = 1200;

  /** The instance of the top tree's nodes. */
  private static final int TOP = -1;

  // The words of an entry.
  private static final int INSTANCE = 0;
  private static final int REFERENCE = 1;
  private static final int LANE = 2;
  private static final int FIRST = 3;
  private static final int END = 4;
  private static final int DEPTH = 5;
  private static final int WORDS = 6;

  private static final double[] EVERYWHERE = {0, 0, 0, 0x1p500, 0x1p500, 0x1p500};

  double[] boxes = new double[256 * TurnedBox.VALUES];
  private int[] entries = new int[256 * WORDS];
  private int count;
  private int room;

  private final Geometry geometry;
  private final Sight sight;
  private final double[] upright = new double[6];

  // The points of the lanes in hand.
  private final double[] xyz = new double[12 * MOST_LANES];
  private int filled;

  // How many entries of one instance this walk has made, which only a damaged tree makes many.
  private int walked;
  private long steps;

  // What the entries were made for.
  private long version = -1;
  private int layers;
  private int ignored;

  FittedTree(Geometry geometry, Sight sight) {
    this.geometry = geometry;
    this.sight = sight;
  }

  /** Starts afresh if the scene, or what is seen of it, has changed. */
  void refresh(int threads) {
    room = Math.clamp(Runtime.getRuntime().maxMemory() / HEAP_BYTES / threads, 1, MOST_ENTRIES);
    if (version != geometry.version || layers != sight.layers || ignored != sight.ignored) {
      version = geometry.version;
      layers = sight.layers;
      ignored = sight.ignored;
      clear();
    }
  }

  /** Prepares for a walk, and starts afresh if the tree has grown too large. */
  void makeRoom() {
    walked = TOP;
    if (count > room - room / 4) {
      clear();
    }
  }

  /** Returns whether a walk must give up. */
  boolean isFull() {
    return count > room;
  }

  private void clear() {
    count = 0;
    add(geometry instanceof Instances ? TOP : 0, 0, -1, 0);
    TurnedBox.set(boxes, ROOT, EVERYWHERE);
  }

  int instance(int entry) {
    return entries[WORDS * entry + INSTANCE];
  }

  int reference(int entry) {
    return entries[WORDS * entry + REFERENCE];
  }

  /** Returns which lane of its block an entry is, or -1 if it has children. */
  int lane(int entry) {
    return entries[WORDS * entry + LANE];
  }

  int firstChild(int entry) {
    if (entries[WORDS * entry + FIRST] == ROOT) {
      expand(entry);
    }
    return entries[WORDS * entry + FIRST];
  }

  /** Holds once {@link #firstChild} has been asked. */
  int endOfChildren(int entry) {
    return entries[WORDS * entry + END];
  }

  private void expand(int entry) {
    int first = count;
    int instance = instance(entry);
    int reference = reference(entry);
    int depth = entries[WORDS * entry + DEPTH] + 1;
    if (instance != TOP) {
      Tree tree = geometry.placement(instance).mesh.tree;
      steps = instance == walked ? steps + 1 : 0;
      walked = instance;
      if (steps > tree.stepLimit || (reference >= 0 && depth > tree.depth)) {
        throw tree.notATree();
      }
    }
    if (instance == TOP) {
      addInstances(reference);
    } else if (reference >= 0) {
      addChildren(instance, reference, depth);
    } else {
      addLanes(instance, reference, depth);
    }
    entries[WORDS * entry + FIRST] = first;
    entries[WORDS * entry + END] = count;
  }

  private void addInstances(int reference) {
    long node = geometry.tree.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      int child = geometry.tree.child(node, column);
      if (sight.sees(child)) {
        int entry = child >= 0 ? add(TOP, child, -1, 0) : add(Instances.instance(child), 0, -1, 0);
        readBox(geometry.tree, node, column);
        TurnedBox.set(boxes, entry, upright);
      }
    }
  }

  private void addChildren(int instance, int reference, int depth) {
    Placement placement = geometry.placement(instance);
    Tree tree = placement.mesh.tree;
    long node = tree.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      int child = tree.child(node, column);
      if (child == LeafLayout.NONE) {
        continue;
      }
      int entry = add(instance, child, -1, depth);
      readBox(tree, node, column);
      if (geometry instanceof Instances) {
        placement.placeBox(upright);
        for (int axis = 0; axis < 3; axis++) {
          upright[axis] -= origin(axis);
        }
      }
      filled = 0;
      double area = upright[3] * upright[4] + upright[4] * upright[5] + upright[5] * upright[3];
      if (!gather(tree, child, depth)
          || !fit(placement, entry)
          || TurnedBox.area(boxes, entry) > area) {
        TurnedBox.set(boxes, entry, upright);
      }
    }
  }

  private void addLanes(int instance, int block, int depth) {
    Placement placement = geometry.placement(instance);
    Tree tree = placement.mesh.tree;
    for (int lane = 0; lane < LeafLayout.lanes(block); lane++) {
      int entry = add(instance, block, lane, 0);
      filled = 0;
      gatherLane(tree, block, lane);
      if (!fit(placement, entry)) {
        TurnedBox.set(boxes, entry, EVERYWHERE);
      }
    }
    int next = tree.next(block);
    if (next != LeafLayout.NONE) {
      int entry = add(instance, next, -1, depth);
      TurnedBox.set(boxes, entry, EVERYWHERE);
    }
  }

  private int add(int instance, int reference, int lane, int depth) {
    if (WORDS * count == entries.length) {
      int larger = count + Math.clamp(room - count, 2 * NodeLayout.WIDTH, count);
      entries = Arrays.copyOf(entries, WORDS * larger);
      boxes = Arrays.copyOf(boxes, TurnedBox.VALUES * larger);
    }
    int at = WORDS * count;
    entries[at + INSTANCE] = instance;
    entries[at + REFERENCE] = reference;
    entries[at + LANE] = lane;
    entries[at + FIRST] = ROOT;
    entries[at + DEPTH] = depth;
    return count++;
  }

  private void readBox(Tree tree, long node, int column) {
    for (int axis = 0; axis < 3; axis++) {
      double low = tree.side(node, column, 2 * axis);
      double high = tree.side(node, column, 2 * axis + 1);
      upright[axis] = (high + low) / 2;
      upright[3 + axis] = (high - low) / 2;
    }
  }

  /** Adds the lanes under a reference to those in hand. Returns false if they are too many. */
  private boolean gather(Tree tree, int reference, int depth) {
    if (reference >= 0) {
      long node = tree.node(reference);
      boolean fits = depth < tree.depth && tree.child(node, 0) != LeafLayout.NONE;
      for (int column = 0; fits && column < NodeLayout.WIDTH; column++) {
        fits = gather(tree, tree.child(node, column), depth + 1);
      }
      return fits;
    }
    for (int block = reference; block != LeafLayout.NONE; block = tree.next(block)) {
      if (filled + 12 * LeafLayout.lanes(block) > xyz.length) {
        return false;
      }
      for (int lane = 0; lane < LeafLayout.lanes(block); lane++) {
        gatherLane(tree, block, lane);
      }
    }
    return true;
  }

  private void gatherLane(Tree tree, int block, int lane) {
    long first = tree.block(block) + LeafLayout.ROWS + (long) Float.BYTES * lane;
    long row = Tree.rowBytes(block);
    for (int i = 0; i < 12; i++) {
      xyz[filled + 3 * (i % LeafLayout.POINTS) + i / LeafLayout.POINTS] =
          tree.floatAt(first + i * row);
    }
    filled += 12;
  }

  private boolean fit(Placement placement, int entry) {
    for (int at = 0; geometry instanceof Instances && at < filled; at += 3) {
      double x = xyz[at];
      double y = xyz[at + 1];
      double z = xyz[at + 2];
      for (int axis = 0; axis < 3; axis++) {
        xyz[at + axis] = placement.offset(axis, x, y, z) + (placement.anchor(axis) - origin(axis));
      }
    }
    // The true corners of a file with remainders lie a rounding away from these floats.
    Tree tree = placement.mesh.tree;
    double slack = 0;
    for (int axis = 0; tree.remainders != null && axis < 3; axis++) {
      slack += 0x1p-24 * placement.spread(axis, tree.reach, tree.reach, tree.reach);
    }
    return TurnedBox.fit(boxes, entry, xyz, filled, slack);
  }

  private double origin(int axis) {
    Tree top = geometry.tree;
    return axis == 0 ? top.originX : axis == 1 ? top.originY : top.originZ;
  }
}
