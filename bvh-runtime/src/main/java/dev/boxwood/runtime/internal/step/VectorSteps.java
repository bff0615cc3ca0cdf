package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Heading.FAR;
import static dev.boxwood.runtime.internal.step.Heading.ROW_BITS;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromMemorySegment;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.UMAX;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import java.lang.foreign.MemorySegment;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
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
  static final int LANES = FLOATS.length();

  private static final int PLACES = Flight.PLACES;

  static final Steps INSTANCE = new VectorSteps();

  static boolean fitTheProcessor() {
    return FloatVector.SPECIES_PREFERRED.length() >= LANES;
  }

  @Override
  public void boxes(Tree tree, Flight flight, long set) {
    MemorySegment memory = tree.memory();
    int[] words = flight.words;
    long used = 0;
    for (int i = Long.numberOfTrailingZeros(set);
        i < Flight.SIZE;
        i = Long.numberOfTrailingZeros(set &= set - 1)) {
      RayState ray = flight.rays[i];
      long node = tree.touchNode(words[i]);
      int heading = ray.heading;
      int base = ray.top;
      long missed = 0;
      int column = 0;
      do {
        long at = node + (column & 7) * 4L;
        FloatVector slopeX = broadcast(FLOATS, ray.slopeX);
        FloatVector slopeY = broadcast(FLOATS, ray.slopeY);
        FloatVector slopeZ = broadcast(FLOATS, ray.slopeZ);
        FloatVector offsetX = broadcast(FLOATS, ray.offsetX);
        FloatVector offsetY = broadcast(FLOATS, ray.offsetY);
        FloatVector offsetZ = broadcast(FLOATS, ray.offsetZ);
        IntVector near =
            fromMemorySegment(FLOATS, memory, at + (heading & ROW_BITS), LITTLE_ENDIAN)
                .fma(slopeX, offsetX)
                .reinterpretAsInts()
                .max(
                    fromMemorySegment(
                            FLOATS, memory, at + (heading >>> 8 & ROW_BITS), LITTLE_ENDIAN)
                        .fma(slopeY, offsetY)
                        .reinterpretAsInts())
                .max(
                    fromMemorySegment(
                            FLOATS, memory, at + (heading >>> 16 & ROW_BITS), LITTLE_ENDIAN)
                        .fma(slopeZ, offsetZ)
                        .reinterpretAsInts()
                        .max(ray.nearest));
        IntVector far =
            fromMemorySegment(FLOATS, memory, at + ((heading ^ FAR) & ROW_BITS), LITTLE_ENDIAN)
                .fma(slopeX, offsetX)
                .reinterpretAsInts()
                .min(
                    fromMemorySegment(
                            FLOATS, memory, at + ((heading >>> 8 ^ FAR) & ROW_BITS), LITTLE_ENDIAN)
                        .fma(slopeY, offsetY)
                        .reinterpretAsInts())
                .min(
                    fromMemorySegment(
                            FLOATS, memory, at + ((heading >>> 16 ^ FAR) & ROW_BITS), LITTLE_ENDIAN)
                        .fma(slopeZ, offsetZ)
                        .reinterpretAsInts()
                        .min(ray.farthest))
                .add(RayState.FAR_ULPS);
        IntVector children =
            IntVector.fromMemorySegment(INTS, memory, at + NodeLayout.CHILDREN, LITTLE_ENDIAN);
        if (flight.unordered) {
          missed |= far.lt(near).toLong() << column;
          children.intoArray(words, base + column);
        } else if (LANES == NodeLayout.WIDTH) {
          IntVector order =
              IntVector.fromMemorySegment(INTS, memory, at + NodeLayout.ORDER, LITTLE_ENDIAN)
                  .lanewise(LSHR, heading >>> 24);
          near = order.selectFrom(near);
          missed = order.selectFrom(far).lt(near).toLong();
          near.intoArray(words, PLACES + base);
          order.selectFrom(children).intoArray(words, base);
        } else {
          near.blend(-1, far.lt(near)).intoArray(words, PLACES + base + column);
        }
        column += LANES;
      } while (LANES < NodeLayout.WIDTH && column < NodeLayout.WIDTH);
      if (LANES < NodeLayout.WIDTH && !flight.unordered) {
        // Each half of the order picks from both halves of the node.
        IntVector nearLow = IntVector.fromArray(INTS, words, PLACES + base);
        IntVector nearHigh = IntVector.fromArray(INTS, words, PLACES + base + LANES);
        long children = node + NodeLayout.CHILDREN;
        IntVector low = IntVector.fromMemorySegment(INTS, memory, children, LITTLE_ENDIAN);
        IntVector high = IntVector.fromMemorySegment(INTS, memory, children + 16, LITTLE_ENDIAN);
        for (int place = 0; place < NodeLayout.WIDTH; place += LANES) {
          IntVector order =
              IntVector.fromMemorySegment(
                      INTS, memory, node + NodeLayout.ORDER + place * 4L, LITTLE_ENDIAN)
                  .lanewise(LSHR, heading >>> 24);
          VectorMask<Integer> second = order.and(LANES).eq(LANES);
          IntVector near = order.selectFrom(nearLow).blend(order.selectFrom(nearHigh), second);
          missed |= near.lt(0).toLong() << place;
          near.intoArray(words, PLACES + base + place);
          order
              .selectFrom(low)
              .blend(order.selectFrom(high), second)
              .intoArray(words, base + place);
        }
      }
      // The node's own place goes to its first child.
      long live = ray.live ^ (missed ^ 0xfe) << (base - ray.stack);
      ray.live = live;
      used |= live;
      int top = ray.stack + Flight.top(live);
      ray.top = top;
      words[i] = words[top];
    }
    flight.used = used;
  }

  /** One ray waits for each result, so this keeps it in registers and guesses its way. */
  @Override
  public void descend(Tree tree, Flight flight, int most) {
    if (LANES < NodeLayout.WIDTH) {
      do {
        boxes(tree, flight, 1);
      } while (Flight.goesOn(flight.words[0], flight.used, --most));
      return;
    }
    MemorySegment memory = tree.memory();
    int[] words = flight.words;
    RayState ray = flight.rays[0];
    int heading = ray.heading;
    FloatVector slopeX = broadcast(FLOATS, ray.slopeX);
    FloatVector slopeY = broadcast(FLOATS, ray.slopeY);
    FloatVector slopeZ = broadcast(FLOATS, ray.slopeZ);
    FloatVector offsetX = broadcast(FLOATS, ray.offsetX);
    FloatVector offsetY = broadcast(FLOATS, ray.offsetY);
    FloatVector offsetZ = broadcast(FLOATS, ray.offsetZ);
    IntVector nearest = IntVector.broadcast(INTS, ray.nearest);
    IntVector farthest = IntVector.broadcast(INTS, ray.farthest);
    long live = ray.live;
    int reference = words[0];
    do {
      long node = tree.node(reference);
      IntVector near =
          fromMemorySegment(FLOATS, memory, node + (heading & ROW_BITS), LITTLE_ENDIAN)
              .fma(slopeX, offsetX)
              .reinterpretAsInts()
              .max(
                  fromMemorySegment(
                          FLOATS, memory, node + (heading >>> 8 & ROW_BITS), LITTLE_ENDIAN)
                      .fma(slopeY, offsetY)
                      .reinterpretAsInts())
              .max(
                  fromMemorySegment(
                          FLOATS, memory, node + (heading >>> 16 & ROW_BITS), LITTLE_ENDIAN)
                      .fma(slopeZ, offsetZ)
                      .reinterpretAsInts()
                      .max(nearest));
      IntVector far =
          fromMemorySegment(FLOATS, memory, node + ((heading ^ FAR) & ROW_BITS), LITTLE_ENDIAN)
              .fma(slopeX, offsetX)
              .reinterpretAsInts()
              .min(
                  fromMemorySegment(
                          FLOATS, memory, node + ((heading >>> 8 ^ FAR) & ROW_BITS), LITTLE_ENDIAN)
                      .fma(slopeY, offsetY)
                      .reinterpretAsInts())
              .min(
                  fromMemorySegment(
                          FLOATS, memory, node + ((heading >>> 16 ^ FAR) & ROW_BITS), LITTLE_ENDIAN)
                      .fma(slopeZ, offsetZ)
                      .reinterpretAsInts()
                      .min(farthest))
              .add(RayState.FAR_ULPS);
      int top = Flight.top(live);
      int entered = (int) far.lt(near).toLong() ^ 0xff;
      if (entered == 0) {
        live ^= 1L << top;
        reference = words[Flight.SIZE + Flight.top(live)];
        continue;
      }
      int column;
      if ((entered & (entered - 1)) == 0) {
        column = Integer.numberOfTrailingZeros(entered);
      } else {
        IntVector order =
            IntVector.fromMemorySegment(INTS, memory, node + NodeLayout.ORDER, LITTLE_ENDIAN)
                .lanewise(LSHR, heading >>> 24);
        near = order.selectFrom(near);
        entered = (int) order.selectFrom(far).lt(near).toLong() ^ 0xff;
        near.intoArray(words, Flight.SIZE + PLACES + top);
        order
            .selectFrom(
                IntVector.fromMemorySegment(
                    INTS, memory, node + NodeLayout.CHILDREN, LITTLE_ENDIAN))
            .intoArray(words, Flight.SIZE + top);
        live ^= (entered ^ 1L) << top;
        column = tree.column(node, Integer.numberOfLeadingZeros(entered) ^ 31, heading >>> 24);
      }
      reference = tree.child(node, predicted(column));
    } while (Flight.goesOn(reference, live, --most));
    ray.live = flight.used = live;
    ray.top = Flight.SIZE + Flight.top(live);
    words[ray.top] = reference;
    words[0] = reference;
  }

  /** Returns its argument through branches, so that the CPU guesses it and fetches ahead. */
  private static int predicted(int column) {
    return switch (column) {
      case 0 -> 0;
      case 1 -> 1;
      case 2 -> 2;
      case 3 -> 3;
      case 4 -> 4;
      case 5 -> 5;
      case 6 -> 6;
      default -> 7;
    };
  }

  @Override
  public void triangles(Tree tree, Flight flight, long set) {
    flight.reachBlocks(tree, set);
    if (flight.departing) {
      dropKnown(tree, flight, set);
    }
    lanes(tree, flight, set);
  }

  /** The triangle that a ray leaves is too close for the test of depth to rule out. */
  private static void dropKnown(Tree tree, Flight flight, long set) {
    MemorySegment memory = tree.memory();
    for (; set != 0; set &= set - 1) {
      RayState ray = flight.first(set);
      long block = Tree.known(ray.address);
      long tags = block + LeafLayout.ROWS + 3L * LeafLayout.POINTS * ray.rowBytes;
      IntVector known = IntVector.broadcast(INTS, ray.knownTag);
      long found = 0;
      int lane = 0;
      do {
        long at = tags + (lane & 7) * 4L;
        long first =
            IntVector.fromMemorySegment(INTS, memory, at, LITTLE_ENDIAN).eq(known).toLong();
        long second =
            IntVector.fromMemorySegment(INTS, memory, at + ray.rowBytes, LITTLE_ENDIAN)
                .eq(known)
                .toLong();
        found |= (first | second << LeafLayout.LANES) << lane;
        lane += LANES;
      } while (LANES < LeafLayout.LANES && lane * Float.BYTES < ray.rowBytes);
      ray.slots = tree.intAt(block) & LeafLayout.SLOT_MASK & (int) ~found;
    }
  }

  /** Tests the lanes of each ray's block, by their edges and then by their depth. */
  private static void lanes(Tree tree, Flight flight, long set) {
    MemorySegment memory = tree.memory();
    RayState[] rays = flight.rays;
    long mayHit = 0;
    long surelyHit = 0;
    for (int i = Long.numberOfTrailingZeros(set);
        i < Flight.SIZE;
        i = Long.numberOfTrailingZeros(set &= set - 1)) {
      RayState ray = rays[i];
      long block = Tree.known(ray.address);
      FloatVector tolerance = broadcast(FLOATS, tree.floatAt(block) + ray.slack);
      long row = ray.rowBytes;
      int outside = 0;
      int sure = 0;
      int lane = 0;
      do {
        long rows = block + LeafLayout.ROWS + (lane & 7) * 4L;
        long u = rows + ray.rowU;
        long v = rows + ray.rowV;
        long w = rows + ray.rowW;
        FloatVector shearU = broadcast(FLOATS, ray.roughShearU);
        FloatVector shearV = broadcast(FLOATS, ray.roughShearV);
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

        // Both triangles have the diagonal from 2 to 0, so the second is taken the other way round.
        FloatVector minusV0 = v0.neg();
        FloatVector minusU2 = u2.neg();
        FloatVector edge01 = u0.fma(v1, minusV0.mul(u1));
        FloatVector edge03 = u0.fma(v3, minusV0.mul(u3));
        FloatVector edge12 = u1.fma(v2, minusU2.mul(v1));
        FloatVector edge32 = u3.fma(v2, minusU2.mul(v3));
        FloatVector edge20 = u2.mul(v0).sub(v2.mul(u0));

        // Of the bits of floats, the signed maximum is the most positive and the unsigned one the
        // most negative. A triangle is missed if both lie beyond the tolerance.
        IntVector diagonal = edge20.reinterpretAsInts();
        IntVector bits01 = edge01.reinterpretAsInts();
        IntVector bits12 = edge12.reinterpretAsInts();
        IntVector bits03 = edge03.reinterpretAsInts();
        IntVector bits32 = edge32.reinterpretAsInts();
        IntVector one =
            tolerance
                .sub(diagonal.max(bits01).max(bits12).reinterpretAsFloats())
                .reinterpretAsInts()
                .and(
                    tolerance
                        .add(
                            diagonal
                                .lanewise(UMAX, bits01)
                                .lanewise(UMAX, bits12)
                                .reinterpretAsFloats())
                        .reinterpretAsInts());
        IntVector other =
            tolerance
                .sub(diagonal.max(bits03).max(bits32).reinterpretAsFloats())
                .reinterpretAsInts()
                .and(
                    tolerance
                        .add(
                            diagonal
                                .lanewise(UMAX, bits03)
                                .lanewise(UMAX, bits32)
                                .reinterpretAsFloats())
                        .reinterpretAsInts());
        VectorMask<Integer> missesOne = one.lt(0);
        int notOne = (int) missesOne.toLong();
        int notOther = (int) other.lt(0).toLong();
        outside |= (notOne | notOther << LeafLayout.LANES) << lane;
        if (LANES == LeafLayout.LANES && rays.length == 1 && (ray.slots & ~outside) == 0) {
          // A ray that is alone has nothing else to do while it waits for the rest.
          flight.mayHit = flight.surelyHit = 0;
          return;
        }

        // Depth is tested for the first triangle of each lane, or else for the second. Each end of
        // the ray gets its height before that plane, multiplied out so that nothing divides.
        VectorMask<Float> second = missesOne.cast(FLOATS);
        FloatVector edge0 = edge01.blend(edge03, second);
        FloatVector edge2 = edge12.blend(edge32, second);
        FloatVector rise = w1.blend(w3, second).sub(w0);
        FloatVector rise2 = w2.sub(w0);
        FloatVector area = edge20.add(edge0).add(edge2);
        FloatVector tilt = edge20.fma(rise, edge0.mul(rise2));
        FloatVector atStart = w0.sub(broadcast(FLOATS, ray.firstDepth)).fma(area, tilt);
        FloatVector atEnd = w0.sub(broadcast(FLOATS, ray.lastDepth)).fma(area, tilt);
        IntVector error =
            rise.abs()
                .add(rise2.abs())
                .mul(tolerance)
                .reinterpretAsInts()
                .max(IntVector.broadcast(INTS, ray.leastDepthError));
        IntVector height = atStart.abs().reinterpretAsInts().min(atEnd.abs().reinterpretAsInts());
        IntVector between = atStart.reinterpretAsInts().lanewise(XOR, atEnd.reinterpretAsInts());
        int ruledOut = (int) error.sub(height).and(between.not()).lt(0).toLong();
        outside |= (ruledOut | (ruledOut & notOne) << LeafLayout.LANES) << lane;
        if (flight.trusting) {
          int inside =
              (int)
                  edge20
                      .abs()
                      .reinterpretAsInts()
                      .min(edge0.abs().reinterpretAsInts())
                      .min(edge2.abs().reinterpretAsInts())
                      .reinterpretAsFloats()
                      .compare(GT, tolerance)
                      .and(
                          area.abs()
                              .fma(broadcast(FLOATS, ray.depthMargin), error.reinterpretAsFloats())
                              .lt(height.reinterpretAsFloats()))
                      .toLong();
          sure |= (inside | (inside & notOne) << LeafLayout.LANES) << lane;
        }
        lane += LANES;
      } while (LANES < LeafLayout.LANES && lane * Float.BYTES < ray.rowBytes);
      int slots = ray.slots & ~outside;
      ray.slots = slots;
      mayHit |= (long) (-slots >>> 31) << i;
      surelyHit |= (long) (-(slots & sure) >>> 31) << i;
    }
    flight.mayHit = mayHit;
    flight.surelyHit = surelyHit;
  }

  @Override
  public void dropBeyond(Flight flight, long set) {
    int[] words = flight.words;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set);
      int stack = Flight.stack(i);
      IntVector end = IntVector.broadcast(INTS, flight.rays[i].farthest + RayState.FAR_ULPS);
      long beyond = 0;
      // Few stacks are deeper, and the next step on what is left there finds nothing.
      for (int place = 0; place < PLACES / 2; place += LANES) {
        beyond |=
            end.lt(IntVector.fromArray(INTS, words, stack + PLACES + place)).toLong() << place;
      }
      long live = (flight.rays[i].live & ~beyond) | 1;
      flight.moveOn(i, live);
    }
  }

  @Override
  public void sort(Flight flight) {
    long offNodes = 0;
    long atLeaves = 0;
    for (int i = 0; i < Flight.SIZE; i += LANES) {
      IntVector references = IntVector.fromArray(INTS, flight.words, i);
      offNodes |= references.lt(0).toLong() << i;
      atLeaves |= references.lt(Flight.DONE).toLong() << i;
    }
    flight.atNodes = ~offNodes;
    flight.atLeaves = atLeaves;
  }
}
