package dev.boxwood.runtime.internal.inside;

import dev.boxwood.proto.RimLayout;
import dev.boxwood.runtime.internal.file.Rims;
import dev.boxwood.runtime.internal.geometry.Corners;
import dev.boxwood.runtime.internal.geometry.ExactTest;
import dev.boxwood.runtime.internal.geometry.ShearedRay;

/**
 * Finds where a ray crosses a mesh's caps. It takes the test that the mesh's own triangles get, so
 * the two together have no gap.
 */
final class CapCrossings {
  private final ShearedRay ray = new ShearedRay();
  private final ExactTest test = new ExactTest();
  private final Corners corners = new Corners();
  private final double[] xyz = new double[9];

  /** Tallies each crossing: as the sign if the ray meets a back, or else as its opposite. */
  void tally(Rims rims, double[] line, int sign, Tally tally) {
    System.arraycopy(line, 0, ray.line, 0, line.length);
    if (!ray.begin()) {
      return;
    }
    ray.shear();
    double length = Math.sqrt(line[3] * line[3] + line[4] * line[4] + line[5] * line[5]);
    double dx = line[3] / length;
    double dy = line[4] / length;
    double dz = line[5] / length;
    for (int node = 0; node < rims.nodes.length; ) {
      double x = rims.value(node + RimLayout.CENTRE) - line[0];
      double y = rims.value(node + RimLayout.CENTRE + 1) - line[1];
      double z = rims.value(node + RimLayout.CENTRE + 2) - line[2];
      double along = x * dx + y * dy + z * dz;
      x -= along * dx;
      y -= along * dy;
      z -= along * dz;
      double radius = rims.value(node + RimLayout.RADIUS) + 4 * ray.blur;
      if (x * x + y * y + z * z > radius * radius || along < -radius) {
        node = rims.skip(node);
      } else {
        test(rims, node, sign, tally);
        node += RimLayout.WORDS;
      }
    }
  }

  private void test(Rims rims, int node, int sign, Tally tally) {
    for (int triangle = 0; triangle < rims.nodes[node + RimLayout.TRIANGLES]; triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        System.arraycopy(rims.points, rims.corner(node, triangle, corner), xyz, 3 * corner, 3);
      }
      corners.set(ray, xyz, 0);
      if (test.crosses(ray, corners)
          && ray.holds(test.t)
          && (test.contact & ExactTest.OWNED) != 0) {
        tally.add(test.t, test.counterClockwise ? -sign : sign);
      }
    }
  }
}
