package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.ray.VectorSteps.FLOATS;
import static dev.boxwood.runtime.internal.ray.VectorSteps.INTS;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Bounds all the rays of a bundle, so that one test rules out most boxes of a node. No ray enters a
 * slab before the steepest would from the foremost origin, or leaves it after the shallowest would
 * from the hindmost.
 */
final class Frustum {
  private static final int STRIDE = 4;

  /** For each axis, the slope and offset for near planes, and then for far planes. */
  private final float[] lines = new float[3 * STRIDE];

  /** Encloses a full packet of sound rays, as those in the leader's octant see it. */
  void enclose(Packet packet, RayState leader) {
    IntVector spreads = IntVector.zero(INTS);
    for (int i = 0; i < Packet.SIZE; i += FLOATS.length()) {
      spreads =
          spreads.max(
              FloatVector.fromArray(FLOATS, packet.floats, Packet.SPREAD + i).reinterpretAsInts());
    }
    float spread = Float.intBitsToFloat(spreads.reduceLanes(VectorOperators.MAX));
    spread += (float) (packet.doubles[Packet.DISTANCE] + spread) * (2 * RayState.ORIGIN_MARGIN);
    for (int axis = 0; axis < 3; axis++) {
      int row = Packet.SLOPES + axis * Packet.SIZE;
      IntVector low = IntVector.broadcast(INTS, Integer.MAX_VALUE);
      IntVector high = IntVector.zero(INTS);
      for (int i = 0; i < Packet.SIZE; i += FLOATS.length()) {
        IntVector size =
            FloatVector.fromArray(FLOATS, packet.floats, row + i).abs().reinterpretAsInts();
        low = low.min(size);
        high = high.max(size);
      }
      float sign =
          (axis == 0 ? leader.nearX : axis == 1 ? leader.nearY : leader.nearZ) == 0 ? 1 : -1;
      float origin = (float) packet.doubles[Packet.ORIGINS + axis * Packet.SIZE];
      float near = sign * Float.intBitsToFloat(low.reduceLanes(VectorOperators.MIN));
      float far = sign * Float.intBitsToFloat(high.reduceLanes(VectorOperators.MAX));
      lines[STRIDE * axis] = near;
      lines[STRIDE * axis + 1] = -(origin + sign * spread) * near;
      lines[STRIDE * axis + 2] = far;
      lines[STRIDE * axis + 3] = -(origin - sign * spread) * far;
    }
  }

  /** Returns the columns of a node whose boxes some ray may enter. */
  int columns(Tree tree, int reference, RayState leader) {
    MemorySegment memory = tree.memory();
    long node = tree.touchNode(reference);
    float[] lines = this.lines;
    int missed = 0;
    for (int column = 0; column < NodeLayout.WIDTH; column += FLOATS.length()) {
      long x = node + column * 4L;
      IntVector near =
          FloatVector.fromMemorySegment(FLOATS, memory, x + leader.nearX, LITTLE_ENDIAN)
              .fma(lines[0], lines[1])
              .reinterpretAsInts()
              .max(
                  FloatVector.fromMemorySegment(
                          FLOATS, memory, x + Tree.Y + leader.nearY, LITTLE_ENDIAN)
                      .fma(lines[4], lines[5])
                      .reinterpretAsInts())
              .max(
                  FloatVector.fromMemorySegment(
                          FLOATS, memory, x + Tree.Z + leader.nearZ, LITTLE_ENDIAN)
                      .fma(lines[8], lines[9])
                      .reinterpretAsInts()
                      .max(0));
      IntVector far =
          FloatVector.fromMemorySegment(FLOATS, memory, x + leader.farX, LITTLE_ENDIAN)
              .fma(lines[2], lines[3])
              .reinterpretAsInts()
              .min(
                  FloatVector.fromMemorySegment(
                          FLOATS, memory, x + Tree.Y + leader.farY, LITTLE_ENDIAN)
                      .fma(lines[6], lines[7])
                      .reinterpretAsInts())
              .min(
                  FloatVector.fromMemorySegment(
                          FLOATS, memory, x + Tree.Z + leader.farZ, LITTLE_ENDIAN)
                      .fma(lines[10], lines[11])
                      .reinterpretAsInts());
      missed |= (int) far.lt(near).toLong() << column;
    }
    return missed ^ 0xff;
  }
}
