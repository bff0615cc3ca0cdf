package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.tree.Tree.Y;
import static dev.boxwood.runtime.internal.tree.Tree.Z;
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
import jdk.incubator.vector.VectorSpecies;

/**
 * The steps on the Vector API: eight lanes at once, or four at a time where vectors are 128 bits.
 *
 * <p>Each step is one long method, because a vector that crosses a call which the JIT declines to
 * inline is allocated on the heap, and it declines most calls this late in a method. Minimum and
 * maximum are taken on the floats' bits, as the float versions pay for Java's rules on NaN.
 */
final class VectorSteps implements Steps {
  static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() >= 8
          ? FloatVector.SPECIES_256
          : FloatVector.SPECIES_128;
  static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int LANES = FLOATS.length();

  /** For each set of missed places, the other places in order. */
  private static final int[] KEPT = new int[(1 << NodeLayout.WIDTH) * NodeLayout.WIDTH];

  static {
    for (int missed = 0; missed < 1 << NodeLayout.WIDTH; missed++) {
      int at = missed * NodeLayout.WIDTH;
      for (int place = 0; place < NodeLayout.WIDTH; place++) {
        if ((missed >>> place & 1) == 0) {
          KEPT[at++] = place;
        }
      }
    }
  }

  static int usableLanes() {
    return FloatVector.SPECIES_PREFERRED.length() >= 4 ? LANES : 1;
  }

  static Steps create() {
    return new VectorSteps();
  }

  @Override
  public void boxes(Tree tree, RayState first, RayState[] others, long set) {
    MemorySegment memory = tree.memory();
    try {
      // With the exit in the body instead, the JIT copies half of it and a batch takes 15% longer.
      for (RayState ray = first; ray != null; set &= set - 1) {
        long node = tree.touchNode(ray.reference);
        int missed = 0;
        for (int column = 0; column < NodeLayout.WIDTH; column += LANES) {
          long x = node + column * 4L;
          IntVector near =
              fromMemorySegment(FLOATS, memory, x + ray.nearX, LITTLE_ENDIAN)
                  .fma(ray.slopeX, ray.nearOffsetX)
                  .reinterpretAsInts()
                  .max(
                      fromMemorySegment(FLOATS, memory, x + Y + ray.nearY, LITTLE_ENDIAN)
                          .fma(ray.slopeY, ray.nearOffsetY)
                          .reinterpretAsInts())
                  .max(
                      fromMemorySegment(FLOATS, memory, x + Z + ray.nearZ, LITTLE_ENDIAN)
                          .fma(ray.slopeZ, ray.nearOffsetZ)
                          .reinterpretAsInts()
                          .max(ray.nearest));
          IntVector far =
              fromMemorySegment(FLOATS, memory, x + ray.farX, LITTLE_ENDIAN)
                  .fma(ray.slopeX, ray.farOffsetX)
                  .reinterpretAsInts()
                  .min(
                      fromMemorySegment(FLOATS, memory, x + Y + ray.farY, LITTLE_ENDIAN)
                          .fma(ray.slopeY, ray.farOffsetY)
                          .reinterpretAsInts())
                  .min(
                      fromMemorySegment(FLOATS, memory, x + Z + ray.farZ, LITTLE_ENDIAN)
                          .fma(ray.slopeZ, ray.farOffsetZ)
                          .reinterpretAsInts()
                          .min(ray.farthest));
          if (LANES < NodeLayout.WIDTH) {
            near.intoArray(ray.distances, ray.spare() + column);
            missed |= (int) far.lt(near).toLong() << column;
            continue;
          }
          IntVector children =
              IntVector.fromMemorySegment(INTS, memory, node + NodeLayout.CHILDREN, LITTLE_ENDIAN);
          int above = ray.top + 1;
          if (ray.unordered) {
            missed = (int) far.lt(near).toLong() & 0xff;
            IntVector.fromArray(INTS, KEPT, missed * NodeLayout.WIDTH)
                .selectFrom(children)
                .intoArray(ray.references, above);
          } else {
            IntVector order =
                IntVector.fromMemorySegment(INTS, memory, node + NodeLayout.ORDER, LITTLE_ENDIAN)
                    .lanewise(VectorOperators.LSHR, ray.orderShift);
            IntVector distances = order.selectFrom(near);
            missed = (int) order.selectFrom(far).lt(distances).toLong() & 0xff;
            IntVector kept = IntVector.fromArray(INTS, KEPT, missed * NodeLayout.WIDTH);
            distances = kept.selectFrom(distances);
            kept.selectFrom(order.selectFrom(children)).intoArray(ray.references, above);
            distances.intoArray(ray.distances, above);
          }
          ray.entered = missed ^ 0xff;
          ray.top += Integer.bitCount(ray.entered);
          break;
        }
        if (LANES < NodeLayout.WIDTH) {
          ray.push(tree, node, missed ^ 0xff);
        }
        ray = set == 0 ? null : others[Long.numberOfTrailingZeros(set)];
      }
    } catch (IndexOutOfBoundsException stackIsFull) {
      throw tree.notATree();
    }
  }

