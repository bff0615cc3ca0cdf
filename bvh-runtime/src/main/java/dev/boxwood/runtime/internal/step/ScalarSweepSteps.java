package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Probe.DOUBT;
import static dev.boxwood.runtime.internal.step.Probe.TINY;
import static dev.boxwood.runtime.internal.step.ScalarPointSteps.positive;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** The twin of {@link VectorSweepSteps}, one lane at a time. It measures a lane by its box. */
final class ScalarSweepSteps implements PointSteps {
  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long node = tree.node(reference);
    int x = probe.scaleX < 0 ? 1 : 0;
    int y = probe.scaleY < 0 ? 3 : 2;
    int z = probe.scaleZ < 0 ? 5 : 4;
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      keys[at + column] =
          key(
              probe,
              column,
              tree.side(node, column, x) * probe.scaleX - probe.x,
              tree.side(node, column, y) * probe.scaleY - probe.y,
              tree.side(node, column, z) * probe.scaleZ - probe.z,
              tree.side(node, column, x ^ 1) * probe.scaleX - probe.x,
              tree.side(node, column, y ^ 1) * probe.scaleY - probe.y,
              tree.side(node, column, z ^ 1) * probe.scaleZ - probe.z);
    }
  }

  @Override
  public void lanes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long rows = tree.block(reference) + LeafLayout.ROWS;
    long row = Tree.rowBytes(reference);
    for (int lane = 0; lane < LeafLayout.LANES; lane++) {
      long x = rows + lane * 4L;
      long y = x + 4 * row;
      long z = x + 8 * row;
      keys[at + lane] =
          lane >= LeafLayout.lanes(reference)
              ? Probe.NEVER
              : key(
                  probe,
                  lane,
                  least(tree, x, row, probe.scaleX) - probe.x,
                  least(tree, y, row, probe.scaleY) - probe.y,
                  least(tree, z, row, probe.scaleZ) - probe.z,
                  -least(tree, x, row, -probe.scaleX) - probe.x,
                  -least(tree, y, row, -probe.scaleY) - probe.y,
                  -least(tree, z, row, -probe.scaleZ) - probe.z);
    }
  }

  /** Returns the least of one coordinate of a lane's four points, each times a scale. */
  private static float least(Tree tree, long first, long row, float scale) {
    return Math.min(
        Math.min(tree.floatAt(first) * scale, tree.floatAt(first + row) * scale),
        Math.min(tree.floatAt(first + 2 * row) * scale, tree.floatAt(first + 3 * row) * scale));
  }

  /** Takes the sides of a box, counted from the shape's centre. */
  private static int key(
      Probe p, int number, float x0, float y0, float z0, float x1, float y1, float z1) {
    float t = positive((x0 - p.reachX) * p.slopeX);
    t = Math.max(t, Math.max((y0 - p.reachY) * p.slopeY, (z0 - p.reachZ) * p.slopeZ));
    float far = (x1 + p.reachX) * p.slopeX;
    far = Math.min(far, Math.min((y1 + p.reachY) * p.slopeY, (z1 + p.reachZ) * p.slopeZ));
    if (Float.floatToRawIntBits(t) > Float.floatToRawIntBits(far) + VectorSweepSteps.LATER) {
      return Probe.NEVER;
    }
    float halfX = 0.5f * (x1 - x0);
    float halfY = 0.5f * (y1 - y0);
    float halfZ = 0.5f * (z1 - z0);
    float doubt = 2 * DOUBT * (halfX + halfY + halfZ + t);
    int key = t > 0 ? Probe.key(t + p.radius, number) : number;
    for (int step = 0; step < VectorSweepSteps.ADVANCES && key <= p.limit; step++) {
      float x = x0 + halfX - t * p.wayX;
      float y = y0 + halfY - t * p.wayY;
      float z = z0 + halfZ - t * p.wayZ;
      float along = p.hasAxis ? along(p, x, y, z) : 0;
      float nx = beyond(x - along * p.halfX, halfX);
      float ny = beyond(y - along * p.halfY, halfY);
      float nz = beyond(z - along * p.halfZ, halfZ);
      if (p.hasAxis) {
        float shift =
            along - along(p, nx + along * p.halfX, ny + along * p.halfY, nz + along * p.halfZ);
        nx += shift * p.halfX;
        ny += shift * p.halfY;
        nz += shift * p.halfZ;
      }
      float length = (float) Math.sqrt(nx * nx + ny * ny + nz * nz + TINY);
      float box = Math.abs(nx) * halfX + Math.abs(ny) * halfY + Math.abs(nz) * halfZ;
      float axis = Math.abs(nx * p.halfX + ny * p.halfY + nz * p.halfZ);
      float gap = positive((nx * x + ny * y + nz * z - box - axis) / length - doubt);
      if (gap <= p.radius) {
        return Math.max(key, Probe.key(t + gap, number));
      }
      float rate = positive(nx * p.wayX + ny * p.wayY + nz * p.wayZ) / length + DOUBT;
      t += (gap - p.radius) / rate;
      key = Probe.key(t + p.radius, number);
    }
    return key;
  }

  /** Returns where on the axis, from -1 to 1, a point is nearest. */
  private static float along(Probe p, float x, float y, float z) {
    return Math.clamp(x * p.alongX + y * p.alongY + z * p.alongZ, -1, 1);
  }

  private static float beyond(float centre, float half) {
    return positive(centre - half) - positive(-centre - half);
  }
}
