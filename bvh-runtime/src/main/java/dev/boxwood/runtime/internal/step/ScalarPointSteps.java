package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** The twin of {@link VectorPointSteps}, one lane at a time. It leaves out a lane's normal. */
final class ScalarPointSteps implements PointSteps {
  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long node = tree.node(reference);
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      float x = gap(probe.x, probe.scaleX, tree.side(node, column, 0), tree.side(node, column, 1));
      float y = gap(probe.y, probe.scaleY, tree.side(node, column, 2), tree.side(node, column, 3));
      float z = gap(probe.z, probe.scaleZ, tree.side(node, column, 4), tree.side(node, column, 5));
      keys[at + column] = Probe.key(x * x + y * y + z * z, column);
    }
  }

  @Override
  public void lanes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long rows = tree.block(reference) + LeafLayout.ROWS;
    long row = Tree.rowBytes(reference);
    for (int lane = 0; lane < LeafLayout.LANES; lane++) {
      keys[at + lane] =
          lane < LeafLayout.lanes(reference)
              ? Probe.key(square(tree, rows + lane * 4L, row, probe), lane)
              : Probe.NEVER;
    }
  }

  /** Returns no more than the squared distance to a lane. */
  private static float square(Tree tree, long first, long row, Probe probe) {
    float ax = tree.floatAt(first) * probe.scaleX - probe.x;
    float bx = tree.floatAt(first + row) * probe.scaleX - probe.x;
    float cx = tree.floatAt(first + 2 * row) * probe.scaleX - probe.x;
    float dx = tree.floatAt(first + 3 * row) * probe.scaleX - probe.x;
    float ay = tree.floatAt(first + 4 * row) * probe.scaleY - probe.y;
    float by = tree.floatAt(first + 5 * row) * probe.scaleY - probe.y;
    float cy = tree.floatAt(first + 6 * row) * probe.scaleY - probe.y;
    float dy = tree.floatAt(first + 7 * row) * probe.scaleY - probe.y;
    float az = tree.floatAt(first + 8 * row) * probe.scaleZ - probe.z;
    float bz = tree.floatAt(first + 9 * row) * probe.scaleZ - probe.z;
    float cz = tree.floatAt(first + 10 * row) * probe.scaleZ - probe.z;
    float dz = tree.floatAt(first + 11 * row) * probe.scaleZ - probe.z;
    float x = gapOfFour(ax, bx, cx, dx);
    float y = gapOfFour(ay, by, cy, dy);
    float z = gapOfFour(az, bz, cz, dz);
    float toBox = x * x + y * y + z * z;
    if (Probe.key(toBox, 0) > probe.limit) {
      return toBox;
    }
    float size =
        Math.abs(ax)
            + Math.abs(ay)
            + Math.abs(az)
            + Math.abs(bx)
            + Math.abs(by)
            + Math.abs(bz)
            + Math.abs(cx)
            + Math.abs(cy)
            + Math.abs(cz)
            + Math.abs(dx)
            + Math.abs(dy)
            + Math.abs(dz);
    x = ax + cx;
    y = ay + cy;
    z = az + cz;
    float height =
        gapOfFour(
            x * ax + y * ay + z * az,
            x * bx + y * by + z * bz,
            x * cx + y * cy + z * cz,
            x * dx + y * dy + z * dz);
    float gap =
        positive(
            Math.abs(height) / (float) Math.sqrt(x * x + y * y + z * z + Probe.TINY)
                - Probe.DOUBT * size);
    return Math.max(toBox, gap * gap);
  }

  /** Returns the one nearest to zero if all have one sign, or else zero. */
  private static float gapOfFour(float a, float b, float c, float d) {
    int first = Float.floatToRawIntBits(a);
    int second = Float.floatToRawIntBits(b);
    int third = Float.floatToRawIntBits(c);
    int fourth = Float.floatToRawIntBits(d);
    int mixed = ((first ^ second) | (first ^ third) | (first ^ fourth)) >> 31;
    return Float.intBitsToFloat(
        Math.min(Math.min(first, second), Math.min(third, fourth)) & ~mixed);
  }

  private static float gap(float point, float scale, float low, float high) {
    return positive(low * scale - point) + positive(point - high * scale);
  }

  /** The maximum with zero, without Java's rules for NaN. */
  static float positive(float value) {
    return 0.5f * (value + Math.abs(value));
  }
}
