package dev.boxwood.runtime.internal.step;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** The twin of {@link VectorPlaneSteps}. It leaves each lane to the exact test. */
final class ScalarPlaneSteps implements PointSteps {
  @Override
  public void boxes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    long node = tree.node(reference);
    float[] planes = probe.planes;
    int outside = 0;
    for (int plane = 0; plane < probe.planesEnd; plane += 4) {
      float a = planes[plane];
      float b = planes[plane + 1];
      float c = planes[plane + 2];
      float d = planes[plane + 3];
      long x = node + Probe.farRow(a);
      long y = node + Tree.Y + Probe.farRow(b);
      long z = node + Tree.Z + Probe.farRow(c);
      for (int left = ~outside & 0xff; left != 0; left &= left - 1) {
        int column = Integer.numberOfTrailingZeros(left) & 7;
        long across = column * 4L;
        float height =
            a * tree.floatAt(x + across)
                + b * tree.floatAt(y + across)
                + c * tree.floatAt(z + across)
                + d;
        outside |= (Float.floatToRawIntBits(height) >>> 31) << column;
      }
    }
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      keys[at + column] = column | (-(outside >>> column & 1) & Probe.NEVER);
    }
  }

  @Override
  public void lanes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    for (int lane = 0; lane < LeafLayout.LANES; lane++) {
      keys[at + lane] = lane < LeafLayout.lanes(reference) ? lane : Probe.NEVER;
    }
  }
}
