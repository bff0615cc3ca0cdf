package dev.boxwood.runtime.internal.scene;

import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.geometry.Box;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/**
 * How far a mesh reaches in any direction, from how far it reaches in the 26 whose parts are -1, 0
 * or 1. Under rotation that is much tighter than its box, and costs little more.
 *
 * <p>The signs of a direction's parts, and the order of their sizes, make it a sum of three of the
 * 26 with weights that are not negative. The mesh reaches no farther than the same sum of their
 * reaches, which is as far as the corner where their three planes meet.
 */
final class Hull {
  /** Turns a direction's {@link #cone} into that of its opposite. */
  static final int OPPOSITE = 7;

  /** More than doubles lose in placing a point, as a part of the terms. */
  static final double ROUNDING = 0x1p-50;

  private static final int CONES = 64;

  /** Finding a hull takes as long as adding many instances, so each mesh's is found once. */
  private static final Map<BakedMesh, Hull> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** The x, y and z of each cone's corner, in the mesh's own coordinates. */
  private final double[] corners = new double[3 * CONES];

  static Hull of(BakedMesh mesh) {
    return KNOWN.computeIfAbsent(mesh, Hull::new);
  }

  private Hull(BakedMesh mesh) {
    List<Box> boxes =
        IntStream.range(0, NodeLayout.WIDTH)
            .mapToObj(column -> mesh.tree.box(mesh.tree.node(0), column))
            .filter(box -> !box.isEmpty())
            .toList();
    int[][] orders = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    double[] origin = {mesh.tree.originX, mesh.tree.originY, mesh.tree.originZ};
    double[] corner = new double[3];
    for (int signs = 0; signs < 8; signs++) {
      for (int[] order : orders) {
        double[] step = new double[3];
        double[] sum = new double[3];
        double before = 0;
        for (int axis : order) {
          step[axis] = (signs >> axis & 1) == 0 ? 1 : -1;
          double reach = reach(boxes, step);
          corner[axis] =
              origin[axis] + (reach - before + ROUNDING * Math.abs(origin[axis])) * step[axis];
          before = reach;
          Arrays.setAll(sum, i -> sum[i] + step[i]);
        }
        System.arraycopy(corner, 0, corners, 3 * cone(sum[0], sum[1], sum[2]), 3);
      }
    }
  }

  private static double reach(List<Box> boxes, double[] direction) {
    // A damaged file may have no box.
    double farthest = boxes.isEmpty() ? 0 : Double.NEGATIVE_INFINITY;
    for (Box box : boxes) {
      double reach = 0;
      for (int axis = 0; axis < 3; axis++) {
        reach += direction[axis] * (direction[axis] > 0 ? box.max(axis) : box.min(axis));
      }
      farthest = Math.max(farthest, reach);
    }
    return farthest;
  }

  /** Packs a direction's signs and the order of its sizes. On bits, which needs no branch. */
  static int cone(double x, double y, double z) {
    long bitsX = Double.doubleToRawLongBits(x);
    long bitsY = Double.doubleToRawLongBits(y);
    long bitsZ = Double.doubleToRawLongBits(z);
    long sizeX = bitsX & Long.MAX_VALUE;
    long sizeY = bitsY & Long.MAX_VALUE;
    long sizeZ = bitsZ & Long.MAX_VALUE;
    long signs = bitsX >>> 63 | bitsY >>> 63 << 1 | bitsZ >>> 63 << 2;
    long order = (sizeX - sizeY) >>> 63 | (sizeX - sizeZ) >>> 63 << 1 | (sizeY - sizeZ) >>> 63 << 2;
    return (int) (signs | order << 3);
  }

  /** Returns the dot product of a vector and a cone's corner. */
  double along(int cone, double x, double y, double z) {
    return corners[3 * cone + 2] * z + corners[3 * cone + 1] * y + corners[3 * cone] * x;
  }
}
