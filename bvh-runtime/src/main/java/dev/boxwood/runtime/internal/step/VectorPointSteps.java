package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.VectorSteps.FLOATS;
import static dev.boxwood.runtime.internal.step.VectorSteps.LANES;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** A point's steps on the Vector API, in the manner of {@link VectorSteps}. */
final class VectorPointSteps implements PointSteps {
  static final PointSteps INSTANCE = new VectorPointSteps();

  @Override
  public void boxDistances(Tree tree, int reference, float x, float y, float z, float[] squares) {
    MemorySegment memory = tree.memory();
    long node = tree.touchNode(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column += LANES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int axis = 0; axis < 3; axis++) {
        long at = node + axis * (long) NodeLayout.AXIS_BYTES + column * 4L;
        FloatVector point = broadcast(FLOATS, axis == 0 ? x : axis == 1 ? y : z);
        FloatVector low = fromMemorySegment(FLOATS, memory, at, LITTLE_ENDIAN);
        FloatVector high = fromMemorySegment(FLOATS, memory, at + 32, LITTLE_ENDIAN);
        IntVector below = low.sub(point).reinterpretAsInts();
        FloatVector gap =
            below.max(point.sub(high).reinterpretAsInts()).max(0).reinterpretAsFloats();
        sum = gap.fma(gap, sum);
      }
      sum.intoArray(squares, column);
    }
  }

  @Override
  public int laneDistances(Tree tree, int reference, float x, float y, float z, float[] squares) {
    MemorySegment memory = tree.memory();
    long block = tree.block(reference);
    // Also the scalar load that Tree.touchNode explains.
    int slots = tree.slots(reference);
    long row = Tree.rowBytes(reference);
    for (int lane = 0; lane < LeafLayout.LANES; lane += LANES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int axis = 0; axis < 3; axis++) {
        long at = block + LeafLayout.ROWS + axis * (LeafLayout.POINTS * row) + lane * 4L;
        FloatVector point = broadcast(FLOATS, axis == 0 ? x : axis == 1 ? y : z);
        IntVector a =
            fromMemorySegment(FLOATS, memory, at, LITTLE_ENDIAN).sub(point).reinterpretAsInts();
        IntVector b =
            fromMemorySegment(FLOATS, memory, at + row, LITTLE_ENDIAN)
                .sub(point)
                .reinterpretAsInts();
        IntVector c =
            fromMemorySegment(FLOATS, memory, at + 2 * row, LITTLE_ENDIAN)
                .sub(point)
                .reinterpretAsInts();
        IntVector d =
            fromMemorySegment(FLOATS, memory, at + 3 * row, LITTLE_ENDIAN)
                .sub(point)
                .reinterpretAsInts();
        // Where all four lie on one side, the least bits are those of the nearest.
        IntVector mixed = a.or(b).or(c).or(d).and(a.and(b).and(c).and(d).not());
        FloatVector gap = a.min(b).min(c.min(d)).blend(0, mixed.lt(0)).reinterpretAsFloats();
        sum = gap.fma(gap, sum);
      }
      sum.intoArray(squares, lane);
    }
    return slots;
  }
}
