package dev.boxwood.runtime.internal.collision;

import static dev.boxwood.proto.NodeLayout.WIDTH;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;

/**
 * Goes down two trees together, always into the larger box and nearest child first, and hands the
 * triangles that may be near enough to a {@link PairSearch}. Top trees come first, and then the
 * meshes of each pair of instances.
 */
public final class PairWalk {
  private static final int BOX = 6;

  /** The boxes of one node's children. Those of the two roots lie at the start. */
  private static final int LEVEL = WIDTH * BOX;

  /** Two top trees and two meshes. */
  private static final int MAX_LEVELS = 4 * NodeLayout.MAX_DEPTH;

  private final Party first;
  private final Party second;
  private final PairSearch search;
  private final double[] axes = new double[9];

  // For each child of each node that is being opened: its box, and its squared gap and column.
  private double[] boxes = new double[8 * LEVEL];
  private long[] order = new long[8 * WIDTH];
  private int level;

  private boolean inMeshes;

  /** Whether a pair of instances that can be met both ways round is visited only one way. */
  private boolean once;

  /** Triangles that are nearer than this may count as touching. */
  private double slack;

  /** What the walk's own rounding may add to a distance. */
  private double error;

  private double budget;

  public PairWalk(Party first, Party second, PairSearch search) {
    this.first = first;
    this.second = second;
    this.search = search;
  }

  /**
   * Visits what the search wants, until it is done.
   *
   * @param sameMask whether both parties choose the same triangles of an instance
   */
  public void run(boolean sameMask) {
    once = sameMask;
    level = 0;
    toTop();
    start(first, 0);
    start(second, BOX);
    visit();
  }

  private void toTop() {
    inMeshes = false;
    first.atTop(first);
    second.atTop(first);
    slack = 0;
    error = 0x1p-46 * (size(first.tree) + size(second.tree));
    budget = Double.POSITIVE_INFINITY;
  }

  private static double size(Tree tree) {
    return Math.abs(tree.originX) + Math.abs(tree.originY) + Math.abs(tree.originZ) + tree.reach;
  }

  private void start(Party party, int box) {
    party.reference = party.geometry.isTop(party.tree) ? 0 : Instances.reference(0);
    party.lanes = 0;
    boundRoot(party, box);
  }

  /** Gives a party the box around the children of its tree's root. */
  private void boundRoot(Party party, int box) {
    party.box = box;
    int child = box + 2 * BOX;
    Arrays.fill(boxes, box, box + BOX, Double.NEGATIVE_INFINITY);
    long node = party.tree.node(0);
    for (int column = 0; column < WIDTH; column++) {
      if (party.tree.child(node, column) != LeafLayout.NONE) {
        party.basis.box(party.tree, node, column, boxes, child);
        for (int axis = 0; axis < 3; axis++) {
          // For now the low side negated, and the high side.
          double half = boxes[child + 3 + axis];
          boxes[box + axis] = Math.max(boxes[box + axis], half - boxes[child + axis]);
          boxes[box + 3 + axis] = Math.max(boxes[box + 3 + axis], half + boxes[child + axis]);
        }
      }
    }
    for (int at = box; at < box + 3; at++) {
      double low = -boxes[at];
      boxes[at] = (low + boxes[at + 3]) / 2;
      boxes[at + 3] = (boxes[at + 3] - low) / 2;
    }
  }

  private void visit() {
    if (--budget < 0) {
      throw first.tree.notATree();
    }
    boolean firstIsLarger = halfSides(first.box) >= halfSides(second.box);
    Party large = firstIsLarger ? first : second;
    Party small = firstIsLarger ? second : first;
    if (large.reference >= 0) {
      open(large, small);
    } else if (inMeshes && large.lanes == 0) {
      visitBlocks(large);
    } else if (inMeshes) {
      int lanes = large.lanes;
      large.lanes = large.block.near(lanes, boxes, small.box, reach());
      if (large.lanes != 0) {
        visitBeside(large, small);
      }
      large.lanes = lanes;
    } else if (small.reference >= 0) {
      open(small, large);
    } else {
      enterInstances();
    }
  }

  private double halfSides(int box) {
    return boxes[box + 3] + boxes[box + 4] + boxes[box + 5];
  }

  private double reach() {
    return (search.distance > slack ? search.distance : slack) * (1 + 0x1p-40) + error;
  }

