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
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      long row = node + column * 4L;
      boolean outside = false;
      for (int plane = 0; plane < probe.planesEnd && !outside; plane += 4) {
        float x = planes[plane] * tree.floatAt(row + Probe.farRow(planes[plane]));
        float y = planes[plane + 1] * tree.floatAt(row + Tree.Y + Probe.farRow(planes[plane + 1]));
        float z = planes[plane + 2] * tree.floatAt(row + Tree.Z + Probe.farRow(planes[plane + 2]));
        outside = x + y + z + planes[plane + 3] < 0;
      }
      keys[at + column] = outside ? Probe.NEVER : column;
    }
  }

  @Override
  public void lanes(Tree tree, int reference, Probe probe, int[] keys, int at) {
    for (int lane = 0; lane < LeafLayout.LANES; lane++) {
      keys[at + lane] = lane < LeafLayout.lanes(reference) ? lane : Probe.NEVER;
    }
  }
}
