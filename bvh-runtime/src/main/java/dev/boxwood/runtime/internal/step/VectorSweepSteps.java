package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Probe.DOUBT;
import static dev.boxwood.runtime.internal.step.Probe.TINY;
import static dev.boxwood.runtime.internal.step.VectorPointSteps.NUMBERS;
import static dev.boxwood.runtime.internal.step.VectorPointSteps.ONE;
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
 * A moving shape's steps on the Vector API, in the manner of {@link VectorSteps}.
 *
 * <p>The shape cannot touch a thing before it touches a plane that the thing lies behind. That
 * holds for any plane, so its direction is only estimated, and its place is then found with care.
 */
final class VectorSweepSteps implements PointSteps {
  static final PointSteps INSTANCE = new VectorSweepSteps();

  /** How often the shape moves on to the plane that faces it from a box. */
  static final int ADVANCES = 2;

  /** Units in the last place by which a shape leaves a lane late, which has no padding. */
  static final int LATER = 16;

  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    MemorySegment memory = tree.memory();
    long node = tree.touchNode(reference);
    int nearX = Probe.farRow(-probe.scaleX);
    int nearY = Probe.farRow(-probe.scaleY);
    int nearZ = Probe.farRow(-probe.scaleZ);
    for (int column = 0; column < NodeLayout.WIDTH; column += LANES) {
      long row = node + column * 4L;
      FloatVector scaleX = broadcast(FLOATS, probe.scaleX);
      FloatVector fromX = broadcast(FLOATS, -probe.x);
      FloatVector lowX =
          fromMemorySegment(FLOATS, memory, row + nearX, LITTLE_ENDIAN).fma(scaleX, fromX);
      FloatVector highX =
          fromMemorySegment(FLOATS, memory, row + (nearX ^ 32), LITTLE_ENDIAN).fma(scaleX, fromX);
      FloatVector scaleY = broadcast(FLOATS, probe.scaleY);
      FloatVector fromY = broadcast(FLOATS, -probe.y);
      FloatVector lowY =
          fromMemorySegment(FLOATS, memory, row + Tree.Y + nearY, LITTLE_ENDIAN).fma(scaleY, fromY);
      FloatVector highY =
          fromMemorySegment(FLOATS, memory, row + Tree.Y + (nearY ^ 32), LITTLE_ENDIAN)
              .fma(scaleY, fromY);
      FloatVector scaleZ = broadcast(FLOATS, probe.scaleZ);
      FloatVector fromZ = broadcast(FLOATS, -probe.z);
      FloatVector lowZ =
          fromMemorySegment(FLOATS, memory, row + Tree.Z + nearZ, LITTLE_ENDIAN).fma(scaleZ, fromZ);
      FloatVector highZ =
          fromMemorySegment(FLOATS, memory, row + Tree.Z + (nearZ ^ 32), LITTLE_ENDIAN)
              .fma(scaleZ, fromZ);

      // First as if the shape were the box around it.
      IntVector enters =
          lowX.sub(probe.reachX)
              .mul(probe.slopeX)
              .reinterpretAsInts()
              .max(lowY.sub(probe.reachY).mul(probe.slopeY).reinterpretAsInts())
              .max(lowZ.sub(probe.reachZ).mul(probe.slopeZ).reinterpretAsInts().max(0));
      IntVector leaves =
          highX
              .add(probe.reachX)
              .mul(probe.slopeX)
              .reinterpretAsInts()
              .min(highY.add(probe.reachY).mul(probe.slopeY).reinterpretAsInts())
              .min(highZ.add(probe.reachZ).mul(probe.slopeZ).reinterpretAsInts());
      IntVector numbers =
          IntVector.fromArray(INTS, NUMBERS, column).blend(Probe.NEVER, leaves.lt(enters));
      FloatVector t = enters.reinterpretAsFloats();
      IntVector key = enters.and(Probe.VALUE).or(numbers);

      FloatVector sideX = highX.sub(lowX).mul(0.5f);
      FloatVector middleX = lowX.add(sideX);
      FloatVector sideY = highY.sub(lowY).mul(0.5f);
      FloatVector middleY = lowY.add(sideY);
      FloatVector sideZ = highZ.sub(lowZ).mul(0.5f);
      FloatVector middleZ = lowZ.add(sideZ);
      for (int step = 0; step < ADVANCES; step++) {
        FloatVector wayX = broadcast(FLOATS, probe.wayX);
        FloatVector wayY = broadcast(FLOATS, probe.wayY);
        FloatVector wayZ = broadcast(FLOATS, probe.wayZ);
        FloatVector x = middleX.sub(t.mul(wayX));
        FloatVector y = middleY.sub(t.mul(wayY));
        FloatVector z = middleZ.sub(t.mul(wayZ));
        FloatVector nx;
        FloatVector ny;
        FloatVector nz;
        FloatVector square;
        FloatVector height;
        if (probe.hasAxis) {
          // From the middle to the axis, from there to the box, and to the axis again.
          FloatVector halfX = broadcast(FLOATS, probe.halfX);
          FloatVector halfY = broadcast(FLOATS, probe.halfY);
          FloatVector halfZ = broadcast(FLOATS, probe.halfZ);
          FloatVector alongX = broadcast(FLOATS, probe.alongX);
          FloatVector alongY = broadcast(FLOATS, probe.alongY);
          FloatVector alongZ = broadcast(FLOATS, probe.alongZ);
          FloatVector along = x.fma(alongX, y.fma(alongY, z.mul(alongZ)));
          along = along.add(1).abs().sub(along.sub(1).abs()).mul(0.5f);
          FloatVector offX = x.sub(along.mul(halfX));
          nx =
              along.fma(
                  halfX,
                  offX.sub(sideX)
                      .reinterpretAsInts()
                      .max(0)
                      .or(offX.add(sideX).reinterpretAsInts().min(0))
                      .reinterpretAsFloats());
          FloatVector offY = y.sub(along.mul(halfY));
          ny =
              along.fma(
                  halfY,
                  offY.sub(sideY)
                      .reinterpretAsInts()
                      .max(0)
                      .or(offY.add(sideY).reinterpretAsInts().min(0))
                      .reinterpretAsFloats());
          FloatVector offZ = z.sub(along.mul(halfZ));
          nz =
              along.fma(
                  halfZ,
                  offZ.sub(sideZ)
                      .reinterpretAsInts()
                      .max(0)
                      .or(offZ.add(sideZ).reinterpretAsInts().min(0))
                      .reinterpretAsFloats());
          along = nx.fma(alongX, ny.fma(alongY, nz.mul(alongZ)));
          along = along.add(1).abs().sub(along.sub(1).abs()).mul(0.5f);
          nx = nx.sub(along.mul(halfX));
          ny = ny.sub(along.mul(halfY));
          nz = nz.sub(along.mul(halfZ));
          square = nx.fma(nx, ny.fma(ny, nz.mul(nz)));
          FloatVector box = nx.abs().fma(sideX, ny.abs().fma(sideY, nz.abs().mul(sideZ)));
          height =
              nx.fma(x, ny.fma(y, nz.mul(z)))
                  .sub(box)
                  .sub(nx.fma(halfX, ny.fma(halfY, nz.mul(halfZ))).abs());
        } else {
          nx =
              x.sub(sideX)
                  .reinterpretAsInts()
                  .max(0)
                  .or(x.add(sideX).reinterpretAsInts().min(0))
                  .reinterpretAsFloats();
          ny =
              y.sub(sideY)
                  .reinterpretAsInts()
                  .max(0)
                  .or(y.add(sideY).reinterpretAsInts().min(0))
                  .reinterpretAsFloats();
          nz =
              z.sub(sideZ)
                  .reinterpretAsInts()
                  .max(0)
                  .or(z.add(sideZ).reinterpretAsInts().min(0))
                  .reinterpretAsFloats();
          square = nx.fma(nx, ny.fma(ny, nz.mul(nz)));
          height = square;
        }
        FloatVector length = square.add(TINY).sqrt();
        FloatVector rate =
            nx.fma(wayX, ny.fma(wayY, nz.mul(wayZ)))
                .reinterpretAsInts()
                .max(0)
                .reinterpretAsFloats()
                .add(length.mul(DOUBT));
        t =
            t.add(
                height
                    .sub(length.mul(probe.radius))
                    .reinterpretAsInts()
                    .max(0)
                    .reinterpretAsFloats()
                    .div(rate));
        FloatVector gap =
            height
                .div(length)
                .reinterpretAsInts()
                .max(0)
                .min(Float.floatToRawIntBits(probe.radius))
                .reinterpretAsFloats();
        key = key.max(t.add(gap).reinterpretAsInts().and(Probe.VALUE).or(numbers));
      }
      key.intoArray(keys, at + column);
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

      // First as if the shape and the lane were the boxes around them.
      IntVector enters =
          ax.reinterpretAsInts()
              .min(bx.reinterpretAsInts())
              .min(cx.reinterpretAsInts().min(dx.reinterpretAsInts()))
              .reinterpretAsFloats()
              .sub(probe.reachX)
              .mul(probe.slopeX)
              .reinterpretAsInts()
              .max(
                  ay.reinterpretAsInts()
                      .min(by.reinterpretAsInts())
                      .min(cy.reinterpretAsInts().min(dy.reinterpretAsInts()))
                      .reinterpretAsFloats()
                      .sub(probe.reachY)
                      .mul(probe.slopeY)
                      .reinterpretAsInts())
              .max(
                  az.reinterpretAsInts()
                      .min(bz.reinterpretAsInts())
                      .min(cz.reinterpretAsInts().min(dz.reinterpretAsInts()))
                      .reinterpretAsFloats()
                      .sub(probe.reachZ)
                      .mul(probe.slopeZ)
                      .reinterpretAsInts()
                      .max(0));
      IntVector leaves =
          ax.add(probe.reachX)
              .reinterpretAsInts()
              .max(bx.add(probe.reachX).reinterpretAsInts())
              .max(
                  cx.add(probe.reachX)
                      .reinterpretAsInts()
                      .max(dx.add(probe.reachX).reinterpretAsInts()))
              .reinterpretAsFloats()
              .mul(probe.slopeX)
              .reinterpretAsInts()
              .min(
                  ay.add(probe.reachY)
                      .reinterpretAsInts()
                      .max(by.add(probe.reachY).reinterpretAsInts())
                      .max(
                          cy.add(probe.reachY)
                              .reinterpretAsInts()
                              .max(dy.add(probe.reachY).reinterpretAsInts()))
                      .reinterpretAsFloats()
                      .mul(probe.slopeY)
                      .reinterpretAsInts())
              .min(
                  az.add(probe.reachZ)
                      .reinterpretAsInts()
                      .max(bz.add(probe.reachZ).reinterpretAsInts())
                      .max(
                          cz.add(probe.reachZ)
                              .reinterpretAsInts()
                              .max(dz.add(probe.reachZ).reinterpretAsInts()))
                      .reinterpretAsFloats()
                      .mul(probe.slopeZ)
                      .reinterpretAsInts());
      IntVector numbers = IntVector.fromArray(INTS, NUMBERS, lane);
      numbers =
          numbers.blend(
              Probe.NEVER,
              numbers.compare(VectorOperators.GE, used).or(leaves.add(LATER).lt(enters)));
      IntVector key =
          enters
              .reinterpretAsFloats()
              .add(probe.radius)
              .reinterpretAsInts()
              .blend(0, enters.eq(0))
              .and(Probe.VALUE)
              .or(numbers);

      FloatVector doubt =
          ax.fma(ax, ay.fma(ay, az.mul(az)))
              .add(bx.fma(bx, by.fma(by, bz.mul(bz))))
              .add(cx.fma(cx, cy.fma(cy, cz.mul(cz))).add(dx.fma(dx, dy.fma(dy, dz.mul(dz)))))
              .sqrt()
              .mul(broadcast(FLOATS, DOUBT));
      for (int plane = 0;
          plane < 2 && key.compare(VectorOperators.LE, probe.limit).anyTrue();
          plane++) {
        FloatVector wayX = broadcast(FLOATS, probe.wayX);
        FloatVector wayY = broadcast(FLOATS, probe.wayY);
        FloatVector wayZ = broadcast(FLOATS, probe.wayZ);
        FloatVector halfX = broadcast(FLOATS, probe.halfX);
        FloatVector halfY = broadcast(FLOATS, probe.halfY);
        FloatVector halfZ = broadcast(FLOATS, probe.halfZ);
        FloatVector nx;
        FloatVector ny;
        FloatVector nz;
        if (plane == 0) {
          // The way to the lane's middle when the shape touches that, or else passes it.
          nx = ax.add(cx).mul(0.5f);
          ny = ay.add(cy).mul(0.5f);
          nz = az.add(cz).mul(0.5f);
          if (probe.hasAxis) {
            FloatVector ahead =
                nx.mul(probe.aheadX).add(ny.mul(probe.aheadY)).add(nz.mul(probe.aheadZ));
            FloatVector aside =
                nx.mul(probe.asideX).add(ny.mul(probe.asideY)).add(nz.mul(probe.asideZ));
            FloatVector early =
                broadcast(FLOATS, probe.radius * probe.radius)
                    .sub(aside.mul(aside))
                    .reinterpretAsInts()
                    .max(0)
                    .reinterpretAsFloats()
                    .sqrt();
            FloatVector t = ahead.sub(early).reinterpretAsInts().max(0).reinterpretAsFloats();
            FloatVector along =
                nx.mul(probe.alongX)
                    .add(ny.mul(probe.alongY))
                    .add(nz.mul(probe.alongZ))
                    .sub(t.mul(probe.drift));
            along = along.add(1).abs().sub(along.sub(1).abs()).mul(0.5f);
            nx = nx.sub(along.mul(halfX));
            ny = ny.sub(along.mul(halfY));
            nz = nz.sub(along.mul(halfZ));
          }
          FloatVector passes = nx.fma(wayX, ny.fma(wayY, nz.mul(wayZ)));
          nx = nx.sub(passes.mul(wayX));
          ny = ny.sub(passes.mul(wayY));
          nz = nz.sub(passes.mul(wayZ));
          FloatVector before =
              broadcast(FLOATS, probe.radius * probe.radius)
                  .sub(nx.fma(nx, ny.fma(ny, nz.mul(nz))))
                  .reinterpretAsInts()
                  .max(0)
                  .reinterpretAsFloats()
                  .sqrt()
                  .reinterpretAsInts()
                  .min(passes.reinterpretAsInts())
                  .reinterpretAsFloats();
          nx = before.fma(wayX, nx);
          ny = before.fma(wayY, ny);
          nz = before.fma(wayZ, nz);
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
        FloatVector height =
            nx.fma(ax, ny.fma(ay, nz.mul(az)))
                .reinterpretAsInts()
                .min(nx.fma(bx, ny.fma(by, nz.mul(bz))).reinterpretAsInts())
                .min(
                    nx.fma(cx, ny.fma(cy, nz.mul(cz)))
                        .reinterpretAsInts()
                        .min(nx.fma(dx, ny.fma(dy, nz.mul(dz))).reinterpretAsInts()))
                .reinterpretAsFloats()
                .sub(length.fma(doubt, nx.fma(halfX, ny.fma(halfY, nz.mul(halfZ))).abs()));
        FloatVector rate =
            nx.fma(wayX, ny.fma(wayY, nz.mul(wayZ)))
                .reinterpretAsInts()
                .max(0)
                .reinterpretAsFloats()
                .add(length.mul(DOUBT));
        FloatVector t =
            height
                .sub(length.mul(probe.radius))
                .reinterpretAsInts()
                .max(0)
                .reinterpretAsFloats()
                .div(rate);
        FloatVector gap =
            height
                .div(length)
                .reinterpretAsInts()
                .max(0)
                .min(Float.floatToRawIntBits(probe.radius))
                .reinterpretAsFloats();
        key = key.max(t.add(gap).reinterpretAsInts().and(Probe.VALUE).or(numbers));
      }
      key.intoArray(keys, at + lane);
    }
  }
}