  /** Goes on with the other party, while one stays at some lanes. */
  private void visitBeside(Party staying, Party other) {
    if (other.reference >= 0) {
      open(other, staying);
    } else if (other.lanes == 0) {
      visitBlocks(other);
    } else {
      int near = other.block.near(other.lanes, boxes, staying.box, reach());
      testLanes(
          staying.equals(first) ? staying.lanes : near,
          staying.equals(first) ? near : staying.lanes);
    }
  }

  private void open(Party party, Party other) {
    int reference = party.reference;
    int box = party.box;
    Tree tree = party.tree;
    long node = tree.node(reference);
    int bottom = WIDTH * deepen(tree);
    int top = bottom;
    double limit = reach() * reach();
    for (int column = 0; column < WIDTH; column++) {
      int child = tree.child(node, column);
      if (inMeshes ? child != LeafLayout.NONE : party.sight.sees(child)) {
        party.basis.box(tree, node, column, boxes, BOX * (bottom + column));
        double square = Basis.squaredGap(boxes, BOX * (bottom + column), boxes, other.box);
        if (!(square > limit)) {
          // The column rides in the lowest bits, which leaves the gap a lower bound.
          long key = (square > 0 ? Double.doubleToRawLongBits(square) & -WIDTH : 0) | column;
          int place = top++;
          for (; place > bottom && order[place - 1] > key; place--) {
            order[place] = order[place - 1];
          }
          order[place] = key;
        }
      }
    }
    for (int place = bottom; place < top && !search.done; place++) {
      if (Double.longBitsToDouble(order[place] & -WIDTH) > reach() * reach()) {
        break;
      }
      int column = (int) order[place] & (WIDTH - 1);
      party.reference = tree.child(node, column);
      party.box = BOX * (bottom + column);
      visit();
    }
    party.reference = reference;
    party.box = box;
    level--;
  }

  /** Takes the next level of the working memory. */
  private int deepen(Tree tree) {
    if (++level > MAX_LEVELS + 1) {
      throw tree.notATree();
    }
    if (level * WIDTH == order.length) {
      order = Arrays.copyOf(order, 2 * order.length);
      boxes = Arrays.copyOf(boxes, 2 * boxes.length);
    }
    return level;
  }

  private void enterInstances() {
    int firstLeaf = first.reference;
    int secondLeaf = second.reference;
    if (isRepeat(firstLeaf, secondLeaf)) {
      return;
    }
    int firstBox = first.box;
    int secondBox = second.box;
    first.instance = Instances.instance(firstLeaf);
    second.instance = Instances.instance(secondLeaf);
    Basis.axes(first.placement(), axes);
    first.enter(first.placement(), axes);
    second.enter(first.placement(), axes);
    inMeshes = true;
    slack = first.slack() + second.slack();
    error = first.error() + second.error();
    budget = 4.0 * first.tree.stepLimit * second.tree.stepLimit;
    int roots = LEVEL * deepen(first.tree);
    boundRoot(first, roots);
    boundRoot(second, roots + BOX);
    search.nextInstances();
    visit();
    level--;
    toTop();
    first.reference = firstLeaf;
    first.box = firstBox;
    second.reference = secondLeaf;
    second.box = secondBox;
  }

  /** Within one scene, an instance does not meet itself, nor another twice. */
  private boolean isRepeat(int firstLeaf, int secondLeaf) {
    return first.geometry.isTop(second.tree)
        && (firstLeaf == secondLeaf
            || (once
                && firstLeaf > secondLeaf
                && first.sight.sees(secondLeaf)
                && second.sight.sees(firstLeaf)));
  }

  private void visitBlocks(Party party) {
    int leaf = party.reference;
    for (int block = leaf;
        block != LeafLayout.NONE && !search.done;
        block = party.tree.next(block)) {
      party.atBlock(block);
      visit();
    }
    party.reference = leaf;
    party.lanes = 0;
  }

  private void testLanes(int firstLanes, int secondLanes) {
    for (; firstLanes != 0; firstLanes &= firstLanes - 1) {
      int lane = Integer.numberOfTrailingZeros(firstLanes);
      for (int others = secondLanes; others != 0 && !search.done; others &= others - 1) {
        int other = Integer.numberOfTrailingZeros(others);
        if (!first.block.isApart(lane, second.block, other, reach())) {
          search.test(lane, other, reach());
        }
      }
    }
  }
}
