package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.VectorPointSteps.NUMBERS;
import static dev.boxwood.runtime.internal.step.VectorSteps.FLOATS;
import static dev.boxwood.runtime.internal.step.VectorSteps.INTS;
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
import jdk.incubator.vector.VectorOperators;

/** The steps of a solid within planes. They rule out what lies wholly below any one plane. */
final class VectorPlaneSteps implements PointSteps {
  static final PointSteps INSTANCE = new VectorPlaneSteps();

  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    MemorySegment memory = tree.memory();
    long node = tree.touchNode(reference);
    float[] planes = probe.planes;
    for (int column = 0; column < NodeLayout.WIDTH; column += LANES) {
      long row = node + column * 4L;
      IntVector signs = IntVector.zero(INTS);
      for (int plane = 0; plane < probe.planesEnd; plane += 4) {
        float a = planes[plane];
        float b = planes[plane + 1];
        float c = planes[plane + 2];
        FloatVector x = fromMemorySegment(FLOATS, memory, row + Probe.farRow(a), LITTLE_ENDIAN);
        FloatVector y =
            fromMemorySegment(FLOATS, memory, row + Tree.Y + Probe.farRow(b), LITTLE_ENDIAN);
        FloatVector z =
            fromMemorySegment(FLOATS, memory, row + Tree.Z + Probe.farRow(c), LITTLE_ENDIAN);
        signs =
            signs.or(
                x.mul(a).add(y.mul(b)).add(z.mul(c).add(planes[plane + 3])).reinterpretAsInts());
      }
      IntVector.fromArray(INTS, NUMBERS, column)
          .blend(Probe.NEVER, signs.lt(0))
          .intoArray(keys, at + column);
    }
  }

  @Override
  public void lanes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    MemorySegment memory = tree.memory();
    long rows = tree.block(reference) + LeafLayout.ROWS;
    // Also the scalar load that Tree.touchNode explains.
    int used = Integer.bitCount(tree.slots(reference) & 0xff);
    long row = Tree.rowBytes(reference);
    float[] planes = probe.planes;
    for (int lane = 0; lane < LeafLayout.LANES; lane += LANES) {
      IntVector numbers = IntVector.fromArray(INTS, NUMBERS, lane);
      IntVector signs = IntVector.zero(INTS);
      for (int plane = 0; plane < probe.planesEnd; plane += 4) {
        FloatVector a = broadcast(FLOATS, planes[plane]);
        FloatVector b = broadcast(FLOATS, planes[plane + 1]);
        FloatVector c = broadcast(FLOATS, planes[plane + 2]);
        FloatVector d = broadcast(FLOATS, planes[plane + 3]);
        IntVector all = IntVector.broadcast(INTS, -1);
        for (int point = 0; point < LeafLayout.POINTS; point++) {
          long first = rows + lane * 4L + (point & 3) * row;
          FloatVector x = fromMemorySegment(FLOATS, memory, first, LITTLE_ENDIAN);
          FloatVector y = fromMemorySegment(FLOATS, memory, first + 4 * row, LITTLE_ENDIAN);
          FloatVector z = fromMemorySegment(FLOATS, memory, first + 8 * row, LITTLE_ENDIAN);
          all = all.and(x.fma(a, y.fma(b, z.fma(c, d))).reinterpretAsInts());
        }
        signs = signs.or(all);
      }
      numbers
          .blend(Probe.NEVER, numbers.compare(VectorOperators.GE, used).or(signs.lt(0)))
          .intoArray(keys, at + lane);
    }
  }
}
