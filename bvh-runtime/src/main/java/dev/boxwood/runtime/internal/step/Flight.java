package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Arrays;

/**
 * Up to 64 rays on their way through one tree, and their stacks. A set of them is a long.
 *
 * <p>A box step stores all eight children of a node, in order. The bits of one long then say which
 * places of the stack count, and the highest of them is the reference in hand.
 */
public final class Flight {
  public static final int SIZE = Long.SIZE;

  /** The places of a stack. A distance lies so far after its reference. */
  static final int PLACES = Long.SIZE;

  /** The words from one stack to the next. With a power of two, they would share cache sets. */
  static final int STRIDE = 2 * PLACES + 16;

  /** The places from which the children of a node would not fit. */
  static final long CROWDED = -1L << (PLACES - NodeLayout.WIDTH + 1);

  /** Lies at the bottom of each stack. No block has this reference. */
  public static final int DONE = -1;

  public final RayState[] rays;

  /** Each ray's reference in hand, and then the stacks. */
  final int[] words;

  /** Whether any hit will do, so that children are pushed as they come and with no distances. */
  public boolean unordered;

  /** Whether a step may call a crossing a hit, as any will do and nothing can turn it down. */
  public boolean trusting;

  /** Whether some ray was spawned from a triangle of this tree. */
  public boolean departing;

  // Where the rays have got to, as Steps.sort last saw them.
  public long atNodes;
  public long atLeaves;

  // The rays of the last triangle step that have slots to test, and those that need no test.
  public long mayHit;
  public long surelyHit;

  /** The places that the last box step left in use, in any stack. */
  long used;

  /** The rays that have entries outside their stacks. */
  private long spilled;

  private int[][] spills = {};

  public Flight(int size) {
    rays = new RayState[size];
    words = new int[stack(size)];
    Arrays.fill(words, DONE);
    for (int i = 0; i < size; i++) {
      rays[i] = new RayState();
      rays[i].stack = stack(i);
      // Nothing is farther than the bottom, which keeps it there in a sorted stack.
      words[stack(i) + PLACES] = Integer.MAX_VALUE;
    }
  }

  /** Returns the set of the first so many rays, from 1 to 64. */
  public static long all(int count) {
    return -1L >>> (SIZE - count);
  }

  /** Returns the first member of a set if a value is negative, and otherwise no member. */
  public static long firstIfNegative(long set, long value) {
    return Long.lowestOneBit(set) & (value >> 63);
  }

  /** Returns where a ray's stack starts. */
  static int stack(int ray) {
    return SIZE + ray * STRIDE;
  }

  static int top(long live) {
    return Long.numberOfLeadingZeros(live) ^ (PLACES - 1);
  }

  /**
   * Returns whether a descent takes one more step. It has one branch, since the JIT would discard
   * the step on first meeting a rare one.
   */
  static boolean goesOn(int reference, long live, int stepsLeft) {
    return (reference | (stepsLeft - 1) | -((live & CROWDED) >>> 1)) >= 0;
  }

  public RayState first(long set) {
    return rays[Long.numberOfTrailingZeros(set)];
  }

  /** Returns what a ray visits next: a node, a leaf or DONE. */
  public int reference(int ray) {
    return words[ray];
  }

  /** Gives a set of rays empty stacks. */
  public void empty(long set) {
    for (; set != 0; set &= set - 1) {
      RayState ray = first(set);
      ray.live = 1;
      ray.top = ray.stack;
    }
  }

  /** Puts a set of rays at the root. */
  public void start(long set) {
    spilled &= ~set;
    for (; set != 0; set &= set - 1) {
      restart(Long.numberOfTrailingZeros(set), 0);
    }
  }

  private void restart(int ray, int reference) {
    words[stack(ray) + PLACES + 1] = 0;
    words[stack(ray) + 1] = reference;
    words[ray] = reference;
    rays[ray].live = 0b11;
    rays[ray].top = stack(ray) + 1;
  }

  /** Returns whether each stack can take one more entry. */
  public boolean hasRoom() {
    return (used & CROWDED) == 0;
  }

  /** Puts a set of rays at a block, whatever their stacks hold. */
  public void visit(long set, int block) {
    for (; set != 0; set &= set - 1) {
      words[Long.numberOfTrailingZeros(set)] = block;
    }
  }

  /** Takes up the stacks of a set of rays. */
  public void resume(long set) {
    for (; set != 0; set &= set - 1) {
      words[Long.numberOfTrailingZeros(set)] = words[first(set).top];
    }
  }

  /** Ends the walk of a set of rays. */
  public void stop(long set) {
    spilled &= ~set;
    for (; set != 0; set &= set - 1) {
      words[Long.numberOfTrailingZeros(set)] = DONE;
    }
  }

  /** Takes the places of a stack that count from now on. */
  void moveOn(int ray, long live) {
    RayState state = rays[ray];
    state.live = live;
    state.top = state.stack + top(live);
    words[ray] = words[state.top];
  }

  /** Is done with a ray's reference in hand. */
  public void pop(int ray) {
    moveOn(ray, rays[ray].live ^ 1L << (rays[ray].top - rays[ray].stack));
  }

  /** Readies a set of rays for the triangle step, at the blocks that they have come to. */
  void reachBlocks(Tree tree, long set) {
    for (; set != 0; set &= set - 1) {
      first(set).reach(tree, words[Long.numberOfTrailingZeros(set)]);
    }
  }

  /** Moves a ray on from its last block to the next of that leaf, or else down its stack. */
  public void leaveBlock(int ray) {
    int next = rays[ray].nextBlock;
    if (next == LeafLayout.NONE) {
      pop(ray);
    } else {
      words[rays[ray].top] = next;
      words[ray] = next;
    }
  }

  /**
   * Must come before each step. Few trees are deep enough to fill a stack; where one does, its
   * entries wait outside and come back one by one, which changes only the order of the visits.
   */
  public void mindStacks(Tree tree) {
    if (((used & CROWDED) | spilled) != 0) {
      used = 0;
      for (int ray = 0; ray < rays.length; ray++) {
        boolean full = words[ray] != DONE && (rays[ray].live & CROWDED) != 0;
        if (full) {
          spill(tree, ray);
        }
        if (full || (words[ray] == DONE && (spilled >>> ray & 1) != 0)) {
          restart(ray, spills[ray][spills[ray][0]--]);
          spilled ^= spills[ray][0] == 0 ? 1L << ray : 0;
        }
      }
    }
  }

  private void spill(Tree tree, int ray) {
    if (spills.length == 0) {
      spills = new int[rays.length][0];
    }
    // The first entry is the count.
    int count = (spilled >>> ray & 1) == 0 ? 0 : spills[ray][0];
    if (count > tree.stackSize()) {
      throw tree.notATree();
    }
    if (spills[ray].length <= count + PLACES) {
      spills[ray] = Arrays.copyOf(spills[ray], 2 * (count + PLACES));
    }
    for (long places = rays[ray].live & ~1; places != 0; places &= places - 1) {
      spills[ray][++count] = words[stack(ray) + Long.numberOfTrailingZeros(places)];
    }
    spills[ray][0] = count;
    spilled |= 1L << ray;
  }

  /** Forgets every ray, as after a walk that threw. */
  public void clear() {
    Arrays.fill(words, 0, SIZE, DONE);
    spilled = 0;
  }
}
