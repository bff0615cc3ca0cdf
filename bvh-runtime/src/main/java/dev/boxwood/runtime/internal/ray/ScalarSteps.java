package dev.boxwood.runtime.internal.ray;

import static dev.boxwood.runtime.internal.tree.Tree.Y;
import static dev.boxwood.runtime.internal.tree.Tree.Z;
import static java.lang.Float.floatToRawIntBits;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** The twin of {@link VectorSteps}, one lane at a time. It needs no JVM flag and no FMA. */
final class ScalarSteps implements Steps {
  @Override
  public void boxes(Tree tree, RayState first, RayState[] others, long set) {
    for (RayState ray = first; ray != null; set &= set - 1) {
      long node = tree.node(ray.reference);
      int[] distances = ray.distances;
      int entered = 0;
      for (int column = 0; column < NodeLayout.WIDTH; column++) {
        long at = node + column * 4L;
        int near = floatToRawIntBits(tree.floatAt(at + ray.nearX) * ray.slopeX + ray.nearOffsetX);
        int nearOnY =
            floatToRawIntBits(tree.floatAt(at + Y + ray.nearY) * ray.slopeY + ray.nearOffsetY);
        int nearOnZ =
            floatToRawIntBits(tree.floatAt(at + Z + ray.nearZ) * ray.slopeZ + ray.nearOffsetZ);
        int far = floatToRawIntBits(tree.floatAt(at + ray.farX) * ray.slopeX + ray.farOffsetX);
        int farOnY =
            floatToRawIntBits(tree.floatAt(at + Y + ray.farY) * ray.slopeY + ray.farOffsetY);
        int farOnZ =
            floatToRawIntBits(tree.floatAt(at + Z + ray.farZ) * ray.slopeZ + ray.farOffsetZ);
        near = Math.max(Math.max(near, nearOnY), Math.max(nearOnZ, ray.nearest));
        far = Math.min(Math.min(far, farOnY), Math.min(farOnZ, ray.farthest));
        distances[ray.spare() + column] = near;
        entered |= (~((far - near) | far) >>> 31) << column;
      }
      ray.push(tree, node, entered);
      ray = set == 0 ? null : others[Long.numberOfTrailingZeros(set)];
    }
  }

  @Override
  public void triangles(Tree tree, RayState first, RayState[] others, long set) {
    for (RayState ray = first; ray != null; set &= set - 1) {
      int reference = ray.reference;
      long block = tree.block(reference);
      int row = Tree.rowBytes(reference);
      long u = block + LeafLayout.ROWS + ray.axisU * LeafLayout.POINTS * (long) row;
      long v = block + LeafLayout.ROWS + ray.axisV * LeafLayout.POINTS * (long) row;
      long w = block + LeafLayout.ROWS + ray.axisW * LeafLayout.POINTS * (long) row;
      int head = tree.intAt(block);
      ray.nextBlock = tree.intAt(block + LeafLayout.NEXT);
      float tolerance = Float.intBitsToFloat(head) + ray.slack;
      int outside = 0;
      for (int lane = 0; lane < LeafLayout.lanes(reference); lane++) {
        long at = (lane & 7) * 4L;
        float w0 = tree.floatAt(w + at);
        float u0 = w0 * ray.shearU + tree.floatAt(u + at) - ray.centreU;
        float v0 = w0 * ray.shearV + tree.floatAt(v + at) - ray.centreV;
        at += row;
        float w1 = tree.floatAt(w + at);
        float u1 = w1 * ray.shearU + tree.floatAt(u + at) - ray.centreU;
        float v1 = w1 * ray.shearV + tree.floatAt(v + at) - ray.centreV;
        at += row;
        float w2 = tree.floatAt(w + at);
        float u2 = w2 * ray.shearU + tree.floatAt(u + at) - ray.centreU;
        float v2 = w2 * ray.shearV + tree.floatAt(v + at) - ray.centreV;
        at += row;
        float w3 = tree.floatAt(w + at);
        float u3 = w3 * ray.shearU + tree.floatAt(u + at) - ray.centreU;
        float v3 = w3 * ray.shearV + tree.floatAt(v + at) - ray.centreV;
        float diagonal = u2 * v0 - v2 * u0;
        int one = disagree(u0 * v1 - v0 * u1, u1 * v2 - v1 * u2, diagonal, tolerance);
        int other = disagree(u2 * v3 - v2 * u3, u3 * v0 - v3 * u0, -diagonal, tolerance);
        outside |= (one | other << LeafLayout.LANES) << lane;
      }
      ray.slots = head & LeafLayout.SLOT_MASK & ~outside;
      ray = set == 0 ? null : others[Long.numberOfTrailingZeros(set)];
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
  public void boxDistances(Tree tree, int reference, float x, float y, float z, float[] squares) {
    long node = tree.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      squares[column] =
          squaredGap(x, tree.side(node, column, 0), tree.side(node, column, 1))
              + squaredGap(y, tree.side(node, column, 2), tree.side(node, column, 3))
              + squaredGap(z, tree.side(node, column, 4), tree.side(node, column, 5));
    }
  }

  @Override
  public int laneDistances(Tree tree, int reference, float x, float y, float z, float[] squares) {
    long block = tree.block(reference);
    int lanes = LeafLayout.lanes(reference);
    long row = Tree.rowBytes(reference);
    for (int lane = 0; lane < lanes; lane++) {
      float sum = 0;
      for (int axis = 0; axis < 3; axis++) {
        long at = block + LeafLayout.coordinateAt(lanes, lane, 0, axis);
        float a = tree.floatAt(at);
        float b = tree.floatAt(at + row);
        float c = tree.floatAt(at + 2 * row);
        float d = tree.floatAt(at + 3 * row);
        float low = Math.min(Math.min(a, b), Math.min(c, d));
        float high = Math.max(Math.max(a, b), Math.max(c, d));
        sum += squaredGap(axis == 0 ? x : axis == 1 ? y : z, low, high);
      }
      squares[lane] = sum;
    }
    return tree.slots(reference);
  }

  private static float squaredGap(float point, float low, float high) {
    float gap = Math.max(0, Math.max(low - point, point - high));
    return gap * gap;
  }
}