  @Override
  public void triangles(Tree tree, RayState first, RayState[] others, long set) {
    MemorySegment memory = tree.memory();
    for (RayState ray = first; ray != null; set &= set - 1) {
      int reference = ray.reference;
      long block = tree.block(reference);
      long row = Tree.rowBytes(reference);
      long axis = LeafLayout.POINTS * row;
      int head = tree.intAt(block);
      ray.nextBlock = tree.intAt(block + LeafLayout.NEXT);
      int outside = 0;
      int lane = 0;
      do {
        long rows = block + LeafLayout.ROWS + (lane & 7) * 4L;
        long u = rows + ray.axisU * axis;
        long v = rows + ray.axisV * axis;
        long w = rows + ray.axisW * axis;
        FloatVector shearU = broadcast(FLOATS, ray.shearU);
        FloatVector shearV = broadcast(FLOATS, ray.shearV);
        FloatVector centreU = broadcast(FLOATS, ray.centreU);
        FloatVector centreV = broadcast(FLOATS, ray.centreV);
        FloatVector w0 = fromMemorySegment(FLOATS, memory, w, LITTLE_ENDIAN);
        FloatVector w1 = fromMemorySegment(FLOATS, memory, w + row, LITTLE_ENDIAN);
        FloatVector w2 = fromMemorySegment(FLOATS, memory, w + 2 * row, LITTLE_ENDIAN);
        FloatVector w3 = fromMemorySegment(FLOATS, memory, w + 3 * row, LITTLE_ENDIAN);
        FloatVector u0 = fromMemorySegment(FLOATS, memory, u, LITTLE_ENDIAN);
        FloatVector u1 = fromMemorySegment(FLOATS, memory, u + row, LITTLE_ENDIAN);
        FloatVector u2 = fromMemorySegment(FLOATS, memory, u + 2 * row, LITTLE_ENDIAN);
        FloatVector u3 = fromMemorySegment(FLOATS, memory, u + 3 * row, LITTLE_ENDIAN);
        FloatVector v0 = fromMemorySegment(FLOATS, memory, v, LITTLE_ENDIAN);
        FloatVector v1 = fromMemorySegment(FLOATS, memory, v + row, LITTLE_ENDIAN);
        FloatVector v2 = fromMemorySegment(FLOATS, memory, v + 2 * row, LITTLE_ENDIAN);
        FloatVector v3 = fromMemorySegment(FLOATS, memory, v + 3 * row, LITTLE_ENDIAN);
        u0 = w0.fma(shearU, u0).sub(centreU);
        u1 = w1.fma(shearU, u1).sub(centreU);
        u2 = w2.fma(shearU, u2).sub(centreU);
        u3 = w3.fma(shearU, u3).sub(centreU);
        v0 = w0.fma(shearV, v0).sub(centreV);
        v1 = w1.fma(shearV, v1).sub(centreV);
        v2 = w2.fma(shearV, v2).sub(centreV);
        v3 = w3.fma(shearV, v3).sub(centreV);

        // Every edge touches point 0 or point 2, so two negations serve all five.
        FloatVector minusV0 = v0.neg();
        FloatVector minusV2 = v2.neg();
        FloatVector edge01 = u0.fma(v1, minusV0.mul(u1));
        FloatVector edge03 = u0.fma(v3, minusV0.mul(u3));
        FloatVector edge20 = u2.fma(v0, minusV2.mul(u0));
        FloatVector edge21 = u2.fma(v1, minusV2.mul(u1));
        FloatVector edge23 = u2.fma(v3, minusV2.mul(u3));

        // The sign of tolerance + edge is set when the edge is surely negative, and that of
        // tolerance - edge when it is surely positive. A triangle with both kinds is missed.
        FloatVector tolerance = broadcast(FLOATS, Float.intBitsToFloat(head) + ray.slack);
        IntVector negative20 = tolerance.add(edge20).reinterpretAsInts();
        IntVector positive20 = tolerance.sub(edge20).reinterpretAsInts();
        IntVector one =
            negative20
                .or(tolerance.add(edge01).reinterpretAsInts())
                .or(tolerance.sub(edge21).reinterpretAsInts())
                .and(
                    positive20
                        .or(tolerance.sub(edge01).reinterpretAsInts())
                        .or(tolerance.add(edge21).reinterpretAsInts()));
        IntVector other =
            positive20
                .or(tolerance.add(edge23).reinterpretAsInts())
                .or(tolerance.sub(edge03).reinterpretAsInts())
                .and(
                    negative20
                        .or(tolerance.sub(edge23).reinterpretAsInts())
                        .or(tolerance.add(edge03).reinterpretAsInts()));
        outside |= (int) (one.lt(0).toLong() | other.lt(0).toLong() << LeafLayout.LANES) << lane;
        lane += LANES;
      } while (LANES < LeafLayout.LANES && lane < LeafLayout.lanes(reference));
      ray.slots = head & LeafLayout.SLOT_MASK & ~outside;
      ray = set == 0 ? null : others[Long.numberOfTrailingZeros(set)];
    }
  }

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
