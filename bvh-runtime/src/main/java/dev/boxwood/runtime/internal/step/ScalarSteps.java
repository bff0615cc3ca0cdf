package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Flight.firstIfNegative;
import static java.lang.Float.floatToRawIntBits;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/**
 * The twin of {@link VectorSteps}, one lane at a time. It needs no JVM flag and no FMA, and leaves
 * a triangle's depth to the exact test, which here costs little more.
 */
final class ScalarSteps implements Steps {
  @Override
  public void boxes(Tree tree, Flight flight, long set) {
    flight.used = 0;
    for (; set != 0; set &= set - 1) {
      open(tree, flight, Long.numberOfTrailingZeros(set));
    }
  }

  @Override
  public void descend(Tree tree, Flight flight, int most) {
    flight.used = 0;
    do {
      open(tree, flight, 0);
    } while (Flight.goesOn(flight.words[0], flight.used, --most));
  }

  private static void open(Tree tree, Flight flight, int i) {
    RayState ray = flight.rays[i];
    int[] words = flight.words;
    long node = tree.node(words[i]);
    int top = Flight.top(flight.rays[i].live);
    int base = Flight.stack(i) + top;
    int heading = ray.heading;
    long nearX = node + Heading.nearRow(heading, 0);
    long nearY = node + Heading.nearRow(heading, 1);
    long nearZ = node + Heading.nearRow(heading, 2);
    long farX = node + Heading.farRow(heading, 0);
    long farY = node + Heading.farRow(heading, 1);
    long farZ = node + Heading.farRow(heading, 2);
    int entered = 0;
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      int near = distance(tree, nearX + column * 4L, ray.slopeX, ray.offsetX);
      int nearOnY = distance(tree, nearY + column * 4L, ray.slopeY, ray.offsetY);
      int nearOnZ = distance(tree, nearZ + column * 4L, ray.slopeZ, ray.offsetZ);
      int far = distance(tree, farX + column * 4L, ray.slopeX, ray.offsetX);
      int farOnY = distance(tree, farY + column * 4L, ray.slopeY, ray.offsetY);
      int farOnZ = distance(tree, farZ + column * 4L, ray.slopeZ, ray.offsetZ);
      near = Math.max(Math.max(near, nearOnY), Math.max(nearOnZ, ray.nearest));
      far = Math.min(Math.min(far, farOnY), Math.min(farOnZ, ray.farthest));
      words[base + Flight.PLACES + column] = near;
      entered |= (int) ((near - 1L - RayState.FAR_ULPS - far) >>> 63) << column;
    }
    // Sorts the few that were entered in place, as none moves above its column.
    int end = base;
    for (; entered != 0; entered &= entered - 1) {
      int column = Integer.numberOfTrailingZeros(entered);
      int distance = words[base + Flight.PLACES + column];
      int place = end++;
      for (; place > base && words[place + Flight.PLACES - 1] < distance; place--) {
        words[place + Flight.PLACES] = words[place + Flight.PLACES - 1];
        words[place] = words[place - 1];
      }
      words[place + Flight.PLACES] = distance;
      words[place] = tree.child(node, column);
    }
    flight.moveOn(i, ray.live ^ (((1L << (end - base)) - 1) ^ 1) << top);
    flight.used |= ray.live;
  }

  private static int distance(Tree tree, long plane, float slope, float offset) {
    return floatToRawIntBits(tree.floatAt(plane) * slope + offset);
  }

  @Override
  public void triangles(Tree tree, Flight flight, long set) {
    flight.reachBlocks(tree, set);
    flight.mayHit = flight.surelyHit = 0;
    for (; set != 0; set &= set - 1) {
      RayState ray = flight.first(set);
      long block = Tree.known(ray.address);
      int row = ray.rowBytes;
      long u = block + LeafLayout.ROWS + ray.rowU;
      long v = block + LeafLayout.ROWS + ray.rowV;
      long w = block + LeafLayout.ROWS + ray.rowW;
      float tolerance = tree.floatAt(block) + ray.slack;
      int outside = 0;
      for (int lane = 0; lane < LeafLayout.lanes(ray.block); lane++) {
        long at = (lane & 7) * 4L;
        float w0 = tree.floatAt(w + at);
        float u0 = w0 * ray.roughShearU + tree.floatAt(u + at) - ray.centreU;
        float v0 = w0 * ray.roughShearV + tree.floatAt(v + at) - ray.centreV;
        at += row;
        float w1 = tree.floatAt(w + at);
        float u1 = w1 * ray.roughShearU + tree.floatAt(u + at) - ray.centreU;
        float v1 = w1 * ray.roughShearV + tree.floatAt(v + at) - ray.centreV;
        at += row;
        float w2 = tree.floatAt(w + at);
        float u2 = w2 * ray.roughShearU + tree.floatAt(u + at) - ray.centreU;
        float v2 = w2 * ray.roughShearV + tree.floatAt(v + at) - ray.centreV;
        at += row;
        float w3 = tree.floatAt(w + at);
        float u3 = w3 * ray.roughShearU + tree.floatAt(u + at) - ray.centreU;
        float v3 = w3 * ray.roughShearV + tree.floatAt(v + at) - ray.centreV;
        float diagonal = u2 * v0 - v2 * u0;
        int one = disagree(u0 * v1 - v0 * u1, u1 * v2 - v1 * u2, diagonal, tolerance);
        int other = disagree(u2 * v3 - v2 * u3, u3 * v0 - v3 * u0, -diagonal, tolerance);
        outside |= (one | other << LeafLayout.LANES) << lane;
      }
      ray.slots &= ~outside;
      flight.mayHit |= firstIfNegative(set, -ray.slots);
    }
  }

  /** Returns 1 if one edge function is surely negative and another surely positive. */
  private static int disagree(float a, float b, float c, float tolerance) {
    int bitsA = floatToRawIntBits(a);
    int bitsB = floatToRawIntBits(b);
    int bitsC = floatToRawIntBits(c);
    int limit = floatToRawIntBits(tolerance);
    int sureA = limit - (bitsA & Integer.MAX_VALUE);
    int sureB = limit - (bitsB & Integer.MAX_VALUE);
    int sureC = limit - (bitsC & Integer.MAX_VALUE);
    int negative = (sureA & bitsA) | (sureB & bitsB) | (sureC & bitsC);
    int positive = (sureA & ~bitsA) | (sureB & ~bitsB) | (sureC & ~bitsC);
    return (negative & positive) >>> 31;
  }

  @Override
  public void dropBeyond(Flight flight, long set) {
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set);
      long end = (long) flight.rays[i].farthest + RayState.FAR_ULPS;
      long kept = flight.rays[i].live;
      for (long left = kept & ~1; left != 0; left &= left - 1) {
        int place = Flight.stack(i) + Flight.PLACES + Long.numberOfTrailingZeros(left);
        kept ^= firstIfNegative(left, end - flight.words[place]);
      }
      flight.moveOn(i, kept);
    }
  }

  @Override
  public void sort(Flight flight) {
    long offNodes = 0;
    long atLeaves = 0;
    for (int i = Flight.SIZE - 1; i >= 0; i--) {
      long reference = flight.words[i];
      offNodes = 2 * offNodes + (reference >>> 63);
      atLeaves = 2 * atLeaves + ((reference - Flight.DONE) >>> 63);
    }
    flight.atNodes = ~offNodes;
    flight.atLeaves = atLeaves;
  }
}
