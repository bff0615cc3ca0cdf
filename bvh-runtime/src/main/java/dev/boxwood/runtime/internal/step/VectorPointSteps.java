package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Probe.DOUBT;
import static dev.boxwood.runtime.internal.step.Probe.TINY;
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

/**
 * A point's steps on the Vector API, in the manner of {@link VectorSteps}.
 *
 * <p>A lane is at least as far as any plane that it lies behind, so the plane's direction need not
 * be exact. Three are tried: its box's, the way to its middle, and its own normal.
 */
final class VectorPointSteps implements PointSteps {
  static final PointSteps INSTANCE = new VectorPointSteps();

  static final int[] NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7};
  static final int ONE = Float.floatToRawIntBits(1);

  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    MemorySegment memory = tree.memory();
    long node = tree.touchNode(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column += LANES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int axis = 0; axis < 3; axis++) {
        long row = node + axis * (long) NodeLayout.AXIS_BYTES + column * 4L;
        FloatVector scale =
            broadcast(FLOATS, axis == 0 ? probe.scaleX : axis == 1 ? probe.scaleY : probe.scaleZ);
        FloatVector from =
            broadcast(FLOATS, -(axis == 0 ? probe.x : axis == 1 ? probe.y : probe.z));
        FloatVector low = fromMemorySegment(FLOATS, memory, row, LITTLE_ENDIAN).fma(scale, from);
        FloatVector high =
            fromMemorySegment(FLOATS, memory, row + 32, LITTLE_ENDIAN).fma(scale, from);
        FloatVector gap =
            low.reinterpretAsInts()
                .max(high.neg().reinterpretAsInts())
                .max(0)
                .reinterpretAsFloats();
        sum = gap.fma(gap, sum);
      }
      sum.reinterpretAsInts()
          .and(Probe.VALUE)
          .or(IntVector.fromArray(INTS, NUMBERS, column))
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
    for (int lane = 0; lane < LeafLayout.LANES; lane += LANES) {
      long first = rows + lane * 4L;
      FloatVector scaleX = broadcast(FLOATS, probe.scaleX);
      FloatVector fromX = broadcast(FLOATS, -probe.x);
      FloatVector ax = fromMemorySegment(FLOATS, memory, first, LITTLE_ENDIAN).fma(scaleX, fromX);
      FloatVector bx =
          fromMemorySegment(FLOATS, memory, first + row, LITTLE_ENDIAN).fma(scaleX, fromX);
      FloatVector cx =
          fromMemorySegment(FLOATS, memory, first + 2 * row, LITTLE_ENDIAN).fma(scaleX, fromX);
      FloatVector dx =
          fromMemorySegment(FLOATS, memory, first + 3 * row, LITTLE_ENDIAN).fma(scaleX, fromX);
      FloatVector scaleY = broadcast(FLOATS, probe.scaleY);
      FloatVector fromY = broadcast(FLOATS, -probe.y);
      FloatVector ay =
          fromMemorySegment(FLOATS, memory, first + 4 * row, LITTLE_ENDIAN).fma(scaleY, fromY);
      FloatVector by =
          fromMemorySegment(FLOATS, memory, first + 5 * row, LITTLE_ENDIAN).fma(scaleY, fromY);
      FloatVector cy =
          fromMemorySegment(FLOATS, memory, first + 6 * row, LITTLE_ENDIAN).fma(scaleY, fromY);
      FloatVector dy =
          fromMemorySegment(FLOATS, memory, first + 7 * row, LITTLE_ENDIAN).fma(scaleY, fromY);
      FloatVector scaleZ = broadcast(FLOATS, probe.scaleZ);
      FloatVector fromZ = broadcast(FLOATS, -probe.z);
      FloatVector az =
          fromMemorySegment(FLOATS, memory, first + 8 * row, LITTLE_ENDIAN).fma(scaleZ, fromZ);
      FloatVector bz =
          fromMemorySegment(FLOATS, memory, first + 9 * row, LITTLE_ENDIAN).fma(scaleZ, fromZ);
      FloatVector cz =
          fromMemorySegment(FLOATS, memory, first + 10 * row, LITTLE_ENDIAN).fma(scaleZ, fromZ);
      FloatVector dz =
          fromMemorySegment(FLOATS, memory, first + 11 * row, LITTLE_ENDIAN).fma(scaleZ, fromZ);

      IntVector numbers = IntVector.fromArray(INTS, NUMBERS, lane);
      IntVector absent = numbers.blend(Probe.NEVER, numbers.compare(VectorOperators.GE, used));

      // Where all four lie on one side, the least bits are those of the nearest.
      IntVector leastX =
          ax.reinterpretAsInts()
              .min(bx.reinterpretAsInts())
              .min(cx.reinterpretAsInts().min(dx.reinterpretAsInts()));
      IntVector mostX =
          ax.reinterpretAsInts()
              .max(bx.reinterpretAsInts())
              .max(cx.reinterpretAsInts().max(dx.reinterpretAsInts()));
      FloatVector nx =
          leastX.blend(0, leastX.lanewise(VectorOperators.XOR, mostX).lt(0)).reinterpretAsFloats();
      IntVector leastY =
          ay.reinterpretAsInts()
              .min(by.reinterpretAsInts())
              .min(cy.reinterpretAsInts().min(dy.reinterpretAsInts()));
      IntVector mostY =
          ay.reinterpretAsInts()
              .max(by.reinterpretAsInts())
              .max(cy.reinterpretAsInts().max(dy.reinterpretAsInts()));
      FloatVector ny =
          leastY.blend(0, leastY.lanewise(VectorOperators.XOR, mostY).lt(0)).reinterpretAsFloats();
      IntVector leastZ =
          az.reinterpretAsInts()
              .min(bz.reinterpretAsInts())
              .min(cz.reinterpretAsInts().min(dz.reinterpretAsInts()));
      IntVector mostZ =
          az.reinterpretAsInts()
              .max(bz.reinterpretAsInts())
              .max(cz.reinterpretAsInts().max(dz.reinterpretAsInts()));
      FloatVector nz =
          leastZ.blend(0, leastZ.lanewise(VectorOperators.XOR, mostZ).lt(0)).reinterpretAsFloats();
      IntVector key =
          nx.fma(nx, ny.fma(ny, nz.mul(nz))).reinterpretAsInts().and(Probe.VALUE).or(absent);
      FloatVector doubt =
          ax.fma(ax, ay.fma(ay, az.mul(az)))
              .add(bx.fma(bx, by.fma(by, bz.mul(bz))))
              .add(cx.fma(cx, cy.fma(cy, cz.mul(cz))).add(dx.fma(dx, dy.fma(dy, dz.mul(dz)))))
              .sqrt()
              .mul(broadcast(FLOATS, DOUBT));
      for (int plane = 0;
          plane < 2 && key.compare(VectorOperators.LE, probe.limit).anyTrue();
          plane++) {
        if (plane == 0) {
          nx = ax.add(cx);
          ny = ay.add(cy);
          nz = az.add(cz);
        } else {
          FloatVector ux = cx.sub(ax);
          FloatVector uy = cy.sub(ay);
          FloatVector uz = cz.sub(az);
          FloatVector vx = dx.sub(bx);
          FloatVector vy = dy.sub(by);
          FloatVector vz = dz.sub(bz);
          nx = uy.mul(vz).sub(uz.mul(vy));
          ny = uz.mul(vx).sub(ux.mul(vz));
          nz = ux.mul(vy).sub(uy.mul(vx));
          FloatVector side =
              nx.fma(ax, ny.fma(ay, nz.mul(az)))
                  .reinterpretAsInts()
                  .and(Integer.MIN_VALUE)
                  .or(ONE)
                  .reinterpretAsFloats();
          nx = nx.mul(side);
          ny = ny.mul(side);
          nz = nz.mul(side);
        }
        FloatVector length = nx.fma(nx, ny.fma(ny, nz.mul(nz))).add(TINY).sqrt();
        FloatVector gap =
            nx.fma(ax, ny.fma(ay, nz.mul(az)))
                .reinterpretAsInts()
                .min(nx.fma(bx, ny.fma(by, nz.mul(bz))).reinterpretAsInts())
                .min(
                    nx.fma(cx, ny.fma(cy, nz.mul(cz)))
                        .reinterpretAsInts()
                        .min(nx.fma(dx, ny.fma(dy, nz.mul(dz))).reinterpretAsInts()))
                .reinterpretAsFloats()
                .div(length)
                .sub(doubt)
                .reinterpretAsInts()
                .max(0)
                .reinterpretAsFloats();
        key = key.max(gap.mul(gap).reinterpretAsInts().and(Probe.VALUE).or(numbers));
      }
      key.intoArray(keys, at + lane);
    }
  }
}
