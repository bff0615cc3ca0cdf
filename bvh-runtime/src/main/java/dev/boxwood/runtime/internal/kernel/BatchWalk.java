package dev.boxwood.runtime.internal.kernel;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/**
 * Takes many unrelated rays through a mesh together. One ray alone waits on mispredicted branches
 * and cache misses. Here each ray in flight waits in a queue for its next kind of step, and a pass
 * over a queue does one step for each ray with no branch on the data, so the steps overlap.
 */
final class BatchWalk {
  private static final int IN_FLIGHT = 64;

  // The queues lie in one array. Each has a byte of `ends`, which holds the index past its last.
  private static final int AT_NODE = 0;
  private static final int AT_LEAF = IN_FLIGHT;
  private static final int FREE = 2 * IN_FLIGHT;
  private static final int EMPTY = AT_NODE | AT_LEAF << 8 | FREE << 16;

  private final Search search;
  private final RayState[] states = new RayState[IN_FLIGHT];

  /** A reference in the high half and a state's number in the low. */
  private final long[] queues = new long[256];

  /** Entries of the leaf queue that may hit, with their slots in bits 16 to 31. */
  private final long[] candidates = new long[IN_FLIGHT];

  private int candidateCount;

  BatchWalk(Search search, int stackSize) {
    this.search = search;
    for (int i = 0; i < IN_FLIGHT; i++) {
      states[i] = new RayState(stackSize);
    }
  }

  void trace(BakedMesh mesh, RayArray rays, int from, int to) {
    Tree tree = mesh.tree;
    for (int i = 0; i < IN_FLIGHT; i++) {
      queues[FREE + i] = i;
    }
    int ends = EMPTY + (IN_FLIGHT << 16);
    long steps = 0;
    while (true) {
      int free = (ends >>> 16) - FREE;
      if (from < to && free >= IN_FLIGHT / 4) {
        int count = Math.min(free, to - from);
        ends = start(tree, rays, from, count, ends);
        from += count;
        steps = 0;
      } else if (free == IN_FLIGHT) {
        return;
      }
      int atNode = ends & 0xff;
      int atLeaf = (ends >>> 8 & 0xff) - AT_LEAF;
      if (atNode > atLeaf) {
        ends = nodePass(tree, atNode, ends - atNode);
      } else {
        leafPass(tree, atLeaf);
        hitPass(mesh);
        ends = leavePass(atLeaf, ends - (atLeaf << 8));
      }
      steps += Math.max(atNode, atLeaf);
      if (steps > IN_FLIGHT * tree.stepLimit) {
        throw tree.notATree();
      }
    }
  }

  private int start(Tree tree, RayArray rays, int from, int count, int ends) {
    for (int index = from; index < from + count; index++) {
      int number = (int) queues[(ends >>> 16) - 1];
      RayState ray = states[number];
      search.miss(index);
      if (rays.aim(index, tree, ray)) {
        ray.top = 0;
        queues[ends & 0xff] = number;
        ends += 1 - (1 << 16);
      }
    }
    return ends;
  }

  /** Pops a ray's next reference, and puts the ray in the queue for that by arithmetic. */
  private static int route(long[] queues, int number, RayState ray, int top, int ends) {
    int reference = ray.references[top];
    ray.top = top - 1;
    int shift = (reference >>> 31) + ((top - 1) >>> 31) << 3;
    queues[ends >>> shift & 0xff] = (long) reference << 32 | number;
    return ends + (1 << shift);
  }

  private int nodePass(Tree tree, int count, int ends) {
    long[] queues = this.queues;
    RayState[] states = this.states;
    for (int i = 0; i < count; i++) {
      long entry = queues[i];
      int number = (int) entry;
      RayState ray = states[number];
      int top = Kernel.STEPS.boxes(tree, ray, (int) (entry >> 32), ray.top);
      ends = route(queues, number, ray, top, ends);
    }
    return ends;
  }

  private void leafPass(Tree tree, int count) {
    long[] queues = this.queues;
    long[] candidates = this.candidates;
    int found = 0;
    for (int i = 0; i < count; i++) {
      long entry = queues[AT_LEAF + i];
      int block = (int) (entry >> 32);
      RayState ray = states[(int) entry];
      int slots = Kernel.STEPS.triangles(tree, ray, block);
      candidates[found] = entry | (long) slots << 16;
      found += -slots >>> 31;
      int next = tree.next(block);
      if (next != LeafLayout.NONE) {
        ray.references[++ray.top] = next;
        ray.distances[ray.top] = 0;
      }
    }
    candidateCount = found;
  }

  private void hitPass(BakedMesh mesh) {
    for (int i = 0; i < candidateCount; i++) {
      long entry = candidates[i];
      RayState ray = states[(int) entry & 0xffff];
      if (search.testAll(mesh, 0, ray, (int) (entry >> 32), (int) entry >>> 16)) {
        dropBeyondEnd(ray);
      }
    }
  }

  private int leavePass(int count, int ends) {
    long[] queues = this.queues;
    for (int i = 0; i < count; i++) {
      int number = (int) queues[AT_LEAF + i];
      RayState ray = states[number];
      ends = route(queues, number, ray, ray.top, ends);
    }
    return ends;
  }

  /** Packs the stack, so that a pop never has to look at a distance. */
  private static void dropBeyondEnd(RayState ray) {
    int size = ray.top + 1;
    int kept = 0;
    int at = 0;
    do {
      IntVector distances = IntVector.fromArray(VectorSteps.INTS, ray.distances, at);
      IntVector references = IntVector.fromArray(VectorSteps.INTS, ray.references, at);
      VectorMask<Integer> keep =
          distances
              .compare(VectorOperators.LE, ray.farthest)
              .and(IntVector.zero(VectorSteps.INTS).addIndex(1).lt(size - at));
      distances.compress(keep).intoArray(ray.distances, kept);
      references.compress(keep).intoArray(ray.references, kept);
      kept += keep.trueCount();
      at += VectorSteps.INTS.length();
    } while (at < size);
    ray.top = kept - 1;
  }
}
